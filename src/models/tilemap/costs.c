#include "costs.h"

#define NAME(constant, name, cycles) name,
#define CYCLES(constant, name, cycles) cycles,

const char *const tilemap_cost_names[TILEMAP_COSTS + 1] = {TILEMAP_EACH_COST(NAME)};

void tilemap_spend(gf_system *system, tilemap_cost cost) {
    static const char *const machine_cycles[TILEMAP_COSTS] = {TILEMAP_EACH_COST(CYCLES)};
    gf_sam_spend(system, cost, machine_cycles[cost]);
}
