/* What depends on a C program's estimated costs: all that changes when it runs again with the
 * estimates scaled by factors from a half to two. */
#ifndef GF_ESTIMATES_SPREAD_H
#define GF_ESTIMATES_SPREAD_H

#include "estimates/estimates.h"
#include "estimates/pixel_spread.h"

typedef enum gf_aspect {
    GF_OF_CELLS = 1,
    GF_OF_REGISTERS = 2,
    GF_OF_STATE = 4,
    GF_OF_PIXELS = 8,
} gf_aspect;

/* Each uses more factors than a half and two while those are cheap, which is longer for each. */
typedef enum gf_effort {
    GF_FIND_ANY, /* stops at the first factor that changes something */
    GF_FIND_MOST,
    GF_FIND_ALL,
} gf_effort;

/* A byte that takes two values is in a race between them. One that takes more is a reading of the
 * time, and may be anything. */
typedef struct gf_byte_spread {
    enum { GF_SURE, GF_ONE_OF_TWO, GF_ANY_VALUE } kind;
    uint8_t other;
} gf_byte_spread;

typedef struct gf_spread {
    unsigned aspects;
    const gf_still *usual; /* with the estimates as they are */

    bool is_partial;  /* more may depend on them than was found */
    gf_error failure; /* not empty if a scaled run failed, which puts everything in doubt */
    int cell_count, register_count;
    gf_byte_spread codes[GF_C64_CELLS], colours[GF_C64_CELLS];
    gf_byte_spread registers[GF_SCREEN_MAX_REGISTERS];
    gf_report state; /* the entries that change */
    gf_pixel_spread pixels;

    struct gf_reruns *reruns;
} gf_spread;

/* `aspects` are gf_aspects. Without estimates it runs nothing and finds nothing. */
gf_spread *gf_spread_new(const gf_setup *setup, unsigned aspects, gf_effort effort,
                         gf_error *error);
void gf_spread_free(gf_spread *spread);

/* Finds the spread of a still that holds those aspects, and that stays as it is while the result is
 * used. Moments in rising order cost no more than the last alone. */
bool gf_spread_find(gf_spread *spread, const gf_still *usual, gf_error *error);
/* The same, and quicker, given the run from which gf_still_take took the still. */
bool gf_spread_find_from(gf_spread *spread, const gf_still *usual, const gf_run *run,
                         gf_error *error);
/* The same, taking the still itself. */
bool gf_spread_find_at(gf_spread *spread, gf_moment moment, gf_error *error);

bool gf_spread_is_empty(const gf_spread *spread);
/* In memory or in the picture. */
bool gf_spread_has_cell(const gf_spread *spread, int cell);
/* Whether more than half of the cells or the pixels are in doubt. */
bool gf_spread_covers_most(const gf_spread *spread);
/* Also if more cells are in doubt than are left that show anything. */
bool gf_spread_leaves_too_little(const gf_spread *spread);
/* Gives `expected` each value of `actual` that the spread allows. */
void gf_spread_allow(const gf_spread *spread, gf_screen *expected, const gf_screen *actual);

#endif
