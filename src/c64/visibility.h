/* Predicts when the beam will next fetch a stored byte. It takes the registers as they are, and
 * expects the last frame's splits to happen again. */
#ifndef GF_C64_VISIBILITY_H
#define GF_C64_VISIBILITY_H

#include "c64/state.h"

typedef enum gf_c64_memory { GF_C64_RAM, GF_C64_COLOURS_RAM, GF_C64_REGISTER } gf_c64_memory;

/* Sets the event's cell and seen_at, if the byte is part of the picture. */
void gf_c64_locate_store(const gf_c64_state *c64, gf_c64_memory memory, gf_store_event *event);
/* False only if the beam does not fetch that byte on its way to the CPU's clock. */
bool gf_vic_may_have_fetched(const gf_c64_state *c64, gf_c64_memory memory, uint16_t address);

#endif
