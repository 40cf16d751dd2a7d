/* While nothing is stored, a sprite shows its 21 rows on consecutive lines: a run. On lines that
 * nobody draws, runs leave behind only their collisions and how far each has come, so both are
 * worked out from the shapes in memory and the lines are jumped over. */
#ifndef GF_C64_SPRITE_RUNS_H
#define GF_C64_SPRITE_RUNS_H

#include "c64/state.h"

/* From the start of a line, moves on by up to `available` whole lines. False if it could not.
 *
 * A sprite's row is fetched across the end of the line before. So nothing may have been stored
 * since that line's last character, and nothing may be until a further line has run. */
bool gf_vic_skip_sprite_runs(gf_c64_state *c64, int available);

#endif
