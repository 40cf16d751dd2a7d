/* Reads the colours of a palette that is not known. */
#ifndef GF_CAPTURE_COLOURS_INFER_H
#define GF_CAPTURE_COLOURS_INFER_H

#include "capture/colour_match.h"

/* The last resort of gf_colours_match: the readings that bring the colours closest, as a whole, to
 * some C64 palette. Tests name a palette to do without. */
bool gf_colours_infer(gf_colour_match *match, const gf_palette *used, const char *without,
                      gf_error *error);

#endif
