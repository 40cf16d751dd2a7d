/* Comparing screen memory and registers, and telling a person how they differ. */
#ifndef GF_COMPARE_COMPARE_H
#define GF_COMPARE_COMPARE_H

#include "compare/golden.h"
#include "compare/readouts.h"

typedef enum gf_mark { GF_SAME, GF_DIFFERS, GF_READOUT_DIFFERS } gf_mark;

/* Large: allocate it. It points at what was compared. */
typedef struct gf_comparison {
    const gf_machine *machine;
    const gf_screen *expected, *actual;
    const uint8_t *unknown; /* of the actual cells, as in a golden; may be NULL */

    bool other_size;                    /* then nothing else was compared */
    int cells;                          /* that differ, outside the readouts */
    int readouts;                       /* that are out of tolerance */
    int registers;                      /* that differ, or that only one side has */
    int idle_registers;                 /* that differ but have no effect; these do not count */
    int misplaced_rows;                 /* in another mode or place, although the registers agree */
    uint8_t marks[GF_SCREEN_MAX_CELLS]; /* a gf_mark for each cell */
    uint64_t differing_registers;       /* a bit for each of the expected ones */
    int readout_count;                  /* of those on screen */
    gf_readout_check readout[GF_MAX_READOUTS];
} gf_comparison;

/* A model against the real thing. Readouts are numbers within their tolerance. Colours and
 * registers are compared if `actual` has any, except registers that are idle on both sides, such as
 * the colour of a sprite that is off, which each KERNAL leaves differently. True if they match. */
bool gf_compare_screens(gf_comparison *comparison, const gf_still *expected,
                        const gf_screen *actual, const uint8_t *unknown);
/* Every cell and register, with no tolerance. */
bool gf_compare_exactly(gf_comparison *comparison, const gf_machine *machine,
                        const gf_screen *expected, const gf_screen *actual);
/* The sum of what differs. */
int gf_comparison_distance(const gf_comparison *comparison);

/* Appends both screens side by side and a list of the differences; nothing if there are none. */
void gf_comparison_write(const gf_comparison *comparison, gf_buffer *text);
/* The same for two goldens, exactly and in all their parts. True if they differ. */
bool gf_goldens_differ(const gf_golden *expected, const gf_golden *actual, gf_buffer *text);

/* "yellow", or "colour 7" on a machine without names. */
typedef struct gf_colour_name {
    char text[24];
} gf_colour_name;
gf_colour_name gf_name_colour(const gf_machine *machine, int colour);

#endif
