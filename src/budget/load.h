/* What a tick counts as in a budget, which depends on how it ended. */
#ifndef GF_BUDGET_LOAD_H
#define GF_BUDGET_LOAD_H

#include "run/run.h"

typedef enum gf_tick_kind {
    GF_TICK_PASS,        /* work, and then a wait */
    GF_TICK_IN_HANDLERS, /* the main program waits for ever, and its handlers do the work */
    GF_TICK_STANDING,    /* all of it was in a wait that had begun before */
    GF_TICK_AFTER_END,
    GF_TICK_UNPACED, /* a frame of work that no wait ended */
    GF_TICK_KINDS,
} gf_tick_kind;

/* Zeroed, it has counted nothing. */
typedef struct gf_load_tally {
    uint32_t ticks[GF_TICK_KINDS];
    uint32_t first[GF_TICK_KINDS];
} gf_load_tally;

/* Counts the tick just run, and returns its timing as a budget takes it. */
gf_timing gf_load_count(gf_load_tally *tally, const gf_run *run);
/* False, with the cause, if those ticks would keep any limit on lost frames, whatever the game's
 * work takes. */
bool gf_load_can_be_judged(const gf_load_tally *tally, const gf_run *run, gf_error *error);
/* "wait for the player or for ever", and so on. */
const char *gf_tick_kind_words(gf_tick_kind kind);

#endif
