#include "c64/whole_lines.h"

#include "base/bits.h"
#include "base/limits.h"
#include "c64/display_fetch.h"
#include "c64/graphics.h"
#include "c64/sprite_fetch.h"
#include "c64/sprite_pixels.h"
#include "c64/sprite_strips.h"

/* Nobody sees the line, so graphics matter only under the sprites that have yet to hit any.
 * Returns whether there are any. */
static bool fetch_under_sprites(gf_c64_state *c64) {
    const gf_vic *vic = &c64->vic;
    const unsigned settled = gf_vic_sure_graphics_hits(vic);
    int first = GF_C64_COLUMNS;
    int end = 0;
    for (unsigned left = vic->shown_at_line_start & ~settled; left != 0;) {
        const int n = gf_take_bit(&left);
        const int column = gf_vic_sprite_x(vic, n) / 8 - VIC_TEXT_X / 8;
        first = GF_MIN(first, column - 1);
        end = GF_MAX(end, column + (vic->registers[VIC_EXPAND_X] >> n & 1 ? 7 : 4));
    }
    first = GF_MAX(first, 0);
    end = GF_MIN(end, GF_C64_COLUMNS);
    return first < end && gf_vic_fill_under_sprites(c64, first, end);
}

static void run_sprites(gf_vic *vic, uint8_t *line) {
    const int width = 8 * vic->line_cycles;
    for (int from = 0; from < width;) {
        const int to = gf_vic_start_strips(vic, from, width);
        gf_vic_paint_sprites(vic, line, from, to);
        from = to;
    }
    gf_vic_carry_strips_over(vic);
}

/* In small pieces of fixed sizes, which need no call. */
static void paint_sides(uint8_t *line, int width, uint8_t colour, bool wide) {
    enum { SHORTEST_LINE = 8 * 63 };
    memset(line, colour, VIC_TEXT_X / 2);
    memset(line + VIC_TEXT_X / 2, colour, VIC_TEXT_X / 2);
    memset(line + VIC_TEXT_END, colour, SHORTEST_LINE - VIC_TEXT_END);
    memset(line + width - 16, colour, 16);
    if (!wide) {
        memset(line + VIC_TEXT_X, colour, VIC_NARROW_X - VIC_TEXT_X);
        memset(line + VIC_NARROW_END, colour, VIC_TEXT_END - VIC_NARROW_END);
    }
}

void gf_vic_frame_whole_lines(const gf_c64_state *c64, int count) {
    const gf_vic *vic = &c64->vic;
    gf_raster *raster = c64->system.probe.raster;
    const uint8_t colour = vic->registers[VIC_BORDER] & 15;
    const bool wide = vic->registers[VIC_CONTROL_X] & VIC_CSEL;
    const int width = 8 * vic->line_cycles;
    for (int line = vic->line, end = line + count; line < end; line++) {
        if (vic->vertical_border) {
            memset(raster->pixels[line], colour, (size_t)width);
        } else {
            paint_sides(raster->pixels[line], width, colour, wide);
        }
        raster->doubts[line] = c64->system.lasting_doubt;
    }
}

void gf_vic_run_whole_line(gf_c64_state *c64, bool bad) {
    gf_vic *vic = &c64->vic;
    gf_raster *raster = c64->system.probe.raster;
    vic->drawing = vic->drawing && gf_system_draws_line(&c64->system, vic->time);
    uint8_t *line = vic->drawing ? raster->pixels[vic->line] : NULL;

    gf_vic_begin_whole_line(c64, bad);
    if (vic->vertical_border) {
        vic->window_end = 0;
        vic->needs_graphics = false;
    } else if (line != NULL) {
        const bool wide = vic->registers[VIC_CONTROL_X] & VIC_CSEL;
        vic->window_x = wide ? VIC_TEXT_X : VIC_NARROW_X;
        vic->window_end = wide ? VIC_TEXT_END : VIC_NARROW_END;
        gf_vic_fill_whole_line(c64);
        gf_vic_paint_even_cells(vic, line);
    } else {
        vic->needs_graphics = vic->shown_at_line_start != 0 && fetch_under_sprites(c64);
    }
    gf_vic_end_whole_line(vic, bad);

    if ((vic->fetching | vic->shown | vic->strips) != 0 || vic->sprite_line <= vic->time) {
        gf_vic_run_sprite_fetches(c64, 0, vic->line_cycles);
        if (vic->drawing || vic->needs_graphics || !gf_vic_pass_lone_strips(vic)) {
            run_sprites(vic, line);
        }
    }
    if (line != NULL) {
        gf_vic_frame_whole_lines(c64, 1);
    }
}
