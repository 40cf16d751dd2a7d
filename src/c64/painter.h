/* Turns what the beam has fetched into pixels: graphics, then sprites, then the border. */
#ifndef GF_C64_PAINTER_H
#define GF_C64_PAINTER_H

#include "c64/state.h"

/* Paints up to `delay` (0 to 8) pixels past the beam, with the registers as they are. */
void gf_vic_paint(gf_c64_state *c64, int delay);
/* Paints the rest of the line and hands it to the probe. */
void gf_vic_finish_line(gf_c64_state *c64);

#endif
