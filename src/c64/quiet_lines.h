/* On lines that nobody draws the display leaves little behind, so they are jumped over. */
#ifndef GF_C64_QUIET_LINES_H
#define GF_C64_QUIET_LINES_H

#include "c64/state.h"

/* From the start of a line whose side border is closed, moves the display on by whole lines. */
void gf_vic_skip_quiet_lines(gf_c64_state *c64, uint64_t count);

/* The same in steps. A band is lines that are all idle or all of one text row, and on one side of
 * the vertical border. This does what the first of them begins with, and returns how many there
 * are, from 1 to `most`. */
int gf_vic_begin_band(gf_c64_state *c64, int most);
void gf_vic_end_band(gf_vic *vic, int count);

#endif
