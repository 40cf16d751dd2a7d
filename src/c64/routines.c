/* How a hand-written model reaches the CPU: its flag, its vectors and the KERNAL. */
#include "c64/bus.h"
#include "c64/cpu.h"
#include "c64/kernal/kernal.h"
#include "c64/state.h"

static bool has_started_as_run(gf_system *system, const char *function) {
    if (gf_system_is(system, &gf_c64) && !system->has_vectors) {
        gf_fail(system, "%s needs the whole machine: call gf_c64_start_as_run first", function);
    }
    return system->has_vectors;
}

void gf_c64_set_vector(gf_system *system, uint16_t vector, gf_routine *routine) {
    if (!has_started_as_run(system, __func__)) {
        return;
    }
    if (routine == NULL) {
        gf_fail(system, "the vector at $%04X was given no routine", vector);
        return;
    }
    gf_routine **routines = gf_c64_of(system)->routines;
    for (unsigned index = 0; index < GF_C64_MAX_ROUTINES; index++) {
        if (routines[index] == NULL || routines[index] == routine) {
            routines[index] = routine;
            gf_store_bytes(system, vector,
                           (const uint8_t[]){(uint8_t)index, GF_C64_FIRST_ROUTINE >> 8}, 2);
            return;
        }
    }
    gf_fail(system, "vectors can point to at most %d different routines", GF_C64_MAX_ROUTINES);
}

void gf_c64_mask_interrupts(gf_system *system, bool masked) {
    if (gf_system_is(system, &gf_c64)) {
        const uint8_t others = gf_c64_cpu_of(system)->status & (uint8_t)~GF_C64_STATUS_MASKED;
        gf_c64_set_status(system, masked ? others | GF_C64_STATUS_MASKED : others);
    }
}

bool gf_c64_call(gf_system *system, uint16_t address, gf_c64_registers *registers) {
    if (!has_started_as_run(system, __func__)) {
        return true;
    }
    gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    if (registers != NULL) {
        const uint8_t others = cpu->status & (uint8_t)~GF_C64_STATUS_CARRY;
        *cpu = (gf_c64_cpu){registers->a, registers->x, registers->y, others | registers->carry,
                            cpu->stack};
    }
    const gf_c64_outcome outcome = gf_c64_jump(system, address);
    if (outcome == GF_C64_NO_CODE) {
        const char *name = gf_c64_is_rom(system, address) ? gf_kernal_name(address) : NULL;
        gf_fail(system, "it called $%04X (%s), where goldframe has no routine", address,
                name != NULL ? name : "not a known entry");
    } else if (outcome == GF_C64_RETURNED && registers != NULL) {
        *registers = (gf_c64_registers){cpu->a, cpu->x, cpu->y, cpu->status & GF_C64_STATUS_CARRY};
    }
    return outcome != GF_C64_BLOCKED;
}
