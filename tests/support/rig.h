/* A machine with no program, which a test drives itself through gf_store and the clock. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "machine/system.h"

enum { RIG_COST }; /* one cycle, until the test changes config.costs */

typedef struct rig {
    gf_config config;
    uint32_t cycles;
    uint64_t spent;
    gf_system *system;
    gf_raster raster; /* is drawn into from power-on */
} rig;

rig *rig_new(const gf_machine *machine, const char *region);
void rig_free(rig *bare);
/* Waits for the end of the next frame to begin, and brings the raster up to date. */
void rig_sweep(rig *bare);

#endif
