/* Sprites on the line: their colours, priority and collisions. */
#ifndef GF_C64_SPRITE_PIXELS_H
#define GF_C64_SPRITE_PIXELS_H

#include "c64/state.h"

/* Notes the span's collisions, and paints over its graphics if the line is being drawn. */
void gf_vic_paint_sprites(gf_vic *vic, uint8_t *line, int from, int to);

void gf_vic_note_sprite_hit(gf_vic *vic, int one, int other);
/* One that does not depend on the CPU's bus. */
void gf_vic_note_graphics_hit(gf_vic *vic, int n);

/* The sprites for which a further collision with the graphics would change nothing. */
static inline unsigned gf_vic_sure_graphics_hits(const gf_vic *vic) {
    return vic->registers[VIC_GRAPHICS_HITS] & ~(unsigned)vic->unsure_hits;
}

#endif
