/* The VIC-II's registers, and when a store to one reaches the picture. */
#ifndef GF_C64_REGISTERS_H
#define GF_C64_REGISTERS_H

#include "c64/state.h"

/* `index` is the offset from $D000, 0 to 63. */
void gf_vic_write(gf_c64_state *c64, unsigned index, uint8_t value);
uint8_t gf_vic_read(gf_c64_state *c64, unsigned index);
/* As gf_c64_next_change. */
uint64_t gf_vic_next_change(gf_c64_state *c64, unsigned index);
/* The bits that are not connected, and read as 1. */
uint8_t gf_vic_unused_bits(unsigned index);

#endif
