/* Sprites on the line: their colours, priority and collisions. */
#ifndef GF_C64_SPRITE_PIXELS_H
#define GF_C64_SPRITE_PIXELS_H

#include "c64/state.h"

/* Notes the span's collisions, and paints over its graphics if the line is being drawn. */
void gf_vic_paint_sprites(gf_vic *vic, uint8_t *line, int from, int to);

#endif
