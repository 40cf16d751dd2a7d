/* Where a picture's colour changes, which tells its scale and where its border ends. */
#ifndef GF_CAPTURE_EDGES_H
#define GF_CAPTURE_EDGES_H

#include "base/limits.h"
#include "machine/picture.h"

typedef struct gf_box {
    int x, y, width, height;
} gf_box;

/* Along one axis, how many pixels differ from the one before them. */
typedef struct gf_edges {
    int length;
    uint16_t at[GF_MAX_PICTURE_SIDE + 1]; /* 0 at both ends */
} gf_edges;

/* Between columns, and between rows. */
void gf_edges_across(gf_edges *edges, const gf_picture *picture);
void gf_edges_down(gf_edges *edges, const gf_picture *picture);

/* The least box that leaves out only pixels of the corner's colour. It may be empty. */
gf_box gf_content_box(const gf_picture *picture);
/* What lies in both; its width or height may be 0 or less. */
gf_box gf_box_overlap(gf_box one, gf_box other);

#endif
