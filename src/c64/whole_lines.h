/* The usual line: no store falls on it, and its side borders are closed. It is fetched in one go
 * and painted straight into the probe's raster. */
#ifndef GF_C64_WHOLE_LINES_H
#define GF_C64_WHOLE_LINES_H

#include "c64/state.h"

/* At the start of a line on which the chip is settled. */
static inline bool gf_vic_is_usual_line(const gf_vic *vic) {
    return vic->border && vic->painted == 0 && !vic->has_bus_colours;
}

/* Does all but move the beam on. */
void gf_vic_run_whole_line(gf_c64_state *c64, bool bad);
/* Finishes lines in the probe's raster, from the beam's on, by painting their borders. */
void gf_vic_frame_whole_lines(const gf_c64_state *c64, int count);

#endif
