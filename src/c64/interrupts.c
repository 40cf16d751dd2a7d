#include "c64/interrupts.h"

#include "base/limits.h"
#include "c64/beam.h"
#include "c64/bus.h"
#include "machine/clock.h"

enum { ENTRY_CYCLES = 7, RETURN_CYCLES = 6, NOTICE_CYCLES = 2, STATUS_UNUSED = 0x20, BREAK = 0x10 };
/* The stack page has room for no more. */
enum { DEEPEST_NESTING = 256 / 3 };

static void catch_up_sources(gf_c64_state *c64) {
    for (gf_cia *cia = c64->cias; cia < c64->cias + 2; cia++) {
        if (c64->system.now >= cia->due) {
            gf_cia_catch_up(cia, c64->system.now);
        }
    }
    c64->restore_pending |= c64->system.controls.restore && !c64->restore_held;
    c64->restore_held = c64->system.controls.restore;
}

/* An NMI is an edge. While CIA 2 holds the line, RESTORE makes none. */
static uint64_t next_nmi(gf_c64_state *c64) {
    const gf_cia *cia = &c64->cias[1];
    c64->restore_pending &= !cia->asserted && c64->system.has_vectors;
    if (c64->restore_pending) {
        return c64->system.now;
    }
    return cia->requests != c64->nmis_taken ? cia->request_time + NOTICE_CYCLES : cia->due;
}

static uint8_t video_requests(const gf_vic *vic) {
    return vic->registers[VIC_IRQ_FLAGS] & vic->registers[VIC_IRQ_MASK] & VIC_IRQ_ALL;
}

static bool is_masked(const gf_c64_state *c64) {
    const gf_system *system = &c64->system;
    return c64->cpu.status & GF_C64_STATUS_MASKED ||
           (!system->has_vectors && (system->handler == NULL || system->in_interrupt));
}

/* Leaves out collisions that have yet to happen. */
static uint64_t next_irq(const gf_c64_state *c64) {
    const gf_vic *vic = &c64->vic;
    if (is_masked(c64)) {
        return GF_NEVER;
    }
    if (video_requests(vic) != 0 || gf_cia_interrupts(&c64->cias[0])) {
        return c64->system.now;
    }
    return GF_MIN(c64->cias[0].due,
                  vic->registers[VIC_IRQ_MASK] & VIC_IRQ_RASTER ? vic->raster_time : GF_NEVER);
}

static uint64_t next_request(gf_c64_state *c64) {
    catch_up_sources(c64);
    if (!c64->system.has_vectors && c64->cias[1].requests != c64->nmis_taken) {
        gf_system_doubt(&c64->system, "an NMI in a model with no vectors", c64->system.now);
        c64->nmis_taken = c64->cias[1].requests;
    }
    const uint64_t nmi = next_nmi(c64);
    const uint64_t irq = next_irq(c64);
    return GF_MAX(GF_MIN(nmi, irq), c64->busy_until);
}

void gf_c64_limit_slice(gf_c64_state *c64, gf_slice *slice) {
    const uint64_t request = next_request(c64);
    c64->system.no_request_until = request;
    slice->interrupt = request <= c64->system.now;
    if (!slice->interrupt) {
        slice->until = GF_MIN(slice->until, request);
    }
}

uint64_t gf_c64_next_interrupt(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    const gf_vic *vic = &c64->vic;
    const bool may_collide =
        gf_vic_hits_interrupt(vic) && gf_vic_has_sprites(vic) && !is_masked(c64);
    uint64_t request = next_request(c64);
    if (may_collide) {
        request = GF_MIN(request, system->config->machine->next_slice(system).until);
        request = video_requests(vic) != 0 ? system->now : request;
    }
    return GF_MAX(request, system->now);
}

/* For the CPU's own sequences, which nothing interrupts. */
static void work_undisturbed(gf_c64_state *c64, unsigned cycles) {
    c64->busy_until = GF_NEVER;
    gf_system_work(&c64->system, GF_ACTIVITY_UNNAMED, cycles);
    c64->busy_until = 0;
    gf_system_reschedule(&c64->system);
}

/* An NMI that comes before the vector is fetched is one with the NMI in hand. The handler's first
 * instruction always runs. */
static void enter(gf_c64_state *c64, bool is_nmi) {
    enum { VECTOR_CYCLES = 5, LONGEST_INSTRUCTION = 7 };
    const unsigned jitter = c64->system.config->interrupt_jitter;
    const unsigned delay =
        jitter != 0 ? (jitter + gf_raster_line(&c64->system)) % LONGEST_INSTRUCTION : 0;
    work_undisturbed(c64, delay + ENTRY_CYCLES - VECTOR_CYCLES);
    if (is_nmi) {
        catch_up_sources(c64);
        c64->restore_pending = false;
        c64->nmis_taken = c64->cias[1].requests;
    }
    work_undisturbed(c64, VECTOR_CYCLES);
    c64->busy_until = c64->system.now + 1;
}

/* The simple scheme, in which the handler spends all but the entry. */
static void call_handler(gf_c64_state *c64) {
    gf_system *system = &c64->system;
    gf_vic *vic = &c64->vic;
    gf_routine *handler = system->handler;
    const uint8_t requested = video_requests(vic);
    const bool by_timer = requested == 0 && c64->cias[0].asserted;
    const uint32_t timer_requests = c64->cias[0].requests;
    const uint8_t status = c64->cpu.status;
    gf_c64_set_status(system, status | GF_C64_STATUS_MASKED);
    vic->acknowledged = 0;
    gf_system_work(system, GF_ACTIVITY_UNNAMED, ENTRY_CYCLES);
    handler(system, system->state);
    gf_c64_set_status(system, status);
    if (system->handler == NULL) {
        return;
    }
    if ((requested & ~vic->acknowledged & vic->registers[VIC_IRQ_MASK]) != 0) {
        gf_fail(system, "an interrupt handler did not acknowledge $D019, so it would run for ever");
    } else if (by_timer && c64->cias[0].asserted && c64->cias[0].requests == timer_requests) {
        gf_fail(system, "an interrupt handler did not read $DC0D, so it would run for ever");
    }
}

static void call_vector(gf_c64_state *c64, uint16_t vector) {
    gf_system *system = &c64->system;
    const char *kind = vector == GF_C64_NMI_VECTOR ? "an NMI" : "an IRQ";
    const uint8_t status = c64->cpu.status;
    const gf_c64_cpu before = c64->cpu;
    gf_c64_push(system, 0); /* host code has no address to come back to */
    gf_c64_push(system, 0);
    gf_c64_push(system, (uint8_t)((status | STATUS_UNUSED) & ~BREAK));
    gf_c64_set_status(system, status | GF_C64_STATUS_MASKED);
    enter(c64, vector == GF_C64_NMI_VECTOR);

    const uint16_t address =
        (uint16_t)(gf_c64_load(system, vector) | gf_c64_load(system, vector + 1U) << 8);
    const gf_c64_outcome outcome = gf_c64_jump(system, address);
    if (outcome == GF_C64_NO_CODE) {
        gf_fail(system, "%s came, but the vector at $%04X points to $%04X, where there is no code",
                kind, vector, address);
    } else if (outcome == GF_C64_BLOCKED) {
        gf_fail(system, "the handler of %s waits for a key", kind);
    } else if (c64->cpu.stack != (uint8_t)(before.stack - 3)) {
        gf_fail(system,
                "the handler of %s left the stack unbalanced; one that the KERNAL calls through "
                "$0314 must end at $EA31 or $EA81",
                kind);
    }

    work_undisturbed(c64, RETURN_CYCLES);
    gf_c64_set_status(system, gf_c64_pull(system));
    /* A handler in C has no code of ours that saves the registers. */
    c64->cpu = (gf_c64_cpu){before.a, before.x, before.y, c64->cpu.status, before.stack};
}

void gf_c64_take_interrupt(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (c64->nesting == DEEPEST_NESTING) {
        gf_fail(system,
                "interrupts nested %d deep and overflowed the stack: a handler lets the next one "
                "in before it has acknowledged its own, or takes longer than the time between them",
                DEEPEST_NESTING);
        return;
    }
    c64->nesting++;
    if (next_nmi(c64) <= system->now) {
        call_vector(c64, GF_C64_NMI_VECTOR);
    } else if (!system->has_vectors ||
               (system->handler != NULL && video_requests(&c64->vic) != 0)) {
        call_handler(c64);
    } else {
        call_vector(c64, GF_C64_IRQ_VECTOR);
    }
    c64->nesting--;
}
