#include "c64/bands.h"

#include "base/hints.h"
#include "base/limits.h"
#include "c64/borders.h"

#include <string.h>

/* The first later line where bad lines begin or end, a border may, or the frame ends. */
static int next_landmark(const gf_vic *vic) {
    if (vic->line >= VIC_NARROW_TOP_LINE) {
        return vic->line < VIC_NARROW_BOTTOM_LINE ? VIC_NARROW_BOTTOM_LINE
               : vic->line < VIC_BOTTOM_LINE      ? VIC_BOTTOM_LINE
               : vic->line < VIC_QUIET_LINE       ? VIC_QUIET_LINE
                                                  : vic->lines;
    }
    return vic->line < VIC_FIRST_BAD_LINE ? VIC_FIRST_BAD_LINE
           : vic->line < VIC_TOP_LINE     ? VIC_TOP_LINE
                                          : VIC_NARROW_TOP_LINE;
}

int gf_vic_begin_band(gf_c64_state *c64, int most) {
    gf_vic *vic = &c64->vic;
    int count = GF_MIN(most, next_landmark(vic) - vic->line);
    gf_vic_carry_cell_over(vic);
    vic->bad_lines_enabled = gf_vic_bad_lines_enabled(vic);
    gf_vic_run_vertical_edges(vic);
    const bool bad = gf_vic_is_bad_line(vic);
    vic->idle = vic->idle && !bad;
    gf_vic_begin_whole_line(c64, bad);
    if (vic->bad_lines_enabled) {
        count = GF_MIN(count, ((vic->registers[VIC_CONTROL_Y] - vic->line - 1) & VIC_SCROLL) + 1);
    }
    if (!vic->idle) {
        return GF_MIN(count, VIC_BAND_LINES - vic->row_line);
    }
    return vic->vertical_border ? count : GF_MIN(count, VIC_BAND_LINES);
}

/* Returns the bits that any of the lines has. */
static uint64_t take_cell(gf_vic_band *band, int column, const uint8_t *graphics) {
    uint64_t bits;
    memcpy(&bits, graphics, sizeof bits);
    memcpy(band->graphics[column], &bits, sizeof bits);
    return bits;
}

bool gf_vic_fetch_band(const gf_c64_state *c64, gf_vic_band *band, int first, int end) {
    static const uint8_t nothing[GF_C64_COLUMNS];
    const gf_vic *vic = &c64->vic;
    const unsigned control = vic->registers[VIC_CONTROL_Y];
    uint64_t bits = 0;
    band->codes = vic->idle ? nothing : vic->codes;
    band->colours = vic->idle ? nothing : vic->colours;
    band->first = vic->idle ? 0 : vic->row_line;
    if (vic->idle) {
        bits = *gf_vic_memory(c64, gf_vic_address_mask(control));
        memset(band->graphics, (uint8_t)bits, sizeof band->graphics);
    } else if (control & VIC_BMM) {
        for (int column = first; column < end; column++) {
            const unsigned address = gf_vic_graphics_address(vic, control, column) & ~7U;
            bits |= take_cell(band, column, gf_vic_memory(c64, address));
        }
    } else {
        const uint8_t *font = gf_vic_font(c64);
        const size_t code_mask = gf_vic_code_mask(control);
        GF_UNROLLED
        for (int column = first; column < end; column++) {
            bits |= take_cell(band, column, font + (vic->codes[column] & code_mask) * 8);
        }
    }
    return bits != 0;
}

void gf_vic_end_band(gf_vic *vic, int lines) {
    if (!vic->idle) {
        vic->idle = vic->row_line + lines == VIC_BAND_LINES;
        vic->row_line = (uint8_t)(vic->row_line + lines - vic->idle);
        vic->row_start = (vic->row_start + (vic->idle ? GF_C64_COLUMNS : 0)) & VIC_MATRIX_MASK;
    }
    vic->time += (uint64_t)(lines * vic->line_cycles);
    vic->line += lines;
    vic->bad_lines_enabled &= vic->line <= VIC_LAST_BAD_LINE;
    if (vic->line == vic->lines) {
        vic->line = 0;
        vic->row_start = 0;
    }
}
