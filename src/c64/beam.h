/* The VIC-II's way down the screen: bad lines, fetches and borders. */
#ifndef GF_C64_BEAM_H
#define GF_C64_BEAM_H

#include "c64/state.h"

/* Runs the chip up to the CPU's clock. */
void gf_vic_catch_up(gf_c64_state *c64);
/* To be called after a register has changed. */
void gf_vic_plan_fetch(gf_c64_state *c64);

bool gf_vic_has_sprites(const gf_vic *vic);
bool gf_vic_is_bad_line(const gf_vic *vic);
/* The start of the first later line that may be a bad line. */
uint64_t gf_vic_next_bad_line(const gf_vic *vic);
/* `by_direction`: the store was to $DD02 and not $DD00. */
void gf_vic_set_bank(gf_vic *vic, uint16_t bank, bool by_direction);

#endif
