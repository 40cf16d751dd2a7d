/* The display modes: from a line's cells to colours, eight pixels at a time. */
#ifndef GF_C64_GRAPHICS_H
#define GF_C64_GRAPHICS_H

#include "c64/bands.h"

#include <string.h>

/* The bits ECM, BMM and MCM. The other three combinations are invalid and show black. */
typedef enum gf_vic_mode {
    VIC_TEXT,
    VIC_MULTICOLOUR_TEXT,
    VIC_BITMAP,
    VIC_MULTICOLOUR_BITMAP,
    VIC_EXTENDED_TEXT
} gf_vic_mode;

static inline gf_vic_mode gf_vic_mode_of(const gf_vic *vic) {
    return (gf_vic_mode)(((vic->registers[VIC_CONTROL_Y] & (VIC_ECM | VIC_BMM)) |
                          (vic->registers[VIC_CONTROL_X] & VIC_MCM)) >>
                         4);
}

/* Index 1 is column 0. */
static inline int gf_vic_cell_x(const gf_vic_cells *cells, int index) {
    return VIC_TEXT_X + 8 * (index - 1) + cells->scroll[index];
}

/* Guess 0 takes a colour from the CPU's bus for multicolour, and guess 1 for hires. */
static inline unsigned gf_vic_guess(unsigned colour, int guess) {
    return guess != 0 && colour == VIC_BUS_COLOUR ? colour & ~8U : colour;
}

/* The pixels that sprites can hit or hide behind, in up to eight of a cell's bytes. */
static inline uint64_t gf_vic_foreground_bits(gf_vic_mode mode, unsigned colour,
                                              uint64_t graphics) {
    const bool in_pairs = mode & VIC_MULTICOLOUR_TEXT && (mode & VIC_BITMAP || colour & 8);
    const uint64_t high_bits = graphics & UINT64_C(0xAAAAAAAAAAAAAAAA);
    return in_pairs ? high_bits | high_bits >> 1 : graphics;
}

/* May also spoil pixels after the span. */
void gf_vic_paint_graphics(gf_vic *vic, int from, int to);
/* Paints the 40 columns of a line with one XSCROLL and no colour from the bus. */
void gf_vic_paint_even_cells(const gf_vic *vic, uint8_t *line);
/* The same for each line of a band, a cell at a time. */
void gf_vic_paint_band(const gf_vic *vic, const gf_vic_band *band,
                       uint8_t pixels[][GF_RASTER_MAX_WIDTH]);
/* Which of `count` pixels from `x` on are foreground for sprites; bit 63 is the first. */
uint64_t gf_vic_foreground(const gf_vic *vic, int x, int count, int guess);

/* Eight pixels are handled as one word, a byte each, in memory order. */
extern const uint8_t gf_vic_bit_masks[256][8];

static inline uint64_t gf_eight_of(unsigned colour) {
    return colour * UINT64_C(0x0101010101010101);
}

static inline uint64_t gf_eight_of_register(const gf_vic *vic, int index) {
    return gf_eight_of(vic->registers[index] & 15U);
}

/* Takes `ink` where `bits` has a 1, bit 7 first, and `paper` elsewhere. */
static inline uint64_t gf_eight_mixed(unsigned bits, uint64_t ink, uint64_t paper) {
    uint64_t mask;
    memcpy(&mask, gf_vic_bit_masks[bits & 0xFF], sizeof mask);
    return paper ^ ((paper ^ ink) & mask);
}

#endif
