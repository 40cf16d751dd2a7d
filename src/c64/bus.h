/* The CPU's view of memory. */
#ifndef GF_C64_BUS_H
#define GF_C64_BUS_H

#include "c64/state.h"

/* These follow $01, which can hide I/O. */
void gf_c64_store(gf_system *system, uint16_t address, uint8_t value);
uint8_t gf_c64_load(gf_system *system, uint16_t address);

/* A store with I/O visible or hidden, whatever $01 holds. */
void gf_c64_store_mapped(gf_c64_state *c64, uint16_t address, uint8_t value, bool io_visible);
bool gf_c64_io_visible(const gf_c64_state *c64);
bool gf_c64_is_io_address(unsigned address);

#endif
