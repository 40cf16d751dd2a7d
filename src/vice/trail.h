/* Follows a C program that works without waiting, and so gives the two sides no place to meet. Its
 * stores come in the same order at any speed. So what VICE shows after a frame must be exactly what
 * the model showed after some store, and each time after a later one. */
#ifndef GF_VICE_TRAIL_H
#define GF_VICE_TRAIL_H

#include "vice/real.h"
#include "vice/witness.h"

/* A run of the model that counts its stores. */
typedef struct gf_walker {
    gf_run *run;
    gf_heard heard;
    uint64_t stores;
} gf_walker;

/* Large: allocate it, zeroed. */
typedef struct gf_trail {
    gf_walker base, scout, part_start; /* the base has not passed `position` */
    uint32_t next_tick;                /* that would go on from the last one followed */
    bool is_lost;                      /* for good */
    /* Whatever VICE showed in the latest tick, the model shows twice within a frame. A build that
     * goes through such states in any order would be found too. */
    bool is_vague;

    /* VICE was last seen as the model is after this many stores, and stays until this time. */
    uint64_t position, reached;
    uint64_t model_since, real_since; /* when each side first showed that */

    gf_sight real_sight, model_sight;
    gf_screen screen;
} gf_trail;

/* In place of gf_real_step, once the model has run a tick that ends at work: runs VICE until it has
 * come as far, or the trail is lost. */
bool gf_trail_follow(gf_trail *trail, gf_real *real, const gf_witness *model,
                     const gf_tick_plan *plan, gf_error *error);
/* For a model that a replay would not repeat: call this before it runs a tick that is to be
 * followed. */
bool gf_trail_begin_at(gf_trail *trail, const gf_run *run, gf_error *error);
void gf_trail_close(gf_trail *trail);

#endif
