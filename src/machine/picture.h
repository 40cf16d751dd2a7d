/* Pictures as colour indices. RGB appears only where a file or a window needs it. */
#ifndef GF_MACHINE_PICTURE_H
#define GF_MACHINE_PICTURE_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>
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
    bool marked;  /* it is about the pixels that the raster marks, and not about whole lines */
} gf_doubt;

/* The whole sweep of the beam, blanking included. A line is replaced when the beam has finished it,
 * so at any moment this holds one frame above the beam and the one before below it. */
typedef struct gf_raster {
    uint8_t pixels[GF_RASTER_MAX_LINES][GF_RASTER_MAX_WIDTH];
    gf_doubt doubts[GF_RASTER_MAX_LINES]; /* why that line's pixels may be wrong */
    /* A bit for each pixel, lowest first. Only valid on a line whose doubt is `marked`. */
    uint8_t marks[GF_RASTER_MAX_LINES][GF_RASTER_MAX_WIDTH / 8];
} gf_raster;

/* Whether the machine cannot say what that pixel is. Under a lasting doubt it still can. */
static inline bool gf_raster_is_unknown(const gf_raster *raster, int line, int x) {
    const gf_doubt *doubt = &raster->doubts[line];
    return doubt->what != NULL && !doubt->lasting &&
           (!doubt->marked || raster->marks[line][x / 8] >> x % 8 & 1);
}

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

/* All of a view's doubts that have the same cause. */
typedef struct gf_doubt_group {
    const gf_doubt *first;
    int first_line, last_line, lines;
    int marked_pixels; /* if it is a `marked` doubt */
} gf_doubt_group;

enum { GF_MAX_DOUBT_GROUPS = 16 }; /* more than any machine has causes */
/* Lists them from the top down, and returns their number. */
int gf_raster_doubts(const gf_raster *raster, int lines, const gf_view *view,
                     gf_doubt_group groups[GF_MAX_DOUBT_GROUPS]);
bool gf_raster_has_marks(const gf_raster *raster, int lines, const gf_view *view);
/* A whole line that starts "warning:". */
void gf_doubt_group_print(const gf_doubt_group *group, gf_buffer *text);

#endif
