#include "vice/spin_tracing.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_POLL = 32, LONGEST_SPIN = 400 }; /* instructions */

static gf_spin *spin_at(gf_spins *spins, uint16_t address) {
    for (gf_spin *spin = spins->known; spin < spins->known + spins->count; spin++) {
        if (address >= spin->first && address <= spin->last) {
            return spin;
        }
    }
    return NULL;
}

/* Only to save stops: a read that finds no room here is judged each time. */
static void pass_over(gf_tick_search *tick, uint16_t address) {
    gf_spins *spins = tick->spins;
    if (spins->passed_over_count == GF_MAX_PASSED_OVER) {
        return;
    }
    spins->passed_over[spins->passed_over_count++] = address;
    char condition[UINT8_MAX + 1];
    size_t length = 0;
    for (size_t i = 0; i < spins->passed_over_count; i++) {
        length += (size_t)snprintf(condition + length, sizeof condition - length, "%s(PC != $%x)",
                                   i > 0 ? " && " : "", spins->passed_over[i]);
    }
    gf_monitor_condition(tick->monitor, spins->at_poll, condition);
}

static void read_ram(gf_tick_search *tick, uint8_t *ram) {
    enum { HALF = 0x8000 }; /* a reply gives its size in 16 bits */
    const gf_read halves[] = {{GF_BANK_RAM, 0, ram, HALF}, {GF_BANK_RAM, HALF, ram + HALF, HALF}};
    tick->sound = tick->sound && gf_monitor_read_all(tick->monitor, halves, 2, tick->error);
}

/* A step hits no checkpoint, and a short wait is soon over. */
static bool has_entered_watched_spin(gf_tick_search *tick) {
    const gf_spin *spin = spin_at(tick->spins, tick->monitor->pc);
    return spin != NULL && spin->is_watched && !gf_tick_is_in_handler(tick);
}

/* Steps once round the loop that the program is in. NULL unless it is a spin. */
static gf_spin *trace(gf_tick_search *tick, unsigned longest) {
    gf_spins *spins = tick->spins;
    gf_monitor *monitor = tick->monitor;
    const gf_monitor start = *monitor;
    gf_spin found = {.first = start.pc, .last = start.pc, .traced_from = start.pc};
    uint16_t top = start.registers[GF_CPU_STACK];
    gf_monitor_trap(monitor, NULL);
    gf_tick_watch_polls(tick, true);
    read_ram(tick, spins->ram[0]);
    /* The first step may only report the last instruction's load, and not move. */
    const uint64_t began = gf_tick_now(tick);
    do {
        tick->sound = tick->sound && gf_driver_step(spins->driver, tick->goal, tick->error);
        if (has_entered_watched_spin(tick)) {
            return gf_spin_known(tick);
        }
        const uint16_t stack = monitor->registers[GF_CPU_STACK];
        found.polls_raster |= monitor->hit == spins->at_poll;
        if (stack >= top) {
            found.first = stack > top ? monitor->pc : GF_MIN(found.first, monitor->pc);
            found.last = stack > top ? monitor->pc : GF_MAX(found.last, monitor->pc);
            top = stack;
        }
    } while (tick->sound && --longest > 0 &&
             (gf_tick_now(tick) == began || monitor->pc != start.pc ||
              monitor->registers[GF_CPU_STACK] != start.registers[GF_CPU_STACK]));
    found.polls_raster |= start.hit == spins->at_poll;
    read_ram(tick, spins->ram[1]);
    if (!tick->sound || longest == 0 || spins->count == GF_MAX_SPINS ||
        memcmp(monitor->registers, start.registers, sizeof start.registers) != 0 ||
        memcmp(spins->ram[0], spins->ram[1], sizeof spins->ram[0]) != 0) {
        return NULL;
    }
    gf_spin *spin = spin_at(spins, found.first);
    if (spin == NULL) {
        spin = &spins->known[spins->count++];
        *spin = found;
    }
    spins->stack = top;
    return spin;
}

gf_spin *gf_spin_known(gf_tick_search *tick) {
    tick->spins->stack = tick->monitor->registers[GF_CPU_STACK];
    return gf_tick_is_in_handler(tick) ? NULL : spin_at(tick->spins, tick->monitor->pc);
}

gf_spin *gf_spin_sample(gf_tick_search *tick) {
    enum { TRIES = 4 };
    gf_monitor *monitor = tick->monitor;
    gf_spin *spin = gf_spin_known(tick);
    gf_tick_watch_polls(tick, false);
    for (int i = 0; spin == NULL && tick->sound && i < TRIES; i++) {
        const gf_monitor start = *monitor;
        char again[64];
        snprintf(again, sizeof again, "((PC == $%x) && (SP == $%x))", start.pc,
                 start.registers[GF_CPU_STACK]);
        gf_monitor_trap(monitor, NULL);
        tick->sound = gf_driver_step(tick->spins->driver, tick->goal, tick->error);
        if (monitor->pc != start.pc && !has_entered_watched_spin(tick)) {
            gf_tick_run_until(tick, again, gf_tick_alarm_line(tick, monitor->line + GF_SPIN_LINES));
        }
        spin = gf_spin_known(tick);
        if (spin == NULL && monitor->pc == start.pc && !gf_tick_is_in_handler(tick)) {
            /* An alarm rings as a line begins, so at first a register may hold the line before. */
            if (memcmp(monitor->registers, start.registers, sizeof start.registers) == 0) {
                spin = trace(tick, LONGEST_SPIN);
                gf_tick_watch_polls(tick, false);
            } else if (i > 0) {
                break;
            }
        }
    }
    return spin;
}

/* A routine that reads the raster for a spin may serve several, so only its return tells which. */
static gf_spin *calling_spin(gf_tick_search *tick) {
    const gf_spins *spins = tick->spins;
    for (size_t i = 0; i < spins->count && !gf_tick_is_in_handler(tick); i++) {
        if (spins->known[i].traced_from == tick->monitor->pc) {
            char returned[32];
            snprintf(returned, sizeof returned, "(SP > $%x)",
                     tick->monitor->registers[GF_CPU_STACK]);
            gf_tick_watch_nothing(tick);
            gf_tick_run_until(tick, returned, GF_NO_ALARM);
            return gf_spin_known(tick);
        }
    }
    return NULL;
}

gf_spin *gf_spin_of_poll(gf_tick_search *tick, gf_last_poll *last) {
    enum { MOST_TRACES = 12 }; /* the line's number or an interrupt spoils some */
    const uint16_t address = tick->monitor->pc;
    const bool follows = gf_tick_now(tick) - last->time <= GF_STALLED_PASS;
    const bool repeats = follows && address == last->address;
    /* A slow loop that only sees a line out may be on its last pass, and a trace would then run on
     * into the next tick. Where its reads are known to be the wait's, they need no trace. */
    const uint64_t line = tick->region->cycles_per_line;
    const bool may_be_over = tick->is_in_wait && gf_tick_now(tick) - last->time > line / 3 &&
                             gf_tick_now(tick) - last->first_time < 2 * line;
    *last =
        (gf_last_poll){address, gf_tick_now(tick), follows ? last->first_time : gf_tick_now(tick),
                       repeats ? last->failed_traces : 0};
    gf_spin *spin = gf_spin_known(tick);
    spin = spin != NULL ? spin : calling_spin(tick);
    if (spin == NULL && (gf_tick_is_in_handler(tick) || last->failed_traces == MOST_TRACES)) {
        pass_over(tick, address);
    } else if (spin == NULL && repeats && !may_be_over) {
        spin = trace(tick, LONGEST_POLL);
        last->failed_traces++;
        last->time = gf_tick_now(tick);
    }
    return spin;
}
