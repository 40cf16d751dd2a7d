/* A screenshot in any encoding, palette, size and whole scale, as a machine's colours. */
#ifndef GF_CAPTURE_SCREENSHOT_H
#define GF_CAPTURE_SCREENSHOT_H

#include "capture/colours.h"
#include "capture/grid.h"
#include "capture/window.h"

#include <stddef.h>

/* What is known beforehand. Only the machine is needed. */
typedef struct gf_capture_hints {
    const gf_machine *machine;
    const gf_region *region; /* a capture of another is refused */
    const char *palette;     /* as for --palette */
    const char *window;      /* as for --window */
} gf_capture_hints;

/* What tells where the display window is. */
typedef enum gf_placing {
    GF_PLACED_BY_SIZE, /* which is that of one of the machine's views */
    GF_PLACED_BY_HINT,
    GF_PLACED_BY_BORDER,
    GF_PLACED_BY_GUESS, /* the picture does not tell, on one axis or both */
} gf_placing;

typedef struct gf_screenshot {
    gf_picture picture; /* the part that the machine drew, at scale 1 and in its colours */
    gf_view view;       /* where that is on the raster */
    /* A pixel that has none of the palette's colours has this one, which is never drawn. */
    uint8_t foreign;
    /* Each colour's first look-alike in the palette, which is the one that the picture uses. */
    uint8_t drawn_as[256];
    bool has_look_alikes;

    const gf_region *region; /* the likeliest */
    unsigned regions;        /* a bit for each of the machine's regions that it may show */
    gf_colour_match colours;
    int reading;             /* which of those the picture has now */
    uint16_t dotted_colours; /* a bit for each on which a C64's grey dot is no difference */

    gf_grid grid;
    gf_picture whole; /* all of the file, at scale 1; a snapshot's frame has none */
    gf_box part;      /* of that, which `picture` is */
    gf_placing placing;
    gf_point place;     /* of the window in `whole` */
    gf_point by_border; /* where the border puts it */
    int inset;          /* if not 0, only the window is taken, less so much on each side */
} gf_screenshot;

/* Refuses what is filtered or does not hold the display window, with the cause. After a failure
 * there is nothing to free. gf_screenshot_load puts the path in the error. */
bool gf_screenshot_from(gf_screenshot *shot, const gf_capture_hints *hints, const gf_decoded *image,
                        gf_error *error);
bool gf_screenshot_load(gf_screenshot *shot, const gf_capture_hints *hints, const char *path,
                        gf_error *error);
void gf_screenshot_free(gf_screenshot *shot);

/* Recolours the picture by another of colours.readings. */
void gf_screenshot_use_reading(gf_screenshot *shot, int reading);
/* Takes as much as one of its `regions` has on the raster. */
void gf_screenshot_use_region(gf_screenshot *shot, const gf_region *region);
/* Moves the window. The picture must still hold it, but for the inset. */
void gf_screenshot_move(gf_screenshot *shot, gf_point place, int inset);

/* The file's pixel for one of `whole`. */
gf_point gf_screenshot_in_file(const gf_screenshot *shot, gf_point place);
/* Refuses a picture that shows something where the machine cannot have drawn it. */
bool gf_screenshot_check_outside(const gf_screenshot *shot, gf_error *error);

#endif
