#include "c64/jumps.h"

#include "c64/graphics.h"
#include "c64/quiet_lines.h"
#include "c64/run_pixels.h"
#include "c64/sprite_pixels.h"
#include "c64/whole_lines.h"

static void draw_band(gf_c64_state *c64, const gf_vic_runs *runs, gf_vic_band *band, int line) {
    const gf_vic *vic = &c64->vic;
    uint8_t(*pixels)[GF_RASTER_MAX_WIDTH] = c64->system.probe.raster->pixels + vic->line;
    if (!vic->vertical_border) {
        gf_vic_fetch_band(c64, band, 0, GF_C64_COLUMNS);
        gf_vic_paint_band(vic, band, pixels);
        gf_vic_paint_runs(vic, runs, band, line, pixels);
    }
    gf_vic_frame_whole_lines(c64, band->lines);
}

bool gf_vic_jump(gf_c64_state *c64, int most) {
    gf_vic *vic = &c64->vic;
    gf_vic_runs runs;
    if (!gf_vic_plan_runs(c64, most, &runs)) {
        return false;
    }
    gf_vic_collide_runs(vic, &runs);
    unsigned unhit = runs.in_window & ~gf_vic_sure_graphics_hits(vic);
    int line = 0;
    for (gf_vic_band band; line < runs.lines && (vic->drawing || unhit != 0); line += band.lines) {
        band.lines = gf_vic_begin_band(c64, runs.lines - line);
        if (unhit != 0 && !vic->vertical_border) {
            unhit = gf_vic_collide_with_band(c64, &runs, unhit, &band, line);
        }
        if (vic->drawing) {
            draw_band(c64, &runs, &band, line);
        }
        gf_vic_end_band(vic, band.lines);
    }
    gf_vic_skip_quiet_lines(c64, (uint64_t)(runs.lines - line));
    gf_vic_finish_runs(c64, &runs);
    return true;
}
