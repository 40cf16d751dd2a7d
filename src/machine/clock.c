#include "machine/clock.h"

#include "base/hints.h"
#include "base/limits.h"

static void report_span(const gf_system *system, uint64_t end, int activity) {
    const gf_probe *probe = &system->probe;
    if (probe->on_span != NULL && end > system->now) {
        probe->on_span(probe->context,
                       &(gf_span){system->now, end, activity, system->in_interrupt});
    }
}

static void ring_alarms(gf_system *system) {
    gf_probe *probe = &system->probe;
    while (probe->alarm <= system->now) {
        system->config->machine->catch_up(system);
        probe->alarm = probe->on_alarm(probe->context, system);
    }
}

/* Moves the clock forward, pausing at each alarm. */
static void pass_time(gf_system *system, uint64_t end) {
    while (system->probe.alarm < end) {
        system->now = GF_MAX(system->now, system->probe.alarm);
        ring_alarms(system);
    }
    system->now = end;
}

static void stall_until(gf_system *system, uint64_t end) {
    report_span(system, end, GF_ACTIVITY_STALL);
    system->stalled += end - system->now;
    pass_time(system, end);
}

static bool accepts_interrupt(const gf_system *system) {
    return (system->has_vectors || (system->handler != NULL && !system->in_interrupt)) &&
           !system->failed;
}

static void report_interrupt(const gf_system *system, bool begins) {
    if (system->probe.on_interrupt != NULL && !system->in_interrupt) {
        system->probe.on_interrupt(system->probe.context, begins);
    }
}

static void take_interrupt(gf_system *system) {
    const uint64_t before = gf_system_worked(system);
    const uint64_t began = system->now;
    const bool nested = system->in_interrupt;
    report_interrupt(system, true);
    system->in_interrupt = true;
    system->config->machine->take_interrupt(system);
    system->in_interrupt = nested;
    report_interrupt(system, false);
    if (!nested) {
        system->interrupt_cycles += gf_system_worked(system) - before;
        system->interrupt_time += system->now - began;
    }
    gf_system_reschedule(system);
}

/* Sits out a stall or runs an interrupt, and returns now; else returns the end of free time. */
static uint64_t next_free_time(gf_system *system, uint64_t stall_limit) {
    const gf_slice slice = system->config->machine->next_slice(system);
    if (slice.stalled) {
        stall_until(system, GF_MIN(slice.until, stall_limit));
    } else if (slice.interrupt && accepts_interrupt(system)) {
        take_interrupt(system);
    } else {
        return slice.until;
    }
    return system->now;
}

/* A handler that outlasts its own period never lets the main program go on. */
static void check_starvation(gf_system *system, uint64_t last_progress) {
    enum { HOPELESS_FRAMES = 1000 };
    const uint64_t frame = gf_region_frame_cycles(system->config->region);
    if (system->now - last_progress > HOPELESS_FRAMES * frame) {
        gf_fail(system, "interrupts left the main program no time for %d frames", HOPELESS_FRAMES);
    }
}

static void work_in_slices(gf_system *system, int activity, uint64_t cycles) {
    uint64_t last_progress = system->now;
    while (cycles > 0) {
        const uint64_t until = next_free_time(system, GF_NEVER);
        const uint64_t step = GF_MIN(cycles, until - system->now);
        if (step == 0) {
            check_starvation(system, last_progress);
            continue;
        }
        report_span(system, system->now + step, activity);
        pass_time(system, system->now + step);
        cycles -= step;
        last_progress = system->now;
        system->free_until = system->probe.on_span ? 0 : GF_MIN(until, system->probe.alarm);
    }
}

void gf_system_work(gf_system *system, int activity, uint64_t cycles) {
    if (system->now + cycles <= system->free_until) {
        system->now += cycles;
    } else {
        work_in_slices(system, activity, cycles);
    }
}

void gf_system_stall(gf_system *system, uint64_t cycles) {
    stall_until(system, system->now + cycles);
}

uint64_t gf_system_worked(const gf_system *system) {
    return system->now - system->stalled - system->waited;
}

static void idle_until(gf_system *system, uint64_t end) {
    system->waited += end - system->now;
    pass_time(system, end);
}

/* Until this cycle nothing wakes an idle CPU, and nobody counts its stalls. */
static uint64_t undisturbed_until(gf_system *system) {
    const gf_machine *machine = system->config->machine;
    if (system->probe.on_span != NULL) {
        return system->now;
    }
    if (!accepts_interrupt(system)) {
        return GF_NEVER;
    }
    return machine->next_interrupt != NULL ? machine->next_interrupt(system) : system->now;
}

void gf_system_wait_until(gf_system *system, uint64_t time) {
    while (system->now < time) {
        uint64_t until = undisturbed_until(system);
        if (until == system->now) {
            until = next_free_time(system, time);
        }
        idle_until(system, GF_MAX(system->now, GF_MIN(until, time)));
    }
}

void gf_system_write_cycle(gf_system *system, int activity) {
    report_span(system, system->now + 1, activity);
    pass_time(system, system->now + 1);
}

void gf_system_work_to_store(gf_system *system, int activity, uint64_t cycles) {
    if (cycles > 1 && system->config->machine->writes_into_stall) {
        gf_system_work(system, activity, cycles - 1);
        gf_system_write_cycle(system, activity);
    } else {
        gf_system_work(system, activity, cycles);
    }
}

/* Counts the cost as spent, and returns its cycles. */
static uint64_t charge(gf_system *system, unsigned cost, uint32_t times) {
    if (cost >= system->config->cost_count) {
        gf_fail(system, "cost %u was spent, but cost_names has only %u", cost,
                system->config->cost_count);
        return 0;
    }
    system->spent[cost] += times;
    return (uint64_t)system->config->costs[cost] * times;
}

/* Spends the cost if nothing falls due on the way. */
static inline bool spend_freely(gf_system *system, unsigned cost, uint32_t times) {
    const gf_config *config = system->config;
    if (cost >= config->cost_count) {
        return false;
    }
    const uint64_t end = system->now + (uint64_t)config->costs[cost] * times;
    if (end > system->free_until) {
        return false;
    }
    system->spent[cost] += times;
    system->now = end;
    return true;
}

GF_OUT_OF_LINE static void spend_in_slices(gf_system *system, unsigned cost, uint32_t times) {
    work_in_slices(system, (int)cost, charge(system, cost, times));
}

GF_OUT_OF_LINE static void store_after_slices(gf_system *system, unsigned cost, size_t address,
                                              unsigned value) {
    gf_system_work_to_store(system, (int)cost, charge(system, cost, 1));
    gf_store(system, (uint16_t)address, (uint8_t)value);
}

void gf_spend_times(gf_system *system, unsigned cost, uint32_t times) {
    if (!spend_freely(system, cost, times)) {
        spend_in_slices(system, cost, times);
    }
}

void gf_spend(gf_system *system, unsigned cost) {
    gf_spend_times(system, cost, 1);
}

void gf_spend_and_store(gf_system *system, unsigned cost, uint16_t address, uint8_t value) {
    if (!spend_freely(system, cost, 1)) {
        store_after_slices(system, cost, address, value);
    } else if (!gf_system_store_plainly(system, address, value)) {
        system->store(system, address, value);
    }
}

static uint64_t next_time_on(const gf_system *system, unsigned line, unsigned cycle) {
    const gf_region *region = system->config->region;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t time =
        system->now - system->now % frame + (uint64_t)line * region->cycles_per_line + cycle;
    return time > system->now ? time : time + frame;
}

void gf_wait_beam(gf_system *system, unsigned line, unsigned cycle) {
    const gf_region *region = system->config->region;
    if (line >= region->lines || cycle >= region->cycles_per_line) {
        gf_fail(system, "waiting for line %u, cycle %u, which %s never reaches", line, cycle,
                region->name);
        return;
    }
    gf_system_wait_until(system, next_time_on(system, line, cycle));
}

void gf_wait_frame(gf_system *system) {
    const gf_machine *machine = system->config->machine;
    /* A program that is already on the line has missed its start. */
    uint64_t line_start = next_time_on(system, machine->frame_wait_line, 0);
    gf_system_wait_until(system, line_start);
    if (system->now != line_start) { /* an interrupt has held it up */
        line_start = system->now - system->now % gf_cycles_per_line(system);
    }
    gf_system_wait_until(system, line_start + machine->frame_wait_cycle);
}

void gf_on_interrupt(gf_system *system, gf_routine *handler) {
    system->handler = handler;
    gf_system_reschedule(system);
}

uint64_t gf_now(const gf_system *system) {
    return system->now;
}

uint32_t gf_frame(const gf_system *system) {
    return (uint32_t)(system->now / gf_region_frame_cycles(system->config->region));
}

unsigned gf_raster_line(const gf_system *system) {
    /* Dividing 32 bits is much the quicker, and they last for an hour. */
    if (system->now <= UINT32_MAX) {
        return (uint32_t)system->now / gf_cycles_per_line(system) % gf_lines_per_frame(system);
    }
    return (unsigned)(system->now / gf_cycles_per_line(system) % gf_lines_per_frame(system));
}

unsigned gf_lines_per_frame(const gf_system *system) {
    return system->config->region->lines;
}

unsigned gf_cycles_per_line(const gf_system *system) {
    return system->config->region->cycles_per_line;
}
