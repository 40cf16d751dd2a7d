/* When sprites start and stop, and the fetching of their rows. */
#ifndef GF_C64_SPRITE_FETCH_H
#define GF_C64_SPRITE_FETCH_H

#include "c64/state.h"

enum { VIC_SPRITE_ADVANCE_CYCLE = 15 };

/* Runs cycles from to to - 1 of the current line. */
void gf_vic_run_sprite_fetches(gf_c64_state *c64, int from, int to);
/* The enabled sprites whose Y is this line and that are not being fetched yet. */
uint8_t gf_vic_sprites_starting(const gf_vic *vic);

#endif
