/* GTIA: turns the bits that ANTIC fetched for a line into colours. */
#ifndef GF_ATARI_GTIA_H
#define GF_ATARI_GTIA_H

#include "atari/list.h"
#include "machine/machine.h"

/* A raster pixel is half a colour clock. */
enum { GF_ATARI_RASTER_WIDTH = 456, GF_GTIA_COLOURS = 9, GF_GTIA_MODE_BITS = 0xC0 };

typedef struct gf_gtia {
    uint8_t colours[GF_GTIA_COLOURS]; /* COLPM0 to COLBK */
    uint8_t prior;
} gf_gtia;

/* All that decides how a line looks. */
typedef struct gf_gtia_line {
    gf_gtia registers;
    uint8_t count;
    uint8_t bits[GF_ANTIC_MAX_BYTES];
} gf_gtia_line;

void gf_gtia_draw(const gf_gtia_line *line, uint8_t pixels[GF_ATARI_RASTER_WIDTH]);
void gf_gtia_palette(const gf_region *region, gf_palette *palette);

#endif
