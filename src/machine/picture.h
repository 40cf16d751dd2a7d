/* Pictures as colour indices. RGB appears only where a file or a window needs it. */
#ifndef GF_MACHINE_PICTURE_H
#define GF_MACHINE_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

enum { GF_RASTER_MAX_WIDTH = 520, GF_RASTER_MAX_LINES = 312 };

typedef struct gf_palette {
    const char *name;
    int count;
    uint32_t rgb[256]; /* 0xRRGGBB */
} gf_palette;

/* Something that the machine does not reproduce exactly, and where the program did it. */
typedef struct gf_doubt {
    const char *what; /* NULL if there is no doubt */
    uint32_t frame;
    uint16_t line, cycle;
    bool lasting; /* it is about all that the run does from then on, and not about some lines */
} gf_doubt;

/* The whole sweep of the beam, blanking included. A line is replaced when the beam has finished it,
 * so at any moment this holds one frame above the beam and the one before below it. */
typedef struct gf_raster {
    uint8_t pixels[GF_RASTER_MAX_LINES][GF_RASTER_MAX_WIDTH];
    gf_doubt doubts[GF_RASTER_MAX_LINES]; /* why that line's pixels may be wrong */
} gf_raster;

/* The part of the raster that a screenshot holds. Rows past the last line wrap to line 0. */
typedef struct gf_view {
    const char *name;
    int width, height;
    int left, top; /* raster pixel and line of the picture's corner */
} gf_view;

/* Rows follow each other without padding. */
typedef struct gf_picture {
    int width, height;
    uint8_t *pixels;
} gf_picture;

/* Allocates zeroed pixels; false if memory is short. */
bool gf_picture_new(gf_picture *picture, int width, int height);
void gf_picture_free(gf_picture *picture);
/* Fills the part of the rectangle that lies in the picture. */
void gf_picture_fill(gf_picture *picture, int x, int y, int width, int height, uint8_t colour);

/* Fills a picture that has the view's size, from a raster of `lines` lines. */
void gf_raster_crop(const gf_raster *raster, int lines, const gf_view *view, gf_picture *picture);
/* The doubt on the topmost doubtful row of the view, or NULL. */
const gf_doubt *gf_raster_doubt(const gf_raster *raster, int lines, const gf_view *view);

#endif
