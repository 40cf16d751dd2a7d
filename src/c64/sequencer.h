/* The graphics sequencer, a pixel at a time. A change of mode reaches its parts on different
 * pixels, so the two cycles after one are worked out here and laid over the spans of graphics.c. */
#ifndef GF_C64_SEQUENCER_H
#define GF_C64_SEQUENCER_H

#include "c64/graphics.h"

/* After a store that changed the mode from `before`. The line must be painted up to the beam. */
void gf_vic_change_mode(gf_vic *vic, gf_vic_mode before);
/* After each cycle while vic->steps lasts. The same holds. */
void gf_vic_step_on(gf_vic *vic);
/* Paints the part of the latest step that lies in the span. */
void gf_vic_paint_step(gf_vic *vic, int from, int to);

#endif
