#include "c64/quiet_lines.h"

#include "base/limits.h"
#include "c64/bands.h"
#include "c64/borders.h"

/* What lines in the window leave with the sequencer: the row's last column, if there is a row. */
static void hold(gf_vic *vic, bool idle) {
    gf_vic_hold(vic, idle, GF_C64_COLUMNS - 1);
}

/* What a whole frame with no stores leaves behind. */
static void pass_frame(gf_c64_state *c64) {
    enum { LAST_ROW = GF_C64_ROWS - 1 };
    gf_vic *vic = &c64->vic;
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    if (control & VIC_DEN) {
        const int first_line = VIC_FIRST_BAD_LINE + (control & VIC_SCROLL);
        const int last_row_shown = (gf_vic_bottom_line(vic) - 1 - first_line) / 8;
        gf_vic_fetch_row(c64, GF_MIN(last_row_shown, LAST_ROW));
        hold(vic, last_row_shown > LAST_ROW);
        if (last_row_shown < LAST_ROW) {
            gf_vic_fetch_row(c64, LAST_ROW);
        }
    }
    vic->split_rows = 0;
    vic->vertical_border = vic->vertical_border_due = true;
}

static uint64_t skip_outside_display(gf_c64_state *c64, uint64_t available) {
    gf_vic *vic = &c64->vic;
    const uint64_t lines = (uint64_t)vic->lines;
    uint64_t skipped =
        (uint64_t)(VIC_FIRST_BAD_LINE - vic->line) + (vic->line >= VIC_QUIET_LINE) * lines;
    const uint64_t first_frame_done = skipped + VIC_QUIET_LINE - VIC_FIRST_BAD_LINE;
    if (!vic->vertical_border) {
        hold(vic, true);
    }
    if (available >= first_frame_done) {
        const uint64_t beyond = available - first_frame_done;
        skipped += beyond < lines ? lines : (beyond / lines + 1) * lines;
        pass_frame(c64);
    }
    vic->row_start = 0;
    skipped = GF_MIN(skipped, available);
    const uint64_t line = (uint64_t)vic->line + skipped;
    vic->time += skipped * (uint64_t)vic->line_cycles;
    vic->line = (int)(line < lines ? line : line < 2 * lines ? line - lines : line % lines);
    return skipped;
}

void gf_vic_skip_quiet_lines(gf_c64_state *c64, uint64_t count) {
    gf_vic *vic = &c64->vic;
    while (count > 0) {
        if (gf_within(vic->line, VIC_FIRST_BAD_LINE, VIC_QUIET_LINE) ||
            vic->vertical_border != vic->vertical_border_due) {
            const int band = gf_vic_begin_band(c64, (int)GF_MIN(count, VIC_QUIET_LINE));
            gf_vic_end_band(vic, band);
            count -= (uint64_t)band;
        } else {
            count -= skip_outside_display(c64, count);
        }
    }
}
