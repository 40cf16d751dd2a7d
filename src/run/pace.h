/* Counts lost frames, in the same way for a model and for its real build. */
#ifndef GF_RUN_PACE_H
#define GF_RUN_PACE_H

#include "run/setup.h"

/* From the start of a wait to its first look at the beam, on both sides. */
enum { GF_READ_CYCLES = 4 };

/* Zeroed before the first tick. */
typedef struct gf_pace {
    int64_t lateness; /* cycles by which the ticks since the last real wait are behind */
} gf_pace;

/* The frames lost by the next tick, which began at `start` and lasted for `period` cycles. Its
 * work, with stalls, took `wall_cycles` of them. */
uint32_t gf_pace_count(gf_pace *pace, const gf_setup *setup, uint64_t start, uint64_t period,
                       uint64_t wall_cycles);

#endif
