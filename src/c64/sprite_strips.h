/* From a sprite's row to its pixels on the line, as 64-bit masks. */
#ifndef GF_C64_SPRITE_STRIPS_H
#define GF_C64_SPRITE_STRIPS_H

#include "c64/state.h"

/* Where on the line the sprite starts, or VIC_NOWHERE. */
int gf_vic_sprite_x(const gf_vic *vic, int n);
/* Whether a sprite at `x` shows each row whole, and on the line for which it was fetched. */
bool gf_vic_is_clear_of_fetches(const gf_vic *vic, int n, int x, int width);
/* Of a row's 24 bits. */
uint64_t gf_vic_opaque_pixels(uint32_t row, bool multicolour, bool expanded);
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

/* The mask's first `count` pixels, for any count. */
static inline uint64_t gf_first_pixels(int count) {
    if (count <= 0) {
        return 0;
    }
    return count < 64 ? ~(UINT64_MAX >> count) : UINT64_MAX;
}

#endif
