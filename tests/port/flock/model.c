#include "flock.h"

const gf_model flock_model = {
    .name = "flock",
    .summary = "twelve sprites and a bullet",
    .machine = &gf_c64,
    .state_size = sizeof(flock),
    .boot = flock_boot,
    .tick = flock_tick,
};
