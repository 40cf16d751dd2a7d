/* When the VIC-II takes the bus from the CPU, and when it interrupts. */
#ifndef GF_C64_STALLS_H
#define GF_C64_STALLS_H

#include "c64/state.h"

gf_slice gf_c64_next_slice(gf_system *system);

#endif
