/* All that makes the picture and the sound between two ticks, as bytes in a fixed order. Where a
 * font or a shape lies does not matter, since a compiler may put it anywhere. */
#ifndef GF_VICE_SIGHT_H
#define GF_VICE_SIGHT_H

#include "vice/driver.h"
#include "vice/splits.h"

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
    /* From here the codes, glyphs and shapes come again, for what splits took from elsewhere. */
    GF_SIGHT_SPLIT = GF_SIGHT_NOTES + GF_SID_VOICES,
    GF_SIGHT_SIZE = GF_SIGHT_SPLIT + GF_SIGHT_SID,
};

typedef struct gf_sight {
    uint8_t bytes[GF_SIGHT_SIZE];
} gf_sight;

/* Up to GF_SIGHT_SPLIT. Fills the screen too. */
void gf_sight_from(gf_sight *sight, gf_screen *screen, const gf_c64_memories *memories,
                   const uint8_t *chargen, const gf_heard *heard);
/* The rest. */
void gf_sight_add_splits(gf_sight *sight, const gf_splits *splits, const uint8_t *ram,
                         const uint8_t *chargen);

/* For a byte of that rest. */
gf_c64_source gf_split_source(const gf_splits *splits, unsigned index);
uint16_t gf_pointer_address(gf_c64_source source, unsigned sprite);
/* As the CPU would store to it, for a code or a byte of a glyph or a shape. */
uint16_t gf_sight_address(const uint8_t *ram, gf_c64_source source, unsigned index);

#endif
