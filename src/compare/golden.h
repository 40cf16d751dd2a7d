/* The text golden: one moment's screen, registers and named state. See docs/reference.md. */
#ifndef GF_COMPARE_GOLDEN_H
#define GF_COMPARE_GOLDEN_H

#include "base/buffer.h"
#include "run/still.h"

#define GF_GOLDEN_MAGIC "goldframe golden"
#define GF_GOLDEN_UNKNOWN_CHARACTER "\xEF\xBF\xBD" /* U+FFFD */
enum { GF_GOLDEN_VERSION = 1, GF_GOLDEN_MAX_OPTIONS = GF_MAX_OPTIONS + 1 };

/* What a screenshot does not reveal of a cell, such as the colour of a blank. */
enum { GF_UNKNOWN_CODE = 1, GF_UNKNOWN_COLOUR = 2 };

/* Large: allocate it. Only the machine and the screen's codes are always present. */
typedef struct gf_golden {
    const gf_machine *machine;
    char model[64];          /* or "" */
    const gf_region *region; /* or NULL */
    bool has_moment;
    gf_moment moment;
    unsigned option_count; /* those that differ from their defaults */
    gf_assignment options[GF_GOLDEN_MAX_OPTIONS];

    gf_screen screen;
    bool has_layout; /* without it, the screen's rows say only whether they are text */
    uint8_t unknown[GF_SCREEN_MAX_CELLS];
    gf_report state;
} gf_golden;

/* This and gf_golden_parse overwrite a golden without freeing it. */
void gf_golden_of_still(gf_golden *golden, const gf_still *still);
void gf_golden_free(gf_golden *golden);
/* Where a stored name is an earlier release's spelling of the current one, makes it that. */
void gf_golden_update_names(gf_golden *stored, const gf_golden *current);
/* These append to `text`; a failure sets its `failed`. */
void gf_golden_write(const gf_golden *golden, gf_buffer *text);
void gf_golden_write_still(const gf_still *still, gf_buffer *text);

/* Whether the bytes begin like a golden of any version. */
bool gf_golden_detect(const void *bytes, size_t size);
/* `machines` ends with NULL; a golden of any other machine is refused. After a failure there is
 * nothing to free. */
bool gf_golden_parse(gf_golden *golden, const gf_machine *const *machines, const void *bytes,
                     size_t size, gf_error *error);

#endif
