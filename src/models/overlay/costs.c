#include "costs.h"

#include "rules.h"

const char *const overlay_cost_names[OVERLAY_COST_COUNT + 1] = {
    [COST_BOOT_CLEAR] = "boot.clear",
    [COST_BOOT_WALLS] = "boot.walls",
    [COST_BOOT_LABELS] = "boot.labels",
    [COST_COUNTER_FIRST_DIGIT] = "counter.first_digit",
    [COST_COUNTER_CARRY] = "counter.carry",
    [COST_COUNTER_NEXT_DIGIT] = "counter.next_digit",
    [COST_COUNTER_FINISH] = "counter.finish",
    [COST_GRAVITY_WAITING] = "gravity.waiting",
    [COST_GRAVITY_DUE] = "gravity.due",
    [COST_GRAVITY_MOVE] = "gravity.move",
    [COST_GRAVITY_LOCK] = "gravity.lock",
    [COST_FIT_FITS] = "fit.fits",
    [COST_FIT_CELL] = "fit.cell",
    [COST_FIT_OUTSIDE] = "fit.outside",
    [COST_FIT_BLOCKED] = "fit.blocked",
    [COST_PAINT_START] = "paint.start",
    [COST_PAINT_ROW] = "paint.row",
    [COST_PAINT_LATER_ROW] = "paint.later_row",
    [COST_PAINT_PAGE] = "paint.page",
    [COST_PAINT_HIGH_LINE] = "paint.high_line",
    [COST_PAINT_CELL] = "paint.cell",
    [COST_PAINT_FILLED] = "paint.filled",
    [COST_PAINT_SECOND_CODE] = "paint.second_code",
    [COST_PAINT_FIRST_COLOUR] = "paint.first_colour",
    [COST_PAINT_SECOND_COLOUR] = "paint.second_colour",
    [COST_PAINT_ROW_END] = "paint.row_end",
    [COST_PAINT_FINISH] = "paint.finish",
    [COST_SPAWN_START] = "spawn.start",
    [COST_SPAWN_DONE] = "spawn.done",
    [COST_SPAWN_BANNER] = "spawn.banner",
    [COST_OVERLAY_START] = "overlay.start",
    [COST_OVERLAY_SAMPLED] = "overlay.sampled",
    [COST_OVERLAY_REDRAW_CALL] = "overlay.redraw_call",
    [COST_OVERLAY_ERASE] = "overlay.erase",
    [COST_OVERLAY_ERASE_CELL] = "overlay.erase_cell",
    [COST_OVERLAY_DRAW] = "overlay.draw",
    [COST_OVERLAY_DRAW_CELL] = "overlay.draw_cell",
    [COST_OVERLAY_PAGE] = "overlay.page",
    [COST_OVERLAY_SECOND_CODE] = "overlay.second_code",
    [COST_OVERLAY_FIRST_COLOUR] = "overlay.first_colour",
    [COST_OVERLAY_SECOND_COLOUR] = "overlay.second_colour",
    [COST_OVERLAY_END] = "overlay.end",
    [COST_READOUT_PAINT] = "readout.paint",
    [COST_READOUT_PAINT_END] = "readout.paint_end",
    [COST_READOUT_OVERLAY] = "readout.overlay",
    [COST_READOUT_LONG_REMAINDER] = "readout.long_remainder",
    [COST_READOUT_SHORT_REMAINDER] = "readout.short_remainder",
    [COST_READOUT_OVERLAY_END] = "readout.overlay_end",
    [COST_READOUT_NUMBER] = "readout.number",
    [COST_READOUT_LONG_DIGIT] = "readout.long_digit",
    [COST_READOUT_SHORT_DIGIT] = "readout.short_digit",
    [COST_READOUT_NUMBER_END] = "readout.number_end",
};

/* A bit for each field row on which the compiled address arithmetic crosses a page. */
enum {
    SLOW_PAINT_ROWS = 1 << 5 | 1 << 11 | 1 << 17,
    SLOW_OVERLAY_ROWS = 1 << 5 | 1 << 6 | 1 << 11 | 1 << 12 | 1 << 17 | 1 << 18 | 1 << 19,
};

void overlay_spend_fit(gf_system *system, gf_fit fit, uint8_t passed) {
    if (fit == GF_FITS) {
        gf_spend(system, COST_FIT_FITS);
        return;
    }
    gf_spend_times(system, COST_FIT_CELL, passed);
    gf_spend(system, fit == GF_OUTSIDE ? COST_FIT_OUTSIDE : COST_FIT_BLOCKED);
}

void overlay_spend_row_lead(gf_system *system, uint8_t y, unsigned last_sample) {
    gf_spend(system, COST_PAINT_ROW);
    gf_spend_times(system, COST_PAINT_LATER_ROW, y > 0);
    gf_spend_times(system, COST_PAINT_PAGE, SLOW_PAINT_ROWS >> y & 1);
    gf_spend_times(system, COST_PAINT_HIGH_LINE, last_sample >= 256);
}

void overlay_write_cell(gf_system *system, gf_pass pass, uint16_t offset, const gf_tile *tile) {
    static const overlay_cost steps[GF_PASS_COUNT][4] = {
        [GF_PASS_PAINT] = {COST_PAINT_CELL, COST_PAINT_SECOND_CODE, COST_PAINT_FIRST_COLOUR,
                           COST_PAINT_SECOND_COLOUR},
        [GF_PASS_ERASE] = {COST_OVERLAY_ERASE_CELL, COST_OVERLAY_SECOND_CODE,
                           COST_OVERLAY_FIRST_COLOUR, COST_OVERLAY_SECOND_COLOUR},
        [GF_PASS_DRAW] = {COST_OVERLAY_DRAW_CELL, COST_OVERLAY_SECOND_CODE,
                          COST_OVERLAY_FIRST_COLOUR, COST_OVERLAY_SECOND_COLOUR},
    };
    if (pass == GF_PASS_PAINT) {
        if (tile->code != ' ') {
            gf_spend(system, COST_PAINT_FILLED);
        }
    } else if (SLOW_OVERLAY_ROWS >> (offset / GF_C64_COLUMNS - OVERLAY_FIELD_ROW) & 1) {
        gf_spend(system, COST_OVERLAY_PAGE);
    }
    const uint16_t code = (uint16_t)(GF_C64_SCREEN + offset);
    const uint16_t colour = (uint16_t)(GF_C64_COLOUR_RAM + offset);
    gf_spend_and_store(system, steps[pass][0], code, tile->code);
    gf_spend_and_store(system, steps[pass][1], code + 1, tile->code);
    gf_spend_and_store(system, steps[pass][2], colour, tile->colour);
    gf_spend_and_store(system, steps[pass][3], colour + 1, tile->colour);
}
