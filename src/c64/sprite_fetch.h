/* When sprites start and stop, and the fetching of their rows. */
#ifndef GF_C64_SPRITE_FETCH_H
#define GF_C64_SPRITE_FETCH_H

#include "c64/state.h"

/* Runs cycles from to to - 1 of the current line. */
void gf_vic_run_sprite_fetches(gf_c64_state *c64, int from, int to);
/* The enabled sprites whose Y is this line and that are not being fetched yet. */
uint8_t gf_vic_sprites_starting(const gf_vic *vic);
/* The start of the first line, this one included, on which an enabled sprite has its Y. */
uint64_t gf_vic_next_sprite_line(const gf_vic *vic);
/* For this many lines, this one included, no sprite that is being fetched ends. */
int gf_vic_steady_lines(const gf_vic *vic);
/* For a jump to the start of a line: that line shows this row of the sprite, and the next does too
 * if it `repeats`. Row 21 means that the sprite has ended. */
void gf_vic_move_sprite_to(gf_vic *vic, int n, int row, bool repeats);
/* After that, does the fetches with which the line before ended. */
void gf_vic_refetch_rows(gf_c64_state *c64);
/* Before a store to VIC_EXPAND_Y. */
void gf_vic_set_expand_y(gf_vic *vic, uint8_t value);

/* In its turn, a sprite that is off loads the byte at $3FFF between two from the chip's data pins.
 * Those are $FF unless the CPU is using a register just then. The row shows if the sprite starts
 * with an X that comes before its first real fetch. */
void gf_vic_note_access(gf_vic *vic, uint8_t value, bool is_store);
void gf_vic_note_idle_byte(gf_vic *vic, uint8_t value);

static inline void gf_vic_watch_idle_byte(gf_c64_state *c64) {
    const uint8_t value = c64->ram[c64->vic.bank | 0x3FFF];
    if (value != c64->vic.idle_byte) {
        gf_vic_note_idle_byte(&c64->vic, value);
    }
}

#endif
