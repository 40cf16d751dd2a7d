/* Where each part of the window goes. The canvas is the window, divided by a whole number. */
#ifndef GF_PREVIEW_LAYOUT_H
#define GF_PREVIEW_LAYOUT_H

#include "machine/machine.h"

enum { GF_MARGIN = 8, GF_LETTER = 8, GF_TEXT_LINE = 17 };

typedef struct gf_box {
    int x, y, width, height;
} gf_box;

/* A part that is turned off or does not fit has no width. */
typedef struct gf_layout {
    const gf_region *region;
    int scale; /* of the picture: always whole, so that it stays sharp */
    gf_box picture, bars, legend, graph, status;
} gf_layout;

gf_layout gf_layout_fit(const gf_region *region, int width, int height, bool with_bars);
/* The canvas that holds every part with the picture at this scale. */
gf_box gf_layout_size(const gf_region *region, int scale);
/* The smallest that holds the picture and the status lines. */
gf_box gf_layout_least_size(const gf_region *region);
/* How many of the window's pixels each way make one of the canvas. */
int gf_layout_zoom(const gf_region *region, int width, int height);

/* The strip of the bars for a raster line, which is level with that line of the picture. */
gf_box gf_layout_line(const gf_layout *layout, unsigned line);
/* The part of the picture that a cell covers; no width if it is outside. */
gf_box gf_layout_cell(const gf_layout *layout, const gf_screen *screen, int row, int column);
bool gf_box_holds(gf_box box, int x, int y);

#endif
