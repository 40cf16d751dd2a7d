/* What a run would show if its screen held other cells. */
#ifndef GF_VERIFY_REDRAW_H
#define GF_VERIFY_REDRAW_H

#include "run/run.h"

/* Stores the cells of `cells` into a copy of the run, and draws that while only its interrupts run.
 * False if memory is short. */
bool gf_redraw(const gf_run *run, const gf_screen *cells, gf_raster *raster);

#endif
