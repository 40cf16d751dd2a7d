#include "c64/cpu.h"

#include "c64/bus.h"
#include "c64/ports.h"
#include "c64/registers.h"
#include "c64/state.h"

enum { STACK_PAGE = 0x100 };

gf_c64_cpu *gf_c64_cpu_of(gf_system *system) {
    return &gf_c64_of(system)->cpu;
}

void gf_c64_set_status(gf_system *system, uint8_t status) {
    gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    if ((cpu->status ^ status) & GF_C64_STATUS_MASKED) {
        gf_system_reschedule(system);
    }
    cpu->status = status;
}

void gf_c64_push(gf_system *system, uint8_t value) {
    gf_c64_store(system, STACK_PAGE | gf_c64_cpu_of(system)->stack--, value);
}

uint8_t gf_c64_pull(gf_system *system) {
    return gf_c64_ram(system)[STACK_PAGE | ++gf_c64_cpu_of(system)->stack];
}

gf_c64_outcome gf_c64_jump(gf_system *system, uint16_t address) {
    const gf_c64_state *c64 = gf_c64_of(system);
    if (gf_c64_is_rom(system, address)) {
        return c64->run_rom(system, address);
    }
    const unsigned index = (unsigned)address - GF_C64_FIRST_ROUTINE;
    if (index < GF_C64_MAX_ROUTINES && c64->routines[index] != NULL) {
        c64->routines[index](system, system->state);
        return GF_C64_RETURNED;
    }
    return c64->hook != NULL && c64->hook(system, system->state, address) ? GF_C64_RETURNED
                                                                          : GF_C64_NO_CODE;
}

void gf_c64_on_jump(gf_system *system,
                    bool (*hook)(gf_system *system, void *state, uint16_t address)) {
    gf_c64_of(system)->hook = hook;
    system->has_vectors = true;
    gf_system_reschedule(system);
}

uint64_t gf_c64_next_change(gf_system *system, uint16_t address) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (!gf_c64_is_io_address(address) || !gf_c64_io_visible(system)) {
        return GF_NEVER;
    }
    if (address < GF_C64_SID) {
        return gf_vic_next_change(c64, address & 0x3FU);
    }
    return gf_c64_is_cia(address) ? gf_c64_next_cia_change(c64, address) : system->now + 1;
}

uint8_t *gf_c64_ram(gf_system *system) {
    return gf_c64_of(system)->ram;
}

const uint64_t *gf_c64_unwatched_until(gf_system *system) {
    return &system->unwatched_until;
}
