/* Costs summed into steps: by name, or for a C program by function or by line. */
#ifndef GF_BUDGET_STEPS_H
#define GF_BUDGET_STEPS_H

#include "run/setup.h"

typedef enum gf_grouping { GF_BY_STEP, GF_BY_COST, GF_BY_LINE } gf_grouping;
typedef enum gf_owner { GF_OWN_CODE, GF_LIBRARY_CODE, GF_KERNAL_CODE, GF_OWNERS } gf_owner;

/* Counted from a tick's start to the next one's. */
typedef struct gf_budget_step {
    gf_text name;
    unsigned first_cost; /* not of the KERNAL's step, which has no cost */
    gf_owner owner;
    uint32_t ticks; /* that spent it */
    uint64_t total, least, most, in_worst_tick;
    uint64_t latest; /* in the tick just run */
} gf_budget_step;

/* A C program's last step is the KERNAL's, unless they are by line. */
typedef struct gf_steps {
    unsigned count;
    gf_budget_step *steps;
    unsigned *step_of; /* each cost */
} gf_steps;

/* False if memory is short. Free it either way. */
bool gf_steps_find(gf_steps *steps, const gf_setup *setup, gf_grouping grouping);
void gf_steps_free(gf_steps *steps);
/* Adds each step's `latest` to its figures, or forgets it. */
void gf_steps_count(gf_steps *steps, bool is_worst_tick);
void gf_steps_begin_tick(gf_steps *steps);

/* Allocates the steps that were spent, the heaviest first, and a NULL after them. */
const gf_budget_step **gf_steps_ranked(const gf_steps *steps);

/* "game.c:12", of a C program's cost; "" for one that has no line. */
typedef struct gf_line_name {
    char text[96];
} gf_line_name;
gf_line_name gf_cost_line(const gf_setup *setup, unsigned cost);

#endif
