/* A screenshot in any encoding, palette, border mode and whole scale, as a machine's colours. */
#ifndef GF_CAPTURE_SCREENSHOT_H
#define GF_CAPTURE_SCREENSHOT_H

#include "capture/colours.h"

#include <stddef.h>

/* What is known beforehand. Only the machine is needed. */
typedef struct gf_capture_hints {
    const gf_machine *machine;
    const gf_region *region; /* a capture of another is refused */
    const char *palette;     /* as for --palette */
} gf_capture_hints;

typedef struct gf_screenshot {
    gf_picture picture; /* at scale 1, in the machine's colours */
    /* A pixel that has none of the palette's colours has this one, which is never drawn. */
    uint8_t foreign;
    /* Each colour's first look-alike in the palette, which is the one that the picture uses. */
    uint8_t drawn_as[256];
    bool has_look_alikes;

    const gf_region *region; /* the likeliest */
    const gf_view *view;     /* of that region */
    unsigned regions;        /* a bit for each of the machine's regions that it may show */
    int scale;
    gf_colour_match colours;
    int reading; /* which of those the picture has now */
} gf_screenshot;

/* Refuses what is cropped, blurred or no PNG, with the cause. After a failure there is nothing to
 * free. gf_screenshot_load puts the path in the error. */
bool gf_screenshot_read(gf_screenshot *shot, const gf_capture_hints *hints, const void *bytes,
                        size_t size, gf_error *error);
bool gf_screenshot_load(gf_screenshot *shot, const gf_capture_hints *hints, const char *path,
                        gf_error *error);
void gf_screenshot_free(gf_screenshot *shot);

/* Recolours the picture by another of colours.readings. */
void gf_screenshot_use_reading(gf_screenshot *shot, int reading);
/* The view of a region that has this size, or NULL. */
const gf_view *gf_view_of_size(const gf_region *region, int width, int height);
/* "JPEG" and the like for the picture formats that are refused, or NULL. */
const char *gf_other_picture_format(const void *bytes, size_t size);

#endif
