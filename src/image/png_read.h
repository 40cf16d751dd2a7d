/* PNGs of any encoding, as the colours that they use and an index into those for each pixel. */
#ifndef GF_IMAGE_PNG_READ_H
#define GF_IMAGE_PNG_READ_H

#include "machine/picture.h"

#include <goldframe/error.h>

#include <stddef.h>

/* Free its picture. */
typedef struct gf_image {
    gf_picture picture; /* indices into `colours` */
    gf_palette colours; /* each is used, and none is there twice */
} gf_image;

bool gf_png_detect(const void *bytes, size_t size);
/* Takes the stored values: a gamma or colour profile is ignored. Refuses transparency, and more
 * than 256 colours, which is a blurred or filtered picture. */
bool gf_png_read(gf_image *image, const void *bytes, size_t size, gf_error *error);

#endif
