/* A run of the model with trial costs, which notes how often each tick spent each cost. */
#ifndef GF_VICE_CALIBRATION_REPLAY_H
#define GF_VICE_CALIBRATION_REPLAY_H

#include "run/run.h"

typedef struct gf_replay {
    gf_model model;
    gf_routine *wait;
    gf_run *run;
    /* Of the tick just run, for each cost. In its wait only interrupt handlers spend. */
    uint64_t *in_work, *in_wait;
    uint64_t *before;
    uint64_t interrupt_cycles_in_wait;
} gf_replay;

/* It must not be moved. End it even if this fails. */
bool gf_replay_start(gf_replay *replay, const gf_setup *setup, const uint32_t *costs,
                     gf_error *error);
/* One tick, the boot first. */
bool gf_replay_step(gf_replay *replay, gf_error *error);
void gf_replay_end(gf_replay *replay);

#endif
