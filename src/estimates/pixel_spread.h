/* The colours that each pixel of a C64's picture takes in several runs. */
#ifndef GF_ESTIMATES_PIXEL_SPREAD_H
#define GF_ESTIMATES_PIXEL_SPREAD_H

#include "run/still.h"

#include <goldframe/c64_names.h>

typedef struct gf_pixel_spread {
    const gf_view *view; /* the part that counts; NULL for the usual one */
    bool any;
    /* A bit for each colour that a pixel in doubt may have; 0 for one that is sure. */
    uint16_t colours[GF_RASTER_MAX_LINES][GF_RASTER_MAX_WIDTH];
    bool on_line[GF_RASTER_MAX_LINES], in_cell[GF_C64_CELLS];
    /* A cell that shows three different things is a reading of the time, and may show a fourth. */
    uint64_t second_look[GF_C64_CELLS];
    bool has_third_look[GF_C64_CELLS];

    long count;
    int cells;
} gf_pixel_spread;

void gf_pixel_spread_clear(gf_pixel_spread *spread);
void gf_pixel_spread_add(gf_pixel_spread *spread, const gf_still *usual, const gf_raster *other);
/* After the last run, and before the colours or the counts are read. */
void gf_pixel_spread_finish(gf_pixel_spread *spread, const gf_still *usual);
/* The cells that are sure, and show anything but the screen's commonest colour. */
int gf_pixel_spread_telling_cells(const gf_pixel_spread *spread, const gf_still *usual);

#endif
