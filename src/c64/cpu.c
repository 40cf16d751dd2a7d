#include "c64/cpu.h"

#include "c64/bus.h"
#include "c64/interrupts.h"
#include "c64/kernal/kernal.h"
#include "c64/state.h"

enum { STACK_PAGE = 0x100 };
/* A hand-written model's routines need addresses for the vectors to hold. They get the bottom of
 * the stack page, where no program has code; the RAM there is not touched. */
enum { FIRST_ROUTINE = STACK_PAGE };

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
        return gf_kernal_run(system, address);
    }
    const unsigned index = (unsigned)address - FIRST_ROUTINE;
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
    gf_c64_use_vectors(system);
}

uint8_t *gf_c64_ram(gf_system *system) {
    return gf_c64_of(system)->ram;
}

const uint64_t *gf_c64_unwatched_until(gf_system *system) {
    return &gf_c64_of(system)->unwatched_until;
}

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
            gf_store_bytes(system, vector, (const uint8_t[]){(uint8_t)index, FIRST_ROUTINE >> 8},
                           2);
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
