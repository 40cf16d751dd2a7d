/* A run of the model with trial costs, which notes how often each tick spent each cost. */
#ifndef GF_VICE_CALIBRATION_REPLAY_H
#define GF_VICE_CALIBRATION_REPLAY_H

#include "run/run.h"
#include "vice/real.h"

typedef struct gf_replay {
    gf_model model;
    gf_routine *wait;
    gf_run *run;
    uint64_t *in_work; /* of the tick just run, for each cost, without the handlers in its wait */
    uint64_t *before;
} gf_replay;

/* It must not be moved. End it even if this fails. */
bool gf_replay_start(gf_replay *replay, const gf_setup *setup, const uint32_t *costs,
                     gf_error *error);
/* One tick, the boot first. The KERNAL's interrupt strikes it where it struck the real one. */
bool gf_replay_step(gf_replay *replay, const gf_real_timing *real, gf_error *error);
void gf_replay_end(gf_replay *replay);

#endif
