#include "c64/painter.h"

#include "base/limits.h"
#include "c64/graphics.h"
#include "c64/sprite_pixels.h"

#include <string.h>

static void paint_border(gf_vic *vic, int from, int to) {
    if (from < to) {
        memset(vic->pixels + from, vic->registers[VIC_BORDER] & 15, (size_t)(to - from));
    }
}

static void paint_span(gf_vic *vic, int to) {
    const int from = vic->painted;
    if (from >= to) {
        return;
    }
    vic->painted = to;
    const int window_from = vic->window_open ? GF_MIN(GF_MAX(from, vic->window_x), to) : to;
    const int window_to = GF_MAX(GF_MIN(to, vic->window_end), window_from);
    if (vic->drawing && window_from < window_to) {
        gf_vic_paint_graphics(vic, window_from, window_to);
    }
    if ((vic->fetching | vic->shown_at_line_start | vic->strips) != 0) {
        gf_vic_paint_sprites(vic, from, to);
    }
    if (vic->drawing) {
        paint_border(vic, from, window_from);
        paint_border(vic, window_to, to);
    }
}

void gf_vic_paint_to(gf_vic *vic, int x) {
    /* A sprite that runs over from the line before must end before its next row starts. */
    enum { RUN_OVER = 64 };
    if (vic->strips != 0 && x > RUN_OVER) {
        paint_span(vic, RUN_OVER);
    }
    paint_span(vic, x);
}

void gf_vic_paint(gf_c64_state *c64, int delay) {
    gf_vic_paint_to(&c64->vic, 8 * c64->vic.cycle + delay);
}

void gf_vic_finish_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    if (!vic->needs_graphics && vic->fetching == 0) {
        return;
    }
    const int width = 8 * vic->line_cycles;
    gf_vic_paint_to(vic, width);
    for (int n = 0; vic->strips >> n != 0; n++) {
        vic->sprites[n].strip.x -= vic->strips >> n & 1 ? width : 0;
    }
    const uint64_t start = vic->time - (uint64_t)vic->line_cycles;
    if (vic->drawing && gf_system_draws_line(&c64->system, start)) {
        gf_raster *raster = c64->system.probe.raster;
        memcpy(raster->pixels[vic->line], vic->pixels, (size_t)width);
        raster->doubts[vic->line] =
            start < vic->doubt_until ? vic->doubt : c64->system.lasting_doubt;
    }
}
