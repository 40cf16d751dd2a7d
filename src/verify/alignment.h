/* Where in a screenshot the display window would have to be for the model to look most like it. */
#ifndef GF_VERIFY_ALIGNMENT_H
#define GF_VERIFY_ALIGNMENT_H

#include "verify/trial.h"

enum { GF_MAX_ALIGNMENTS = 3 };

typedef struct gf_alignments {
    int count;
    gf_point places[GF_MAX_ALIGNMENTS]; /* the likeliest first */
} gf_alignments;

/* These are only guesses, from a sample of the range. Each is false only if memory is short. */

/* Anywhere in the picture. */
bool gf_align_anywhere(const gf_trial *trial, gf_range range, gf_alignments *found,
                       gf_error *error);
/* Near the window's present place, by what is well inside the window. */
bool gf_align_nearby(const gf_trial *trial, gf_range range, gf_point *found, gf_error *error);
/* Whether the tick has nearly all of those edges just where the window is now. */
bool gf_is_aligned_at(const gf_trial *trial, uint32_t tick, bool *aligned, gf_error *error);

#endif
