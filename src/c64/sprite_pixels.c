#include "c64/sprite_pixels.h"

#include "base/bits.h"
#include "c64/graphics.h"
#include "c64/sprite_strips.h"

static void note_hits(gf_vic *vic, gf_vic_register hits, unsigned sprites, uint8_t interrupt) {
    if (vic->registers[hits] == 0) {
        vic->registers[VIC_IRQ_FLAGS] |= interrupt;
    }
    vic->registers[hits] |= (uint8_t)sprites;
}

void gf_vic_note_sprite_hit(gf_vic *vic, int one, int other) {
    note_hits(vic, VIC_SPRITE_HITS, 1U << one | 1U << other, VIC_IRQ_SPRITE_HIT);
}

void gf_vic_note_graphics_hit(gf_vic *vic, int n) {
    vic->unsure_hits &= (uint8_t) ~(1U << n);
    note_hits(vic, VIC_GRAPHICS_HITS, 1U << n, VIC_IRQ_GRAPHICS_HIT);
}

static void paint_strip(const gf_vic *vic, uint8_t *line, int n, uint64_t visible) {
    const gf_vic_strip *strip = &vic->sprites[n].strip;
    const uint64_t own = gf_eight_of_register(vic, VIC_SPRITE_COLOUR + n);
    const uint64_t shared_01 = gf_eight_of_register(vic, VIC_SPRITE_SHARED);
    const uint64_t shared_11 = gf_eight_of_register(vic, VIC_SPRITE_SHARED + 1);
    const int left = vic->window_x;
    uint64_t high = strip->high;
    uint64_t low = strip->low;
    for (int x = strip->x; visible != 0; x += 8, visible <<= 8, high <<= 8, low <<= 8) {
        if (x > left - 8) {
            const uint64_t colours =
                gf_eight_mixed((unsigned)(high >> 56),
                               gf_eight_mixed((unsigned)(low >> 56), shared_11, own), shared_01);
            uint64_t pixels;
            memcpy(&pixels, line + x, sizeof pixels);
            pixels = gf_eight_mixed((unsigned)(visible >> 56), colours, pixels);
            memcpy(line + x, &pixels, sizeof pixels);
        }
    }
}

static void flag_unknown(uint8_t *line, int x, uint64_t unknown) {
    for (; unknown != 0; x++, unknown <<= 1) {
        if (unknown >> 63 != 0) {
            line[x] |= VIC_UNKNOWN;
        }
    }
}

/* A bit for each 16 pixels that the strip may touch: strips that share none cannot meet. */
static uint64_t reach(const gf_vic_strip *strip) {
    const int first = (strip->x + 64) / 16;
    const int last = (strip->x + 64 + strip->length) / 16;
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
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
            gf_vic_note_sprite_hit(vic, n, other);
        }
        covered |= shared;
    }
    return covered;
}

/* Notes a collision with the graphics, and returns where it is. `unsure` gets the pixels of which
 * only the CPU's bus could tell. */
static uint64_t meet_graphics(gf_vic *vic, int n, uint64_t opaque, uint64_t *unsure) {
    const gf_vic_strip *strip = &vic->sprites[n].strip;
    const uint64_t met = opaque & gf_vic_foreground(vic, strip->x, strip->length, 0);
    if (vic->has_bus_colours) {
        *unsure = met ^ (opaque & gf_vic_foreground(vic, strip->x, strip->length, 1));
    }
    const uint8_t sprite = (uint8_t)(1U << n);
    if ((met & ~*unsure) != 0) {
        vic->unsure_hits &= (uint8_t)~sprite;
    } else if (*unsure != 0 && !(vic->registers[VIC_GRAPHICS_HITS] & sprite)) {
        vic->unsure_hits |= sprite;
    }
    if (met != 0) {
        note_hits(vic, VIC_GRAPHICS_HITS, sprite, VIC_IRQ_GRAPHICS_HIT);
    }
    return met;
}

void gf_vic_paint_sprites(gf_vic *vic, uint8_t *line, int from, int to) {
    uint64_t opaque[GF_C64_SPRITES] = {0};
    uint64_t reached = 0;
    for (unsigned left = vic->strips; left != 0;) {
        const int n = gf_take_bit(&left);
        const gf_vic_strip *strip = &vic->sprites[n].strip;
        opaque[n] = strip->high | strip->low;
        if (strip->x < from || strip->x + strip->length > to) {
            opaque[n] &= gf_first_pixels(to - strip->x) & ~gf_first_pixels(from - strip->x);
        }
        if (strip->x + strip->length <= to) {
            vic->strips &= (uint8_t) ~(1U << n);
        }
        if (opaque[n] == 0) {
            continue;
        }
        const uint64_t uppermost =
            opaque[n] & ~(reached & reach(strip) ? covered_by_others(vic, n, opaque) : 0);
        reached |= reach(strip);
        const bool behind = vic->drawing && vic->registers[VIC_BEHIND] >> n & 1;
        const bool hit_already = gf_vic_sure_graphics_hits(vic) >> n & 1;
        uint64_t met = 0;
        uint64_t unsure = 0;
        if (vic->needs_graphics && (behind || !hit_already)) {
            met = meet_graphics(vic, n, opaque[n], &unsure);
        }
        if (vic->drawing && strip->x < vic->window_end) {
            const uint64_t shown = uppermost & gf_first_pixels(vic->window_end - strip->x);
            paint_strip(vic, line, n, behind ? shown & ~met : shown);
            flag_unknown(line, strip->x, shown & (strip->unknown | (behind ? unsure : 0)));
            vic->shows_bus_row |= strip->unknown != 0;
        }
    }
}
