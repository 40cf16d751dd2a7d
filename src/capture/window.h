/* Where the display window is in a picture at scale 1, and how much around it the machine drew. */
#ifndef GF_CAPTURE_WINDOW_H
#define GF_CAPTURE_WINDOW_H

#include "capture/edges.h"
#include "machine/machine.h"

/* The picture's pixel at the window's top left corner. */
typedef struct gf_point {
    int x, y;
} gf_point;

enum { GF_UNPLACED = -1 };

/* A region's smallest view, which every screenshot must hold, and its largest. */
const gf_view *gf_window_view(const gf_region *region);
const gf_view *gf_widest_view(const gf_region *region);
/* The view that has this size, or NULL. */
const gf_view *gf_view_of_size(const gf_region *region, int width, int height);

/* Where the border's edges put the window. An axis on which they do not show is GF_UNPLACED. */
gf_point gf_window_by_border(const gf_picture *picture, const gf_view *window);
/* The place nearest to the middle that holds all that the picture shows, if one does. */
gf_point gf_window_in_middle(const gf_picture *picture, const gf_view *window);

/* The part of the picture that lies on the raster, without plain bars around the screen. */
gf_box gf_screen_box(const gf_picture *picture, const gf_region *region, gf_point place);
/* Finds a pixel outside `screen` that is neither part of a plain bar nor more of the border. */
bool gf_find_outsider(const gf_picture *picture, gf_box screen, gf_point *found);

#endif
