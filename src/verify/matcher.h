/* Compares a screenshot with what a model draws, row by row, reading readouts as numbers.
 *
 * A readout's digits are learnt from the model itself, by drawing its screen with each digit in
 * those cells. That holds for any font, mode, scroll and machine. */
#ifndef GF_VERIFY_MATCHER_H
#define GF_VERIFY_MATCHER_H

#include "capture/screenshot.h"
#include "compare/readouts.h"
#include "estimates/spread.h"

typedef enum gf_row_state {
    GF_ROW_SAME,
    GF_ROW_DOUBTFUL,        /* the model cannot say what it should be */
    GF_ROW_READOUT_DIFFERS, /* it differs, but only in or beside a readout */
    GF_ROW_DIFFERS,
} gf_row_state;

/* Where a readout is in the picture, with a margin, since a split screen can shift it. */
typedef struct gf_readout_zone {
    int left, top, right, bottom;
    int first_x, cell_width; /* of its digits */
    gf_picture digits[10];   /* the zone with that digit in every cell; empty until needed */
    bool fresh;              /* they were drawn from the run now followed */
} gf_readout_zone;

/* Large: allocate it. */
typedef struct gf_matcher {
    const gf_screenshot *shot;
    const gf_view *view;
    int lines;
    bool ignore_readouts, allow_dots;
    bool out_of_memory;
    const gf_pixel_spread *spread; /* the differences that are allowed, or NULL */

    const gf_run *run;
    gf_still still; /* of that run; its raster is scratch space */
    int zone_count;
    gf_readout_zone zones[GF_MAX_READOUTS];
} gf_matcher;

/* For each row of the picture, the raster that it should come from. */
typedef struct gf_sources {
    gf_raster *older, *newer;
    bool is_newer[GF_RASTER_MAX_LINES];
} gf_sources;

/* NULL if memory is short. The screenshot must be using that region. */
gf_matcher *gf_matcher_new(const gf_screenshot *shot, const gf_region *region,
                           bool ignore_readouts);
void gf_matcher_free(gf_matcher *matcher);
/* Names the run whose rasters are compared from now on. It stands between ticks, and stays there.
 */
void gf_matcher_follow(gf_matcher *matcher, const gf_run *run);

int gf_matcher_line(const gf_matcher *matcher, int y);
/* A row of the raster as the screenshot's palette shows it; colours that look alike are merged,
 * and marked pixels, which may be anything, become the screenshot's. */
const uint8_t *gf_matcher_pixels(const gf_matcher *matcher, gf_raster *raster, int y);
/* Whether the screenshot's pixel differs from `expected` as a grey dot that it may have would. */
bool gf_could_be_grey_dot(const gf_screenshot *shot, int x, int y, uint8_t expected);
/* Whether the spread allows the screenshot's pixel. */
bool gf_matcher_allows(const gf_matcher *matcher, int x, int y);
gf_row_state gf_matcher_row(const gf_matcher *matcher, gf_raster *raster, int y);
bool gf_matcher_in_zone(const gf_matcher *matcher, int x, int y);
/* Whether the row cannot be compared. Under a lasting doubt it still can: it may well match. */
bool gf_matcher_is_doubtful(const gf_matcher *matcher, const gf_raster *raster, int y);
bool gf_matcher_crosses_zone(const gf_matcher *matcher, int y);

/* Whether the pixels in and beside the readouts are right. */
bool gf_matcher_readouts_pass(gf_matcher *matcher, const gf_sources *sources);
/* Fills a picture of the screenshot's size with a gf_mark for each pixel, and `checks` for the
 * readouts that could be read, whose number it returns. */
int gf_matcher_mark(gf_matcher *matcher, const gf_sources *sources, gf_picture *marks,
                    gf_readout_check checks[GF_MAX_READOUTS]);

#endif
