/* From a sprite's row to its pixels on the line, as 64-bit masks. */
#ifndef GF_C64_SPRITE_STRIPS_H
#define GF_C64_SPRITE_STRIPS_H

#include "c64/state.h"

/* Where on the line the sprite starts, or VIC_NOWHERE. */
int gf_vic_sprite_x(const gf_vic *vic, int n);
/* Where a strip that starts in the window would freeze, or run over into the next line. */
int gf_vic_strip_limit(const gf_vic *vic, int n);
/* Starts the sprites whose X lies in the span. A sprite has one strip at a time, so this may stop
 * short; it returns how far it came. */
int gf_vic_start_strips(gf_vic *vic, int from, int to);
/* For a whole line that is not drawn, and on which no sprite can newly meet the graphics: if none
 * can newly meet another either, uses up their rows without making strips, and returns true. */
bool gf_vic_pass_lone_strips(gf_vic *vic);
/* At the end of a line. */
void gf_vic_carry_strips_over(gf_vic *vic);
/* Before a store to VIC_MULTICOLOUR or VIC_EXPAND_X, which acts where the painter has come to. */
void gf_vic_change_strips(gf_vic *vic, unsigned index, uint8_t value);

/* A row's 24 bits, each over the pixels that it colours. Only multicolour has low bits. */
static inline uint32_t gf_vic_low_bits(uint32_t row) {
    return (row & 0x555555) * 3;
}

static inline uint32_t gf_vic_high_bits(uint32_t row, bool multicolour) {
    return multicolour ? gf_vic_low_bits(row >> 1) : row;
}

/* Those 24 bits as a mask of pixels, with each twice if `expanded`. */
static inline uint64_t gf_vic_plane(uint64_t bits, bool expanded) {
    if (!expanded) {
        return bits << 40;
    }
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    bits = (bits | bits << 1) & UINT64_C(0x5555555555555555);
    return (bits | bits << 1) << 16;
}

/* The mask's first `count` pixels, for any count. */
static inline uint64_t gf_first_pixels(int count) {
    if (count <= 0) {
        return 0;
    }
    return count < 64 ? ~(UINT64_MAX >> count) : UINT64_MAX;
}

#endif
