/* Pictures as a GIF animation that loops, at the speed at which they were shown. */
#ifndef GF_IMAGE_GIF_WRITE_H
#define GF_IMAGE_GIF_WRITE_H

#include "base/buffer.h"
#include "machine/picture.h"

typedef struct gf_animation gf_animation;

/* NULL if memory is short. */
gf_animation *gf_animation_new(int width, int height, const gf_palette *palette,
                               uint32_t cycles_per_second);
/* Shows the picture from that cycle on, which is no earlier than the one before. A GIF cannot play
 * more than 50 pictures a second, so any more are left out. */
void gf_animation_add(gf_animation *animation, const gf_picture *picture, uint64_t time);
/* Appends the file, and frees the animation. The last picture lasts as long as the one before it.
 * A failure at any step sets the buffer's `failed`. */
void gf_animation_finish(gf_animation *animation, gf_buffer *gif);
void gf_animation_free(gf_animation *animation);

#endif
