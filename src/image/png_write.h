/* Pictures as indexed PNGs, whose indices are the machine's colours. */
#ifndef GF_IMAGE_PNG_WRITE_H
#define GF_IMAGE_PNG_WRITE_H

#include "base/buffer.h"
#include "machine/picture.h"

/* A failure sets the buffer's `failed`. */
void gf_png_write(const gf_picture *picture, const gf_palette *palette, gf_buffer *png);
bool gf_png_save(const char *path, const gf_picture *picture, const gf_palette *palette,
                 gf_error *error);

#endif
