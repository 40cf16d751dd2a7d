/* Where a tick is torn, and by which cost. */
#ifndef GF_BUDGET_TEAR_H
#define GF_BUDGET_TEAR_H

#include "run/setup.h"

typedef struct gf_tear {
    uint32_t tick;
    uint64_t late_stores;
    /* Of the first late store. */
    uint16_t address;
    int row, column; /* -1 if it is to no cell */
    unsigned line;   /* that the beam was on */
    int activity;    /* the last before it, as in a gf_span */
} gf_tear;

/* Runs to a torn tick again, watching it more closely than a whole run can afford. */
bool gf_tear_find(gf_tear *tear, gf_setup *setup, uint32_t tick, gf_error *error);

#endif
