/* Finds where a real program's ticks end, without reading its code. A spin is a loop that VICE goes
 * round with no change to registers or memory. A wait is one spin, or several in a row. */
#ifndef GF_VICE_SPINS_H
#define GF_VICE_SPINS_H

#include "vice/driver.h"
#include "vice/plan.h"

enum { GF_MAX_SPINS = 256, GF_MAX_PASSED_OVER = 14 };

typedef struct gf_spin {
    uint16_t first, last; /* its instructions, without those of the routines that it calls */
    bool polls_raster;
    uint16_t traced_from; /* which may lie in a routine that it calls */
    bool has_ended_tick, leads_to_another;
    bool has_been_left;
    gf_checkpoint at_first; /* of one that does not poll the raster */
    bool is_watched;
} gf_spin;

typedef struct gf_spins {
    gf_driver *driver;
    gf_spin known[GF_MAX_SPINS];
    size_t count;
    gf_spin *inside; /* where the last tick left the program spinning, or NULL */
    bool is_held;    /* at a wait for the raster, while the model is still at work */
    uint16_t stack;  /* in that spin */

    gf_checkpoint at_poll, at_store;
    bool watches_polls;
    uint16_t passed_over[GF_MAX_PASSED_OVER]; /* reads of the raster that are no wait */
    size_t passed_over_count;

    /* A read of the raster beyond those of the model's work is taken for a wait that is over. */
    bool never_guesses;
    bool has_seen_wait_out; /* no read followed the one that ended the last tick */
    unsigned guesses;       /* a bit for each tick that ended so, the latest lowest */

    uint64_t work_ended; /* in the tick just run */
    bool is_astray;      /* that tick ended in another kind of wait than the model's */
    uint8_t ram[2][0x10000];
} gf_spins;

bool gf_spins_open(gf_spins *spins, gf_driver *driver, gf_error *error);
/* Takes what an earlier run of the same program has found. */
void gf_spins_learn(gf_spins *spins, const gf_spins *earlier);
/* In the last few ticks. */
bool gf_spins_have_guessed(const gf_spins *spins);
/* Runs to the end of the tick, and has the driver look there. */
bool gf_spins_run_tick(gf_spins *spins, const gf_tick_plan *plan, const gf_goal *goal,
                       gf_error *error);

#endif
