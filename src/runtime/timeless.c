#include "runtime/timeless.h"

#include "c64/cpu.h"
#include "runtime/polling.h"

enum { PORT = 1, KERNAL_VARIABLES_END = 0x0300, CURSOR_OFF = 0xCC, CHROUT = 0xFFD2 };

void gf_timeless_load(gf_system *system, uint16_t address, gf_site site) {
    if (!system->time_has_told && site != GF_BARE_POLL) {
        system->time_has_told = (address > PORT && address < KERNAL_VARIABLES_END) ||
                                gf_c64_next_change(system, address) != GF_NEVER;
    }
}

/* Either lets the KERNAL's interrupt do more than count: blink the cursor, or miss its ROM. */
void gf_timeless_store(gf_system *system, uint16_t address, uint8_t value) {
    enum { KERNAL_AND_IO = 6 };
    system->time_has_told |=
        address == CURSOR_OFF || (address == PORT && (value & KERNAL_AND_IO) != KERNAL_AND_IO &&
                                  gf_c64_next_interrupt(system) != GF_NEVER);
}

void gf_timeless_jump(gf_system *system, uint16_t address) {
    system->time_has_told |= address != CHROUT;
}

/* A tick that the clock ends, or would with slower work; keys, which an interrupt scans; and any
 * function that could be a handler. */
void gf_timeless_tick(gf_system *system, const gf_game_state *state) {
    enum { LONG_TICK = 1000 };
    const uint64_t frame = gf_region_frame_cycles(system->config->region);
    system->time_has_told |=
        state->phase != GF_PHASE_WAIT || state->wait_is_long || state->ended ||
        state->input_frames > 1 || system->now - state->tick_began > LONG_TICK * frame ||
        system->controls.keys != 0 || system->controls.restore || state->game->addressed_count > 0;
}
