/* The display modes: from a line's cells to colours, eight pixels at a time. */
#ifndef GF_C64_GRAPHICS_H
#define GF_C64_GRAPHICS_H

#include "c64/state.h"

#include <string.h>

/* Paints a span that lies within the 40 columns. */
void gf_vic_paint_graphics(gf_vic *vic, int from, int to);
/* Which of the 64 pixels from `x` on count as foreground for sprites; bit 63 is the first. */
uint64_t gf_vic_foreground(const gf_vic *vic, int x);

/* Eight pixels are handled as one word, a byte each, in memory order. */
extern const uint8_t gf_vic_bit_masks[256][8];

static inline uint64_t gf_eight_of(unsigned colour) {
    return (colour & 15) * UINT64_C(0x0101010101010101);
}

/* Takes `ink` where `bits` has a 1, bit 7 first, and `paper` elsewhere. */
static inline uint64_t gf_eight_mixed(unsigned bits, uint64_t ink, uint64_t paper) {
    uint64_t mask;
    memcpy(&mask, gf_vic_bit_masks[bits & 0xFF], sizeof mask);
    return paper ^ ((paper ^ ink) & mask);
}

#endif
