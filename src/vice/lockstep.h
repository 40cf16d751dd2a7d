/* Runs a model and the real program side by side, and compares them after every tick. */
#ifndef GF_VICE_LOCKSTEP_H
#define GF_VICE_LOCKSTEP_H

#include "run/still.h"
#include "vice/findings.h"

/* A timed run keeps every tick's measurements; a million ticks take VICE most of an hour. */
enum { GF_MAX_TIMED_TICKS = 1000000 };

/* Compares ticks 0 to `last_tick`. NULL means that the comparison could not be finished. The setup
 * is given the real machine's character ROM. `progress` may be NULL. */
gf_lockstep *gf_lockstep_run(gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                             const gf_progress *progress, gf_error *error);
void gf_lockstep_free(gf_lockstep *result);

#endif
