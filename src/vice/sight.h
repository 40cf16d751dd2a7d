/* All that makes the picture and the sound between two ticks, as bytes in a fixed order. Where a
 * font or a shape lies does not matter, since a compiler may put it anywhere. */
#ifndef GF_VICE_SIGHT_H
#define GF_VICE_SIGHT_H

#include "vice/driver.h"

enum { GF_SHAPE_SIZE = 63, GF_GLYPH_SIZE = 8 };

/* Where each part begins. */
enum {
    GF_SIGHT_CODES = 0,
    GF_SIGHT_COLOURS = GF_SIGHT_CODES + GF_C64_CELLS,
    GF_SIGHT_REGISTERS = GF_SIGHT_COLOURS + GF_C64_CELLS, /* those of a gf_screen */
    GF_SIGHT_GLYPHS =
        GF_SIGHT_REGISTERS + GF_SCREEN_MAX_REGISTERS, /* of each cell, or its bitmap */
    GF_SIGHT_SHAPES = GF_SIGHT_GLYPHS + GF_C64_CELLS * GF_GLYPH_SIZE, /* zeros if it is off */
    GF_SIGHT_SID = GF_SIGHT_SHAPES + GF_C64_SPRITES * GF_SHAPE_SIZE,
    GF_SIGHT_NOTES = GF_SIGHT_SID + GF_SID_REGISTERS,
    GF_SIGHT_SIZE = GF_SIGHT_NOTES + GF_SID_VOICES,
};

typedef struct gf_sight {
    uint8_t bytes[GF_SIGHT_SIZE];
    uint8_t pointers[GF_C64_SPRITES];
} gf_sight;

/* Fills the screen too. */
void gf_sight_from(gf_sight *sight, gf_screen *screen, const gf_c64_memories *memories,
                   const uint8_t *chargen, const gf_heard *heard);

uint16_t gf_pointer_address(const gf_c64_memories *memories, unsigned sprite);
/* As the CPU would store to it, for a byte of a glyph or a shape. */
uint16_t gf_sight_address(const gf_c64_memories *memories, unsigned index);

#endif
