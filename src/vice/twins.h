/* Runs of a C program with its costs scaled: estimates by much, and measured ones by a little.
 * What they do not all agree on is not certain. They are run only when the real program differs. */
#ifndef GF_VICE_TWINS_H
#define GF_VICE_TWINS_H

#include "vice/pacer.h"

enum { GF_TWINS = GF_LIKELY_SCALES };

/* Large: allocate it, zeroed. */
typedef struct gf_twins {
    gf_witness *runs[GF_TWINS];
    gf_pacer pacers[GF_TWINS];
    gf_buffer real_ticks; /* of gf_real_timing; empty unless they are to be paced */
    gf_sight sights[GF_TWINS];
    size_t count; /* 0 for a model whose costs all count as exact */
    gf_screen screen;
} gf_twins;

/* For every tick of the real program, or for none. */
bool gf_twins_keep_pace(gf_twins *twins, const gf_real_timing *real, gf_error *error);
/* Brings them to the same tick as `usual`. */
bool gf_twins_follow(gf_twins *twins, const gf_witness *usual, gf_error *error);
void gf_twins_close(gf_twins *twins);

/* One that has failed stands at an earlier tick, and tells nothing. */
bool gf_twin_counts(const gf_twins *twins, size_t twin);
bool gf_twins_doubt_byte(const gf_twins *twins, const gf_sight *usual, unsigned index);
/* A byte that takes two values may have either, and one that takes more may have any. */
bool gf_twins_allow_byte(const gf_twins *twins, const gf_sight *usual, unsigned index,
                         uint8_t value);
bool gf_twins_doubt_line(const gf_twins *twins, const gf_witness *usual, int line);

#endif
