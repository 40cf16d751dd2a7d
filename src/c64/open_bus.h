/* Where nothing answers a read, the CPU gets what the VIC-II fetched in the first half of that
 * cycle: in colour RAM's high four bits, and from $DE00 to $DFFF. */
#ifndef GF_C64_OPEN_BUS_H
#define GF_C64_OPEN_BUS_H

#include "c64/state.h"

uint8_t gf_c64_open_bus(gf_c64_state *c64);

#endif
