/* Many lines with no store in one step: the display in bands, and the sprites in runs. */
#ifndef GF_C64_JUMPS_H
#define GF_C64_JUMPS_H

#include "c64/state.h"

/* From the start of a usual line, moves on by up to `most` lines, and draws them if that one is
 * drawn. False if it could not. gf_vic_plan_runs says how near a store may come. */
bool gf_vic_jump(gf_c64_state *c64, int most);

#endif
