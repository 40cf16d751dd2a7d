/* The two CIAs in their places: the keyboard and joysticks on the first, and the VIC-II's bank and
 * an empty serial bus on the second. */
#ifndef GF_C64_PORTS_H
#define GF_C64_PORTS_H

#include "c64/port_levels.h"
#include "c64/state.h"

static inline bool gf_c64_is_cia(unsigned address) {
    return (address & 0xFE00) == GF_C64_CIA_1;
}

uint8_t gf_c64_read_cia(gf_c64_state *c64, uint16_t address);
void gf_c64_write_cia(gf_c64_state *c64, uint16_t address, uint8_t value);
uint64_t gf_c64_next_cia_change(gf_c64_state *c64, uint16_t address);

#endif
