#include "c64/sprite_strips.h"

#include "base/bits.h"

/* Around its own fetch a sprite freezes, repeating one pixel, then stops, then has its new row. */
enum { FROZEN_PIXELS = 7, PIXELS_TO_NEW_ROW = 12, ROW_BITS = 24 };

static int width_of(const gf_vic *vic) {
    return 8 * vic->line_cycles;
}

static int wrapped(const gf_vic *vic, int x) {
    const int width = width_of(vic);
    return x + (x < 0 ? width : 0) - (x >= width ? width : 0);
}

int gf_vic_sprite_x(const gf_vic *vic, int n) {
    const int x = vic->registers[2 * n] | (vic->registers[VIC_SPRITE_X_HIGH] >> n & 1) << 8;
    if (x >= width_of(vic)) {
        return VIC_NOWHERE; /* a PAL line has no such X */
    }
    /* On a line of 520 pixels, the 9-bit X counter repeats $180 to $187. */
    const int repeated = width_of(vic) > 512 && x >= 0x188 ? 8 : 0;
    return wrapped(vic, x + VIC_SPRITE_ORIGIN + repeated);
}

static int freeze_x(const gf_vic *vic, int n) {
    return wrapped(vic, 8 * (vic->chip->sprite_fetch_cycle + 2 * n + 1) + 3);
}

int gf_vic_strip_limit(const gf_vic *vic, int n) {
    const int freeze = freeze_x(vic, n);
    return freeze > VIC_AFTER_FETCHES ? freeze : width_of(vic);
}

static uint64_t frozen(uint64_t pixels, int to_freeze) {
    const uint64_t kept = gf_first_pixels(to_freeze);
    const uint64_t repeated = gf_first_pixels(to_freeze + FROZEN_PIXELS) & ~kept;
    return (pixels & kept) | (pixels >> (64 - to_freeze) & 1 ? repeated : 0);
}

static void freeze(gf_vic_strip *strip) {
    if (strip->to_freeze < strip->length) {
        strip->high = frozen(strip->high, strip->to_freeze);
        strip->low = frozen(strip->low, strip->to_freeze);
        strip->unknown = frozen(strip->unknown, strip->to_freeze);
        strip->length = strip->to_freeze + FROZEN_PIXELS;
    }
}

static inline void start_strip(gf_vic *vic, int n, int x) {
    gf_vic_sprite *sprite = &vic->sprites[n];
    const int switch_x = 8 * (vic->chip->sprite_show_cycle + 1) + 4;
    const uint8_t shown = x < switch_x ? vic->shown_at_line_start : vic->shown;
    const int since_freeze = wrapped(vic, x - freeze_x(vic, n));
    if (!(shown >> n & 1) || sprite->row == 0 || since_freeze < PIXELS_TO_NEW_ROW) {
        return;
    }
    const uint32_t row = sprite->row & VIC_ROW_MASK;
    const uint32_t unknown = (sprite->row & VIC_FIRST_UNKNOWN ? 0xFF0000U : 0) |
                             (sprite->row & VIC_LAST_UNKNOWN ? 0xFFU : 0);
    const bool multicolour = vic->registers[VIC_MULTICOLOUR] >> n & 1;
    const bool expanded = vic->registers[VIC_EXPAND_X] >> n & 1;
    sprite->strip = (gf_vic_strip){
        .high = gf_vic_plane(gf_vic_high_bits(row, multicolour), expanded),
        .low = multicolour ? gf_vic_plane(gf_vic_low_bits(row), expanded) : 0,
        .unknown = unknown != 0 ? gf_vic_plane(unknown, expanded) : 0,
        .x = x,
        .length = (ROW_BITS << expanded) + 1, /* a change of mode can still hold the last pixel */
        .to_freeze = width_of(vic) - since_freeze,
        .shifter = {.bits = row, .shifts = true, .takes_pair = true},
    };
    freeze(&sprite->strip);
    sprite->row = 0;
    vic->strips |= (uint8_t)(1U << n);
}

int gf_vic_start_strips(gf_vic *vic, int from, int to) {
    for (unsigned left = vic->strips; left != 0;) {
        const int n = gf_take_bit(&left);
        const gf_vic_strip *strip = &vic->sprites[n].strip;
        const int end = strip->x + strip->length;
        if (end > from && gf_within(gf_vic_sprite_x(vic, n), end, to)) {
            to = end;
        }
    }
    const unsigned live = vic->fetching | vic->shown_at_line_start;
    for (unsigned left = live; left != 0;) {
        const int n = gf_take_bit(&left);
        const int x = gf_vic_sprite_x(vic, n);
        const int new_row_x = wrapped(vic, freeze_x(vic, n) + PIXELS_TO_NEW_ROW);
        const bool starts = gf_within(x, from, to);
        const bool loads = gf_within(new_row_x, from, to);
        gf_vic_sprite *sprite = &vic->sprites[n];
        sprite->row = loads && x >= new_row_x ? sprite->fetched_row : sprite->row;
        if (starts) {
            start_strip(vic, n, x);
        }
        sprite->row = loads && x < new_row_x ? sprite->fetched_row : sprite->row;
    }
    return to;
}

bool gf_vic_pass_lone_strips(gf_vic *vic) {
    enum { BEFORE_FETCHES = 416, WIDEST = 2 * ROW_BITS };
    if (vic->strips != 0 || vic->shown_at_line_start != vic->fetching) {
        return false;
    }
    const bool all_have_met = (vic->fetching & ~vic->registers[VIC_SPRITE_HITS]) == 0;
    uint64_t taken = 0; /* a bit for each 8 pixels */
    for (unsigned left = vic->fetching; left != 0;) {
        const int n = gf_take_bit(&left);
        const int x = gf_vic_sprite_x(vic, n);
        if (!gf_within(x, VIC_AFTER_FETCHES, BEFORE_FETCHES)) {
            return false;
        }
        const int last = x + (vic->registers[VIC_EXPAND_X] >> n & 1 ? WIDEST : ROW_BITS) - 1;
        const uint64_t covered = (UINT64_C(2) << last / 8) - (UINT64_C(1) << x / 8);
        if (taken & covered && !all_have_met) {
            return false;
        }
        taken |= covered;
    }
    for (unsigned left = vic->fetching; left != 0;) {
        const int n = gf_take_bit(&left);
        const bool loads_after =
            wrapped(vic, freeze_x(vic, n) + PIXELS_TO_NEW_ROW) > VIC_AFTER_FETCHES;
        vic->sprites[n].row = loads_after ? vic->sprites[n].fetched_row : 0;
    }
    return true;
}

void gf_vic_carry_strips_over(gf_vic *vic) {
    for (unsigned left = vic->strips; left != 0;) {
        vic->sprites[gf_take_bit(&left)].strip.x -= width_of(vic);
    }
}

static unsigned next_pixel(gf_vic_shifter *shifter, bool multicolour, bool expanded) {
    if (shifter->shifts) {
        const uint8_t top = shifter->bits >> (ROW_BITS - 2) & 3;
        if (!multicolour) {
            shifter->pixel = top & 2;
        } else {
            shifter->pixel = shifter->takes_pair ? top : shifter->pixel;
            shifter->takes_pair = !shifter->takes_pair;
        }
        shifter->bits = shifter->bits << 1 & VIC_ROW_MASK;
    }
    shifter->shifts = !expanded || !shifter->shifts;
    return shifter->pixel;
}

/* Works out the rest of a strip from its shift register, a pixel at a time. */
static void step_strip(gf_vic_strip *strip, bool multicolour, bool expanded) {
    gf_vic_shifter shifter = strip->shifter;
    strip->high = strip->low = 0;
    for (strip->length = 0; shifter.bits != 0 || shifter.pixel != 0; strip->length++) {
        const uint64_t pixel = next_pixel(&shifter, multicolour, expanded);
        strip->high |= pixel >> 1 << (63 - strip->length);
        strip->low |= (pixel & 1) << (63 - strip->length);
    }
    strip->unknown = strip->unknown != 0 ? gf_first_pixels(strip->length) : 0;
    freeze(strip);
}

void gf_vic_change_strips(gf_vic *vic, unsigned index, uint8_t value) {
    const unsigned changed = (vic->registers[index] ^ value) & vic->strips;
    for (unsigned left = changed; left != 0;) {
        const int n = gf_take_bit(&left);
        gf_vic_strip *strip = &vic->sprites[n].strip;
        gf_vic_shifter *shifter = &strip->shifter;
        if (vic->painted - strip->x >= strip->to_freeze) {
            continue;
        }
        const bool multicolour = vic->registers[VIC_MULTICOLOUR] >> n & 1;
        const bool expanded = vic->registers[VIC_EXPAND_X] >> n & 1;
        for (; strip->x < vic->painted; strip->x++, strip->to_freeze--) {
            next_pixel(shifter, multicolour, expanded);
        }
        if (index == VIC_MULTICOLOUR) {
            shifter->takes_pair = vic->chip->is_hmos && shifter->takes_pair == shifter->shifts;
        }
        step_strip(strip, multicolour != (index == VIC_MULTICOLOUR),
                   expanded != (index == VIC_EXPAND_X));
    }
}
