/* Lines that nobody draws and that have no sprites leave little behind, so they are jumped over. */
#ifndef GF_C64_QUIET_LINES_H
#define GF_C64_QUIET_LINES_H

#include "c64/state.h"

/* From the start of a line, moves on by up to `available` whole lines. False if it could not. */
bool gf_vic_skip_quiet_lines(gf_c64_state *c64, uint64_t available);

#endif
