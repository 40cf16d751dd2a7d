/* Runs of a C program with its estimated costs scaled. What they do not all agree on is not
 * certain. They are run only when the real program differs. */
#ifndef GF_VICE_TWINS_H
#define GF_VICE_TWINS_H

#include "vice/witness.h"

enum { GF_TWINS = 12 };

/* Large: allocate it, zeroed. */
typedef struct gf_twins {
    gf_witness *runs[GF_TWINS];
    gf_sight sights[GF_TWINS];
    size_t count; /* 0 for a model without estimates */
    gf_screen screen;
} gf_twins;

/* Brings them to the same tick as `usual`. */
bool gf_twins_follow(gf_twins *twins, const gf_witness *usual, gf_error *error);
void gf_twins_close(gf_twins *twins);

bool gf_twins_doubt_byte(const gf_twins *twins, const gf_sight *usual, unsigned index);
/* A byte that takes two values may have either, and one that takes more may have any. */
bool gf_twins_allow_byte(const gf_twins *twins, const gf_sight *usual, unsigned index,
                         uint8_t value);
bool gf_twins_doubt_line(const gf_twins *twins, const gf_witness *usual, int line);

#endif
