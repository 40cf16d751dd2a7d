/* Whether the time that a program's work takes can have changed its memory. Until it can have, a
 * run with other costs need not start from power-on. Each of these sets gf_system.time_has_told if
 * there is any chance. */
#ifndef GF_RUNTIME_TIMELESS_H
#define GF_RUNTIME_TIMELESS_H

#include "runtime/entry.h"

void gf_timeless_load(gf_system *system, uint16_t address, gf_site site);
void gf_timeless_store(gf_system *system, uint16_t address, uint8_t value);
void gf_timeless_jump(gf_system *system, uint16_t address);
/* At the end of a tick's wait. */
void gf_timeless_tick(gf_system *system, const gf_game_state *state);

#endif
