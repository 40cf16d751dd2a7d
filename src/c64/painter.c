#include "c64/painter.h"

#include "base/limits.h"
#include "c64/borders.h"
#include "c64/sequencer.h"
#include "c64/sprite_pixels.h"
#include "c64/sprite_strips.h"

#include <string.h>

static void paint_border(gf_vic *vic, int from, int to) {
    if (from < to) {
        memset(gf_vic_pixels(vic) + from, vic->registers[VIC_BORDER] & 15, (size_t)(to - from));
    }
}

static void paint_span(gf_vic *vic, int from, int to) {
    const int window_from = GF_MIN(GF_MAX(from, vic->window_x), to);
    const int window_to = GF_MAX(GF_MIN(to, vic->window_end), window_from);
    if (vic->drawing && window_from < window_to) {
        gf_vic_paint_graphics(vic, window_from, window_to);
        if (vic->step.x < window_to) {
            gf_vic_paint_step(vic, window_from, window_to);
        }
    }
    if (vic->strips != 0) {
        gf_vic_paint_sprites(vic, gf_vic_pixels(vic), from, to);
    }
    if (vic->drawing) {
        paint_border(vic, from, window_from);
        paint_border(vic, window_to, to);
    }
}

static void paint_to(gf_vic *vic, int x) {
    while (vic->painted < x) {
        const int from = vic->painted;
        const bool sprites = (vic->fetching | vic->shown_at_line_start | vic->strips) != 0;
        vic->painted = sprites ? gf_vic_start_strips(vic, from, x) : x;
        paint_span(vic, from, vic->painted);
    }
}

void gf_vic_paint(gf_c64_state *c64, int delay) {
    gf_vic *vic = &c64->vic;
    if (delay == 8) { /* with 38 columns an edge lies on a cycle's last pixel */
        gf_vic_run_side_edges(vic, vic->cycle, vic->cycle + 1);
    }
    paint_to(vic, 8 * vic->cycle + delay);
}

/* Moves the flags from the line's pixels to its marks. */
static void mark_bus_pixels(const gf_c64_state *c64, gf_raster *raster) {
    const gf_vic *vic = &c64->vic;
    uint8_t *pixels = raster->pixels[vic->line];
    uint8_t *marks = raster->marks[vic->line];
    bool marked = false;
    memset(marks, 0, sizeof *raster->marks);
    for (int cycle = 0; cycle < vic->line_cycles; cycle++, pixels += 8) {
        uint64_t eight;
        memcpy(&eight, pixels, sizeof eight);
        for (int i = 0; i < 8 && eight & gf_eight_of(VIC_UNKNOWN); i++) {
            marks[cycle] |= (uint8_t)(pixels[i] / VIC_UNKNOWN << i);
            pixels[i] %= VIC_UNKNOWN;
            marked = true;
        }
    }
    if (marked) {
        gf_doubt *doubt = &raster->doubts[vic->line];
        const gf_region *region = c64->system.config->region;
        *doubt =
            vic->shows_bus_row
                ? gf_doubt_at(region, "a sprite's row from the CPU's bus",
                              vic->time - (uint64_t)vic->line_cycles + vic->chip->sprite_show_cycle)
                : gf_doubt_at(region, "a late bad line's colour from the CPU's bus",
                              vic->late_request - 1);
        doubt->marked = true;
    }
}

void gf_vic_finish_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const int width = 8 * vic->line_cycles;
    paint_to(vic, width);
    gf_vic_carry_strips_over(vic);
    const uint64_t start = vic->time - (uint64_t)vic->line_cycles;
    if (vic->drawing && gf_system_draws_line(&c64->system, start)) {
        gf_raster *raster = c64->system.probe.raster;
        memcpy(raster->pixels[vic->line], gf_vic_pixels(vic), (size_t)width);
        raster->doubts[vic->line] = c64->system.lasting_doubt;
        if (vic->has_bus_colours || vic->shows_bus_row) {
            mark_bus_pixels(c64, raster);
        }
    }
}
