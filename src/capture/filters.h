/* Recognises what an emulator's display, or an editor, has done to a picture. */
#ifndef GF_CAPTURE_FILTERS_H
#define GF_CAPTURE_FILTERS_H

#include "capture/colour_match.h"
#include "capture/edges.h"
#include "image/image_read.h"

/* `known` tells the colours that are a palette's own; it may be NULL. */
bool gf_looks_blurred(const gf_decoded *image, const gf_reading *known);
/* Whether the same one of every few rows is darker, with up to `most_rows` rows to a line. */
bool gf_has_scanlines(const gf_decoded *image, int most_rows);
/* The factor, between `least` and `most` and not a whole one, by which these edges were spread out
 * without blurring. 0 if they show none. */
double gf_uneven_factor(const gf_edges *edges, int least, double most);

#endif
