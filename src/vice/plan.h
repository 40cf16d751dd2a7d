/* What a model's tick tells of the real program's: what is held, and how the tick ends. */
#ifndef GF_VICE_PLAN_H
#define GF_VICE_PLAN_H

#include "run/run.h"

typedef enum gf_tick_end {
    GF_ENDS_WITH_ANY_WAIT, /* a hand-written model does not say what the program waits for */
    GF_ENDS_WITH_RASTER,
    GF_ENDS_WITH_FLAG,
    GF_ENDS_WITH_INPUT,
    /* These end with a frame. */
    GF_ENDS_STILL_WAITING,
    GF_ENDS_AT_WORK,
} gf_tick_end;

typedef struct gf_tick_plan {
    gf_controls controls, next_controls;
    gf_tick_end end;
    uint64_t work, wait;    /* in cycles, with stalls */
    uint64_t interrupts;    /* cycles in handlers */
    uint64_t end_cycle;     /* of a frame */
    uint32_t beam_readings; /* in its work, without those that will pass for a handler's */
    bool enters_wait;       /* and did not only go on with the last tick's */
    /* Whether the wait lets interrupts in, so that whatever runs masked is a handler. */
    bool is_interruptible;
    /* Whether the next tick is known not to begin by reading the raster. So any read that follows
     * at once belongs to this tick's wait. */
    bool next_works_first;
} gf_tick_plan;

/* Of the tick just run. */
gf_tick_plan gf_tick_plan_of(gf_run *run);
/* Runs a copy into the next tick, to set `next_works_first`. */
bool gf_tick_plan_look_ahead(gf_tick_plan *plan, const gf_run *run, gf_error *error);

/* The cycles by which the model is sooner in its frame than the real program: within half a frame.
 */
int64_t gf_beam_lead(const gf_region *region, uint64_t model_time, uint64_t real_time);

static inline bool gf_tick_is_frame(const gf_tick_plan *plan) {
    return plan->end >= GF_ENDS_STILL_WAITING;
}

#endif
