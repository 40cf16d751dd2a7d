/* Bad lines, the video counter and the line buffer: from memory to a line's cells. */
#ifndef GF_C64_DISPLAY_FETCH_H
#define GF_C64_DISPLAY_FETCH_H

#include "c64/state.h"

enum { VIC_MATRIX_MASK = 0x3FF };

static inline bool gf_vic_bad_lines_enabled(const gf_vic *vic) {
    return vic->bad_lines_enabled ||
           (vic->line == VIC_FIRST_BAD_LINE && vic->registers[VIC_CONTROL_Y] & VIC_DEN);
}

static inline bool gf_vic_is_bad_line(const gf_vic *vic) {
    return ((vic->line ^ vic->registers[VIC_CONTROL_Y]) & VIC_SCROLL) == 0 &&
           gf_vic_bad_lines_enabled(vic);
}

/* The start of the first later line that may be a bad line. */
static inline uint64_t gf_vic_next_bad_line(const gf_vic *vic) {
    int ahead = ((vic->registers[VIC_CONTROL_Y] - vic->line - 1) & VIC_SCROLL) + 1;
    if (!gf_vic_bad_lines_enabled(vic) || vic->line + ahead > VIC_LAST_BAD_LINE) {
        ahead = (vic->line < VIC_FIRST_BAD_LINE ? 0 : vic->lines) + VIC_FIRST_BAD_LINE - vic->line;
    }
    return gf_vic_line_start(vic) + (uint64_t)(ahead * vic->line_cycles);
}

static inline unsigned gf_vic_address_mask(unsigned control) {
    return control & VIC_ECM ? 0x39FF : 0x3FFF;
}

static inline unsigned gf_vic_graphics_address(const gf_vic *vic, unsigned control, int column) {
    const unsigned memory = vic->registers[VIC_MEMORY];
    const unsigned cell = (unsigned)(vic->row_start + column) & VIC_MATRIX_MASK;
    const unsigned shape = control & VIC_BMM
                               ? (memory & 8) << 10 | cell << 3
                               : (memory & 0x0E) << 10 | (unsigned)vic->codes[column] << 3;
    return (shape | vic->row_line) & gf_vic_address_mask(control);
}

static inline const uint8_t *gf_vic_font(const gf_c64_state *c64) {
    return gf_vic_memory(c64, (c64->vic.registers[VIC_MEMORY] & 0x0EU) << 10);
}

static inline size_t gf_vic_code_mask(unsigned control) {
    return control & VIC_ECM ? 0x3F : 0xFF;
}

/* Runs cycles from to to - 1. Leaving the idle state and a change of mode each need a cycle of
 * their own. */
void gf_vic_run_display(gf_c64_state *c64, bool bad, int from, int to);
/* Fills the line buffer from that row of the screen. */
void gf_vic_fetch_row(gf_c64_state *c64, int row);

/* The same as gf_vic_run_display for a whole line, in parts, so that only the columns that matter
 * need be fetched. */
void gf_vic_begin_whole_line(gf_c64_state *c64, bool bad);
void gf_vic_fill_whole_line(gf_c64_state *c64);
/* False, with the cells left unfinished, if columns first to end - 1 are empty. */
bool gf_vic_fill_under_sprites(gf_c64_state *c64, int first, int end);
void gf_vic_end_whole_line(gf_vic *vic, bool bad);

/* The sequencer has been given that column of the line buffer, or nothing if the chip is idle. */
static inline void gf_vic_hold(gf_vic *vic, bool idle, int column) {
    vic->held = (gf_vic_held){idle ? 0 : vic->codes[column], idle ? 0 : vic->colours[column],
                              vic->registers[VIC_CONTROL_X] & VIC_SCROLL};
}

/* A line shows the last cell of the one before, up to its own first. */
static inline void gf_vic_carry_cell_over(gf_vic *vic) {
    vic->cells.code[0] = vic->held.code;
    vic->cells.colour[0] = vic->held.colour;
}

#endif
