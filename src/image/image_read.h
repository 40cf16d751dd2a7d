/* A PNG, BMP or GIF, as the colours that it uses and an index into those for each pixel. */
#ifndef GF_IMAGE_IMAGE_READ_H
#define GF_IMAGE_IMAGE_READ_H

#include "machine/picture.h"

#include <goldframe/error.h>

#include <stddef.h>

/* Free its picture. */
typedef struct gf_decoded {
    gf_picture picture; /* indices into `colours` */
    gf_palette colours; /* each is used, and none is there twice */
    bool is_picture;    /* after a failure: whether the file is meant to be one */
} gf_decoded;

/* Refuses transparency, and more than 256 colours, which is a blurred or filtered picture. */
bool gf_image_read(gf_decoded *image, const void *bytes, size_t size, gf_error *error);

#endif
