/* The blocks of a scaled picture, each of which is one pixel of the machine. */
#ifndef GF_CAPTURE_GRID_H
#define GF_CAPTURE_GRID_H

#include "image/image_read.h"
#include "machine/machine.h"

typedef struct gf_grid_axis {
    int scale;
    int origin; /* of the first block: 0, or less if the picture starts within it */
    int count;  /* of blocks, with those that are cut */
} gf_grid_axis;

typedef struct gf_grid {
    gf_grid_axis across, down;
} gf_grid;

/* The grid of a picture that is one of the machine's views at a whole scale, if it may be. */
bool gf_grid_by_size(gf_grid *grid, const gf_machine *machine, const gf_picture *picture);
/* The grid that the picture's edges lie on. Refuses a picture that is too small to hold the
 * display window, or too large to be a screenshot alone. If `wary`, also one that looks filtered.
 */
bool gf_grid_by_edges(gf_grid *grid, const gf_machine *machine, const gf_decoded *image, bool wary,
                      gf_error *error);

/* Fills a picture of the grid's size with each block's colour, changed by `colours`, or with
 * `mixed` if it has several. Returns how many have. */
int gf_grid_reduce(const gf_grid *grid, const gf_picture *picture, const uint8_t colours[256],
                   uint8_t mixed, gf_picture *reduced);
/* Where a block starts in the file's pixels. */
int gf_grid_position(const gf_grid_axis *axis, int block);

#endif
