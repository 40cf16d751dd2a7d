#include "c64/quiet_lines.h"

#include "base/limits.h"
#include "c64/borders.h"
#include "c64/display_fetch.h"

enum { QUIET_LINE = 256 }; /* from here to the first bad line, only sprites can happen */

/* What lines in the window leave with the sequencer: the row's last column, if there is a row. */
static void hold(gf_vic *vic, bool idle) {
    gf_vic_hold(vic, idle, GF_C64_COLUMNS - 1);
}

/* What a whole frame with no stores leaves behind. */
static void pass_frame(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    if (control & VIC_DEN) {
        const int first_line = VIC_FIRST_BAD_LINE + (control & VIC_SCROLL);
        const int last_row_shown = (gf_vic_bottom_line(vic) - 1 - first_line) / 8;
        gf_vic_fetch_codes(c64, last_row_shown * GF_C64_COLUMNS, GF_C64_COLUMNS - 1,
                           GF_C64_COLUMNS);
        hold(vic, last_row_shown >= GF_C64_ROWS);
        gf_vic_fetch_codes(c64, GF_C64_CELLS - GF_C64_COLUMNS, 0, GF_C64_COLUMNS);
    }
    vic->split_rows = 0;
    vic->vertical_border = vic->vertical_border_due = true;
}

static uint64_t skip_outside_display(gf_c64_state *c64, uint64_t available) {
    gf_vic *vic = &c64->vic;
    const uint64_t lines = (uint64_t)vic->lines;
    uint64_t skipped =
        (uint64_t)(VIC_FIRST_BAD_LINE - vic->line) + (vic->line >= QUIET_LINE) * lines;
    const uint64_t first_frame_done = skipped + QUIET_LINE - VIC_FIRST_BAD_LINE;
    if (!vic->vertical_border) {
        hold(vic, true);
    }
    if (available >= first_frame_done) {
        const uint64_t beyond = available - first_frame_done;
        skipped += beyond < lines ? lines : (beyond / lines + 1) * lines;
        pass_frame(c64);
    }
    vic->row_start = 0;
    return GF_MIN(skipped, available);
}

/* The first line from this one on where bad lines begin or end, or a border may. */
static int next_landmark(int line) {
    static const int landmarks[] = {VIC_FIRST_BAD_LINE,     VIC_TOP_LINE,    VIC_NARROW_TOP_LINE,
                                    VIC_NARROW_BOTTOM_LINE, VIC_BOTTOM_LINE, QUIET_LINE};
    const int *next = landmarks;
    while (*next < line) {
        next++;
    }
    return *next;
}

/* Goes at most to the next bad line, and to the end of the text row. */
static uint64_t skip_within_display(gf_vic *vic, uint64_t available) {
    int most = next_landmark(vic->line) - vic->line;
    if (vic->bad_lines_enabled) {
        most = GF_MIN(most, (vic->registers[VIC_CONTROL_Y] - vic->line) & VIC_SCROLL);
    }
    if (!vic->idle) {
        most = GF_MIN(most, 8 - vic->row_line);
    }
    const int skipped = (int)GF_MIN((uint64_t)most, available);
    if (skipped > 0 && !vic->vertical_border) {
        hold(vic, vic->idle);
    }
    if (!vic->idle) {
        vic->idle = vic->row_line + skipped == 8;
        vic->row_line = (uint8_t)(vic->row_line + skipped - vic->idle);
        vic->row_start = (vic->row_start + (vic->idle ? GF_C64_COLUMNS : 0)) & VIC_MATRIX_MASK;
    }
    return (uint64_t)skipped;
}

bool gf_vic_skip_quiet_lines(gf_c64_state *c64, uint64_t available) {
    gf_vic *vic = &c64->vic;
    if (available == 0 || !vic->border || vic->vertical_border != vic->vertical_border_due) {
        return false;
    }
    const uint64_t skipped = gf_within(vic->line, VIC_FIRST_BAD_LINE, QUIET_LINE)
                                 ? skip_within_display(vic, available)
                                 : skip_outside_display(c64, available);
    const uint64_t lines = (uint64_t)vic->lines;
    const uint64_t line = (uint64_t)vic->line + skipped;
    vic->time += skipped * (uint64_t)vic->line_cycles;
    vic->line = (int)(line < lines ? line : line < 2 * lines ? line - lines : line % lines);
    return skipped > 0;
}
