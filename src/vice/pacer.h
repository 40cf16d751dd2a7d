/* A program with handlers goes another way if a tick lasts for one interrupt more: its music is a
 * frame ahead from then on, say. So where the build's tick ends at another time, a run's costs are
 * scaled for that tick, until it ends when the build's did, and so does its work if that is known.
 */
#ifndef GF_VICE_PACER_H
#define GF_VICE_PACER_H

#include "estimates/estimates.h"
#include "vice/real.h"
#include "vice/witness.h"

/* Two sides that end a tick further apart are out of step. */
enum { GF_MOST_LINES_APART = 16 };

enum { GF_LIKELY_SCALES = 12 };
/* Rising, and as far as a build is taken to be from its model. */
extern const gf_scales gf_likely_scales[GF_LIKELY_SCALES];

typedef struct gf_pacer {
    const gf_setup *usual;
    gf_scales own;
    gf_setup *setup;   /* for the run; between ticks, its costs are scaled by `own` */
    gf_run *rehearsal; /* of the latest tick, with those costs */
    gf_scales later;   /* for the rest of the tick in hand */
    bool has_paced;    /* the latest tick */
} gf_pacer;

/* Whether the model can have handlers, and the build's waits are found. */
bool gf_pacer_suits(const gf_setup *setup, const gf_real_desc *desc);
/* An unscaled run is paced as evenly as can be. Any other keeps its own scale for as long as it
 * can, so that such runs still disagree about what happens when within a tick. `usual` must outlive
 * it. Close it even if this fails. */
bool gf_pacer_open(gf_pacer *pacer, const gf_setup *usual, gf_scales own, gf_error *error);
void gf_pacer_close(gf_pacer *pacer);

/* Runs the next tick on a copy. */
bool gf_pacer_rehearse(gf_pacer *pacer, const gf_run *run, gf_error *error);
/* Then has the witness run that tick. False only if memory is short. */
bool gf_pacer_step(gf_pacer *pacer, gf_witness *witness, bool draws, const gf_real_timing *real,
                   gf_error *error);

#endif
