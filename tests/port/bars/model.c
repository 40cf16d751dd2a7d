#include "bars.h"

extern const char bars_costs[];

const gf_model bars_model = {
    .name = "bars",
    .summary = "three bands of colour",
    .machine = &gf_c64,
    .state_size = sizeof(bars),
    .boot = bars_boot,
    .tick = bars_tick,
    .cost_names = (const char *const[]){"tick.sum", "interrupt.entry", NULL},
    .costs = bars_costs,
};
