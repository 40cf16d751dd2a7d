#include "c64/sprite_pixels.h"

#include "c64/graphics.h"

/* Around its own fetch a sprite freezes, repeating one pixel, then stops, then has its new row. */
enum { FROZEN_PIXELS = 7, PIXELS_TO_NEW_ROW = 12, NOWHERE = -1 };

static int width_of(const gf_vic *vic) {
    return 8 * vic->line_cycles;
}

static int wrapped(const gf_vic *vic, int x) {
    const int width = width_of(vic);
    return x + (x < 0 ? width : 0) - (x >= width ? width : 0);
}

static int start_x(const gf_vic *vic, int n) {
    const int x = vic->registers[2 * n] | (vic->registers[VIC_SPRITE_X_HIGH] >> n & 1) << 8;
    if (x >= width_of(vic)) {
        return NOWHERE; /* a PAL line has no such X */
    }
    /* On a line of 520 pixels, the 9-bit X counter repeats $180 to $187. */
    const int repeated = width_of(vic) > 512 && x >= 0x188 ? 8 : 0;
    return wrapped(vic, x + VIC_SPRITE_ORIGIN + repeated);
}

static int freeze_x(const gf_vic *vic, int n) {
    return wrapped(vic, 8 * (vic->chip->sprite_fetch_cycle + 2 * n + 1) + 3);
}

/* Each of 24 bits twice. */
static uint64_t doubled(uint64_t bits) {
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    bits = (bits | bits << 1) & UINT64_C(0x5555555555555555);
    return bits | bits << 1;
}

/* The mask's first `count` pixels, for any count. */
static uint64_t first_pixels(int count) {
    if (count <= 0) {
        return 0;
    }
    return count < 64 ? ~(UINT64_MAX >> count) : UINT64_MAX;
}

static uint64_t plane(uint32_t bits, bool expanded, int pixels_to_freeze) {
    const uint64_t pixels = expanded ? doubled(bits) << 16 : (uint64_t)bits << 40;
    if (pixels_to_freeze > 48) {
        return pixels;
    }
    const uint64_t kept = first_pixels(pixels_to_freeze);
    const uint64_t frozen = first_pixels(pixels_to_freeze + FROZEN_PIXELS) & ~kept;
    return (pixels & kept) | (pixels >> (64 - pixels_to_freeze) & 1 ? frozen : 0);
}

static void start_strip(gf_vic *vic, int n, int x) {
    gf_vic_sprite *sprite = &vic->sprites[n];
    const int switch_x = 8 * (vic->chip->sprite_show_cycle + 1) + 4;
    const uint8_t shown = x < switch_x ? vic->shown_at_line_start : vic->shown;
    const int since_freeze = wrapped(vic, x - freeze_x(vic, n));
    if (!(shown >> n & 1) || sprite->row == 0 || since_freeze < PIXELS_TO_NEW_ROW) {
        return;
    }
    uint32_t high = sprite->row;
    uint32_t low = 0;
    if (vic->registers[VIC_MULTICOLOUR] >> n & 1) {
        low = (high & 0x555555) * 3;
        high = (high >> 1 & 0x555555) * 3;
    }
    const bool expanded = vic->registers[VIC_EXPAND_X] >> n & 1;
    const int to_freeze = width_of(vic) - since_freeze;
    sprite->strip =
        (gf_vic_strip){plane(high, expanded, to_freeze), plane(low, expanded, to_freeze), x};
    sprite->row = 0;
    vic->strips |= (uint8_t)(1U << n);
}

static void start_strips(gf_vic *vic, int from, int to) {
    const unsigned live = vic->fetching | vic->shown_at_line_start;
    for (int n = 0; live >> n != 0; n++) {
        if (!(live >> n & 1)) {
            continue;
        }
        const int x = start_x(vic, n);
        const int new_row_x = wrapped(vic, freeze_x(vic, n) + PIXELS_TO_NEW_ROW);
        const bool starts = gf_within(x, from, to);
        if (starts && x < new_row_x) {
            start_strip(vic, n, x);
        }
        if (gf_within(new_row_x, from, to)) {
            vic->sprites[n].row = vic->sprites[n].fetched_row;
        }
        if (starts && x >= new_row_x) {
            start_strip(vic, n, x);
        }
    }
}

static void note_hits(gf_vic *vic, gf_vic_register hits, unsigned sprites, uint8_t interrupt) {
    if (vic->registers[hits] == 0) {
        vic->registers[VIC_IRQ_FLAGS] |= interrupt;
    }
    vic->registers[hits] |= (uint8_t)sprites;
}

static void paint_strip(gf_vic *vic, int n, uint64_t visible) {
    const gf_vic_strip *strip = &vic->sprites[n].strip;
    const uint64_t own = gf_eight_of(vic->registers[VIC_SPRITE_COLOUR + n]);
    const uint64_t shared_01 = gf_eight_of(vic->registers[VIC_SPRITE_SHARED]);
    const uint64_t shared_11 = gf_eight_of(vic->registers[VIC_SPRITE_SHARED + 1]);
    for (int offset = 0; offset < 64 && visible << offset != 0; offset += 8) {
        const int x = strip->x + offset;
        const int shift = 56 - offset;
        if (gf_within(x, VIC_TEXT_X - 8, VIC_TEXT_END)) { /* the border covers the rest */
            const uint64_t colours = gf_eight_mixed(
                (unsigned)(strip->high >> shift),
                gf_eight_mixed((unsigned)(strip->low >> shift), shared_11, own), shared_01);
            uint64_t pixels;
            memcpy(&pixels, vic->pixels + x, sizeof pixels);
            pixels = gf_eight_mixed((unsigned)(visible >> shift), colours, pixels);
            memcpy(vic->pixels + x, &pixels, sizeof pixels);
        }
    }
}

/* The pixels of sprite n that lower-numbered sprites cover. */
static uint64_t covered_by_others(gf_vic *vic, int n, const uint64_t opaque[GF_C64_SPRITES]) {
    uint64_t covered = 0;
    for (int other = 0; other < n; other++) {
        const int offset = vic->sprites[other].strip.x - vic->sprites[n].strip.x;
        if (opaque[other] == 0 || offset <= -64 || offset >= 64) {
            continue;
        }
        const uint64_t shared =
            opaque[n] & (offset < 0 ? opaque[other] << -offset : opaque[other] >> offset);
        if (shared != 0) {
            note_hits(vic, VIC_SPRITE_HITS, 1U << n | 1U << other, VIC_IRQ_SPRITE_HIT);
        }
        covered |= shared;
    }
    return covered;
}

void gf_vic_paint_sprites(gf_vic *vic, int from, int to) {
    start_strips(vic, from, to);
    uint64_t opaque[GF_C64_SPRITES] = {0};
    for (int n = 0; vic->strips >> n != 0; n++) {
        if (!(vic->strips >> n & 1)) {
            continue;
        }
        const gf_vic_strip *strip = &vic->sprites[n].strip;
        const uint64_t all = strip->high | strip->low;
        const uint64_t reached = first_pixels(to - strip->x);
        opaque[n] = all & reached & ~first_pixels(from - strip->x);
        if ((all & ~reached) == 0) {
            vic->strips &= (uint8_t) ~(1U << n);
        }
        uint64_t hidden = covered_by_others(vic, n, opaque);

        const bool behind = vic->drawing && vic->registers[VIC_BEHIND] >> n & 1;
        const bool hit_already = vic->registers[VIC_GRAPHICS_HITS] >> n & 1;
        if (vic->needs_graphics && (behind || !hit_already)) {
            const uint64_t on_foreground = opaque[n] & gf_vic_foreground(vic, strip->x);
            if (on_foreground != 0) {
                note_hits(vic, VIC_GRAPHICS_HITS, 1U << n, VIC_IRQ_GRAPHICS_HIT);
            }
            hidden |= behind ? on_foreground : 0;
        }
        if (vic->drawing) {
            paint_strip(vic, n, opaque[n] & ~hidden);
        }
    }
}
