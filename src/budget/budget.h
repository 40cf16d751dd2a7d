/* The raster budget: what a run's ticks cost, summed up in constant memory. */
#ifndef GF_BUDGET_BUDGET_H
#define GF_BUDGET_BUDGET_H

#include "budget/load.h"
#include "budget/race.h"
#include "budget/steps.h"
#include "budget/tear.h"
#include "run/run.h"

enum { GF_BUDGET_LISTED = 48 };

typedef struct gf_tick_list {
    uint32_t count; /* of ticks, listed or not */
    unsigned range_count;
    struct {
        uint32_t first, last;
    } ranges[GF_BUDGET_LISTED];
} gf_tick_list;

/* The boot is reported apart, and counts in nothing else. */
typedef struct gf_budget {
    gf_run *run;
    gf_race race;     /* of the tick just run */
    gf_timing latest; /* the same */
    gf_load_tally kinds;

    gf_timing boot, worst;
    uint64_t most_interrupt_cycles;
    uint64_t lost_frames;
    gf_tick_list losing, torn;
    bool has_margin;
    int64_t least_margin;
    uint32_t least_margin_tick;

    gf_tear first_tear; /* after gf_budget_finish */

    bool each_cost;
    gf_steps steps, lines;   /* only a C program has lines */
    uint64_t work;           /* of all its steps */
    uint64_t estimated_work; /* the part of that which is neither measured nor exact */
    uint64_t *spent_before, worked_before;
    struct gf_budget_bucket *buckets;
} gf_budget;

/* With `each_cost`, every named cost is a step of its own. */
gf_budget *gf_budget_new(gf_setup *setup, bool each_cost, gf_error *error);
void gf_budget_free(gf_budget *budget);
/* Runs and counts one more tick, the boot first. */
bool gf_budget_advance(gf_budget *budget, gf_error *error);
/* After the last tick. */
bool gf_budget_finish(gf_budget *budget, gf_error *error);

/* The cycles and wall cycles of the tick whose wall time is the median. */
gf_timing gf_budget_typical(const gf_budget *budget);
/* Cycles from the start of the worst tick until the beam starts on the screen. */
uint64_t gf_budget_window(const gf_budget *budget);

#endif
