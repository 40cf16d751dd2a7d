/* The pixels of a PNG, BMP or GIF. The only place that knows stb_image. */
#ifndef GF_IMAGE_DECODE_H
#define GF_IMAGE_DECODE_H

#include <goldframe/error.h>

#include <stddef.h>
#include <stdint.h>

enum { GF_RGBA_SIZE = 4 };

typedef struct gf_rgba {
    int width, height;
    uint8_t *pixels; /* free them */
    bool is_picture; /* by its signature, even if it could not be decoded */
} gf_rgba;

/* Takes the stored values: a gamma or colour profile is ignored. Of an animation it takes the first
 * picture. After a failure there is nothing to free. */
bool gf_decode(gf_rgba *rgba, const uint8_t *bytes, size_t size, gf_error *error);

#endif
