/* On lines that nobody draws the display leaves little behind, so they are jumped over. */
#ifndef GF_C64_QUIET_LINES_H
#define GF_C64_QUIET_LINES_H

#include "c64/state.h"

/* From the start of a line whose side border is closed, moves the display on by whole lines. */
void gf_vic_skip_quiet_lines(gf_c64_state *c64, uint64_t count);

#endif
