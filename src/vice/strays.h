/* Catches a real program that keeps taking interrupts where its C source allows none. Those may
 * change nothing but its timing. A hand-written model is free to leave interrupts out. */
#ifndef GF_VICE_STRAYS_H
#define GF_VICE_STRAYS_H

#include "vice/real.h"

typedef struct gf_strays {
    size_t allowed; /* of the stopwatch's times */
    bool are_certain;
} gf_strays;

/* After both have run a tick. Returns `are_certain`. */
bool gf_strays_follow(gf_strays *strays, gf_real *real, const gf_run *run,
                      const gf_tick_plan *plan);

#endif
