/* The CPU's view of memory. */
#ifndef GF_C64_BUS_H
#define GF_C64_BUS_H

#include "machine/system.h"

/* At power-on. */
void gf_c64_map_pages(gf_system *system);

/* These follow $01, which can hide I/O. */
void gf_c64_store(gf_system *system, uint16_t address, uint8_t value);
uint8_t gf_c64_load(gf_system *system, uint16_t address);

/* A store with I/O visible or hidden, whatever $01 holds. */
void gf_c64_store_mapped(gf_system *system, uint16_t address, uint8_t value, bool io_visible);
bool gf_c64_io_visible(const gf_system *system);
/* What was last stored in one of the SID's registers. */
uint8_t gf_c64_sid_setting(const gf_system *system, unsigned index);
/* Whether $01 shows BASIC or the KERNAL there. */
bool gf_c64_is_rom(const gf_system *system, uint16_t address);
bool gf_c64_is_io_address(unsigned address);

/* Replaces all 64 KB of RAM and 1,024 colours at once, unseen by the probe. */
void gf_c64_fill_memory(gf_system *system, const uint8_t *ram, const uint8_t *colours);
/* A bit for the bank that the VIC-II shows, and for one that it passes through on its way there. */
unsigned gf_c64_banks_in_sight(const gf_system *system);

#endif
