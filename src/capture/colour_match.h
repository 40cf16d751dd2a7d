/* The ways in which a screenshot's colours can be read as a machine's. */
#ifndef GF_CAPTURE_COLOUR_MATCH_H
#define GF_CAPTURE_COLOUR_MATCH_H

#include "machine/machine.h"

enum { GF_NO_COLOUR = -1, GF_MAX_READINGS = 3 };

/* For each colour of the screenshot, the machine's, or GF_NO_COLOUR. It is one-to-one. */
typedef struct gf_reading {
    int16_t colour[256];
} gf_reading;

typedef struct gf_colour_match {
    bool inferred; /* the palette was neither given nor one that the emulator has built in */
    bool fits;     /* the colours are this palette's, not merely nearest to it */
    gf_palette palette;
    /* The likeliest first. A picture with few colours can leave more than one. */
    int reading_count;
    gf_reading readings[GF_MAX_READINGS];
    /* What the palette reveals. A bit for each of the machine's regions; all, if it tells nothing.
     */
    unsigned regions;
} gf_colour_match;

/* Whether a pass under one reading could be a wrong colour under another. */
static inline bool gf_colours_are_ambiguous(const gf_colour_match *match) {
    return match->inferred && match->reading_count > 1;
}

#endif
