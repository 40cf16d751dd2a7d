/* Runs a model and the real program side by side, and compares them after every tick. */
#ifndef GF_VICE_LOCKSTEP_H
#define GF_VICE_LOCKSTEP_H

#include "compare/compare.h"
#include "run/still.h"
#include "vice/real.h"

/* A timed run keeps every tick's measurements; a million ticks take VICE most of an hour. */
enum { GF_MAX_TIMED_TICKS = 1000000 };

/* Large: allocate it. */
typedef struct gf_lockstep {
    bool differs;
    /* The last tick compared, which is the first that differs if any does. */
    gf_still expected;
    gf_screen actual;
    gf_comparison comparison;
    uint64_t real_lost, model_lost; /* frames */
    uint32_t hasty_ticks;           /* real ticks that lasted under half a frame */
    gf_real_timing *timings;        /* of each tick, if the run is timed */
} gf_lockstep;

/* Compares ticks 0 to `last_tick`. NULL means that the comparison could not be finished.
 * `progress` may be NULL. */
gf_lockstep *gf_lockstep_run(gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                             const gf_progress *progress, gf_error *error);
void gf_lockstep_free(gf_lockstep *result);

#endif
