/* What someone captured from the real build, whatever its format. */
#ifndef GF_CAPTURE_CAPTURE_H
#define GF_CAPTURE_CAPTURE_H

#include "capture/screenshot.h"
#include "compare/golden.h"

typedef enum gf_capture_kind {
    GF_CAPTURE_SCREENSHOT,
    GF_CAPTURE_DUMP,
    GF_CAPTURE_RAM,
    GF_CAPTURE_SNAPSHOT,
    GF_CAPTURE_GOLDEN,
} gf_capture_kind;

enum { GF_RAM_SIZE = 0x10000 };

/* Large: allocate it. */
typedef struct gf_capture {
    gf_capture_kind kind;
    const gf_region *region; /* if the capture tells */

    bool has_memory;
    gf_golden memory;
    uint8_t ram[GF_RAM_SIZE]; /* of a RAM dump, whose screen is not in `memory` until located */
    bool has_beam;
    uint32_t beam; /* the cycle within the frame at which it was taken */

    bool has_picture;
    gf_screenshot shot;
} gf_capture;

/* Reads the first file. After a failure there is nothing to free. */
bool gf_capture_read(gf_capture *capture, const gf_capture_hints *hints, const uint8_t *bytes,
                     size_t size, gf_error *error);
/* Adds a dump of colour RAM to a dump that has none. */
bool gf_capture_load_colours(gf_capture *capture, const char *path, gf_error *error);
/* Both, from one or two files. Errors name the file. */
bool gf_capture_load(gf_capture *capture, const gf_capture_hints *hints, const char *const *paths,
                     int count, gf_error *error);
void gf_capture_free(gf_capture *capture);

/* Takes a RAM dump's screen from where `shape` has its rows. Other captures are left as they are.
 */
void gf_capture_locate(gf_capture *capture, const gf_screen *shape);
/* Gives a screen the size of a C64's text screen, and its rows' addresses. */
void gf_text_screen_at(gf_screen *screen, uint32_t address);
const char *gf_capture_word(gf_capture_kind kind); /* "screenshot" and so on */

#endif
