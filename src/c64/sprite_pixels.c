#include "c64/sprite_pixels.h"

#include "c64/graphics.h"
#include "c64/sprite_strips.h"

static void note_hits(gf_vic *vic, gf_vic_register hits, unsigned sprites, uint8_t interrupt) {
    if (vic->registers[hits] == 0) {
        vic->registers[VIC_IRQ_FLAGS] |= interrupt;
    }
    vic->registers[hits] |= (uint8_t)sprites;
}

/* `unsure` pixels are flagged, whichever of the sprite and the graphics shows there. */
static void paint_strip(gf_vic *vic, int n, uint64_t visible, uint64_t unsure) {
    const gf_vic_strip *strip = &vic->sprites[n].strip;
    const uint64_t own = gf_eight_of_register(vic, VIC_SPRITE_COLOUR + n);
    const uint64_t shared_01 = gf_eight_of_register(vic, VIC_SPRITE_SHARED);
    const uint64_t shared_11 = gf_eight_of_register(vic, VIC_SPRITE_SHARED + 1);
    const uint64_t touched = visible | unsure;
    for (int offset = 0; offset < 64 && touched << offset != 0; offset += 8) {
        const int shift = 56 - offset;
        if ((touched >> shift & 0xFF) == 0) {
            continue;
        }
        uint8_t *at = gf_vic_pixels(vic) + (strip->x + offset);
        const uint64_t colours = gf_eight_mixed(
            (unsigned)(strip->high >> shift),
            gf_eight_mixed((unsigned)(strip->low >> shift), shared_11, own), shared_01);
        uint64_t pixels;
        memcpy(&pixels, at, sizeof pixels);
        pixels = gf_eight_mixed((unsigned)(visible >> shift), colours, pixels) |
                 gf_eight_mixed((unsigned)(unsure >> shift), gf_eight_of(VIC_UNKNOWN), 0);
        memcpy(at, &pixels, sizeof pixels);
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

void gf_vic_paint_sprites(gf_vic *vic, int from, int to) {
    uint64_t opaque[GF_C64_SPRITES] = {0};
    for (int n = 0; vic->strips >> n != 0; n++) {
        if (!(vic->strips >> n & 1)) {
            continue;
        }
        const gf_vic_strip *strip = &vic->sprites[n].strip;
        opaque[n] = (strip->high | strip->low) & gf_first_pixels(to - strip->x) &
                    ~gf_first_pixels(from - strip->x);
        if (strip->x + strip->length <= to) {
            vic->strips &= (uint8_t) ~(1U << n);
        }
        if (opaque[n] == 0) {
            continue;
        }
        const uint64_t uppermost = opaque[n] & ~covered_by_others(vic, n, opaque);
        const bool behind = vic->drawing && vic->registers[VIC_BEHIND] >> n & 1;
        const bool hit_already = (vic->registers[VIC_GRAPHICS_HITS] & ~vic->unsure_hits) >> n & 1;
        uint64_t met = 0;
        uint64_t unsure = 0;
        if (vic->needs_graphics && (behind || !hit_already)) {
            met = meet_graphics(vic, n, opaque[n], &unsure);
        }
        if (vic->drawing) {
            paint_strip(vic, n, behind ? uppermost & ~met : uppermost,
                        uppermost & (strip->unknown | (behind ? unsure : 0)));
            vic->shows_bus_row |= strip->unknown != 0;
        }
    }
}
