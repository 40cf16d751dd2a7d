#ifndef BARS_H
#define BARS_H

#include <goldframe/target.h>

enum { COST_TICK, COST_ENTRY };

typedef struct bars {
    uint32_t sum;
    uint8_t counts[3];
} bars;

void bars_boot(gf_system *system, void *state);
void bars_tick(gf_system *system, void *state);

#endif
