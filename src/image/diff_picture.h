/* The picture of a mismatch: expected, actual, and where they differ, side by side. */
#ifndef GF_IMAGE_DIFF_PICTURE_H
#define GF_IMAGE_DIFF_PICTURE_H

#include "base/buffer.h"
#include "machine/picture.h"

/* Appends a PNG; a failure sets its `failed`. The pictures have one size and share the palette; an
 * index past its end is drawn as a difference. The third panel lights the pixels that are not 0 in
 * `marks`, or, if that is NULL, those that differ. */
void gf_diff_picture_write(const gf_picture *expected, const gf_picture *actual,
                           const gf_picture *marks, const gf_palette *palette, gf_buffer *png);

#endif
