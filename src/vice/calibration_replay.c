#include "vice/calibration_replay.h"

#include "base/limits.h"
#include "c64/cpu.h"
#include "machine/clock.h"

#include <stdlib.h>
#include <string.h>

/* In cycles. Either side may first finish an instruction, sit out a stall, or be briefly masked. */
enum { SAME_MOMENT = 128 };

typedef struct replay {
    gf_model model;
    gf_routine *wait;
    gf_run *run;
    const gf_measurements *real;
    size_t next_interrupt;
    gf_part_visitor *visit;
    void *context;

    /* Of the tick in hand. */
    const gf_real_timing *real_tick;
    uint64_t to_real_time; /* added, with wrapping, to a time of the model's */
    bool is_visited, is_waiting;
    uint64_t *in_work,
        *in_interrupt; /* for each cost; until a part ends, its counts at the start */
    gf_timed_part taken_from_work;
    uint64_t interrupt_began, worked_before_interrupt;
} replay;

static void start_count(uint64_t *counts, const gf_system *system) {
    memcpy(counts, system->spent, system->config->cost_count * sizeof *counts);
}

static void end_count(uint64_t *counts, const gf_system *system) {
    for (unsigned cost = 0; cost < system->config->cost_count; cost++) {
        counts[cost] = system->spent[cost] - counts[cost];
    }
}

static void note_and_wait(gf_system *system, void *state) {
    replay *again = system->probe.context;
    end_count(again->in_work, system);
    again->is_waiting = true;
    if (again->wait != NULL) {
        again->wait(system, state);
    } else {
        gf_wait_frame(system);
    }
}

/* The one in the same real tick that began when the model's did, or NULL. */
static const gf_interrupt_time *claim_real_interrupt(replay *again) {
    const gf_real_timing *tick = again->real_tick;
    const uint64_t began = again->interrupt_began + again->to_real_time;
    for (; again->next_interrupt < again->real->interrupt_count; again->next_interrupt++) {
        const gf_interrupt_time *next = &again->real->interrupts[again->next_interrupt];
        if (next->start > began + SAME_MOMENT || next->start >= tick->start + tick->period) {
            break;
        }
        if (next->start + SAME_MOMENT >= began && next->end > tick->start) {
            again->next_interrupt++;
            return next;
        }
    }
    return NULL;
}

static void take_from_work(replay *again, const gf_timed_part *part,
                           const gf_interrupt_time *real) {
    const uint64_t real_work_end = again->real_tick->start + again->real_tick->wall_cycles;
    const uint64_t from = GF_MAX(real->start, again->real_tick->start);
    const uint64_t until = GF_MIN(real->end, real_work_end);
    const uint64_t within = until - GF_MIN(from, until);
    again->taken_from_work.real += within;
    if (again->is_waiting) {
        again->taken_from_work.one_sided += (int64_t)within;
    } else {
        again->taken_from_work.one_sided -= within == 0 ? (int64_t)part->model : 0;
        again->taken_from_work.model += part->model;
        again->taken_from_work.worked += part->worked;
        for (unsigned cost = 0; cost < again->run->setup->config.cost_count; cost++) {
            again->in_work[cost] += part->spent[cost];
        }
    }
}

static void see_interrupt(void *context, bool begins) {
    replay *again = context;
    const gf_system *system = again->run->system;
    /* The two boots begin anywhere in a frame, so their interrupts cannot be paired. */
    if (!again->is_visited || !again->run->booted) {
        return;
    }
    if (begins) {
        again->interrupt_began = system->now;
        again->worked_before_interrupt = gf_system_worked(system);
        start_count(again->in_interrupt, system);
        return;
    }
    const gf_interrupt_time *real = claim_real_interrupt(again);
    if (real != NULL) {
        end_count(again->in_interrupt, system);
        const gf_timed_part part = {.is_interrupt = true,
                                    .tick = &again->run->timing,
                                    .spent = again->in_interrupt,
                                    .real = real->end - real->start,
                                    .model = system->now - again->interrupt_began,
                                    .worked =
                                        gf_system_worked(system) - again->worked_before_interrupt};
        take_from_work(again, &part, real);
        again->visit(again->context, &part);
    }
}

/* Returns the lead of the model. */
static int64_t align(replay *again) {
    gf_system *system = again->run->system;
    const gf_real_timing *real = again->real_tick;
    const int64_t lead = gf_beam_lead(system->config->region, system->now, real->start);
    again->to_real_time = real->start - (uint64_t)lead - system->now;
    if (real->has_timer && again->run->booted) {
        gf_c64_align_timer(system, real->timer, lead);
    }
    return lead;
}

static bool step(replay *again, gf_error *error) {
    const gf_timing *timing = &again->run->timing;
    const gf_timed_part *taken = &again->taken_from_work;
    const int64_t lead = align(again);
    again->is_waiting = false;
    again->taken_from_work = (gf_timed_part){0};
    start_count(again->in_work, again->run->system);
    if (!gf_run_step(again->run)) {
        return gf_run_check(again->run, error);
    }
    if (again->is_visited && !again->real_tick->work_is_unknown) {
        again->visit(again->context,
                     &(gf_timed_part){.tick = timing,
                                      .spent = again->in_work,
                                      .real = again->real_tick->wall_cycles - taken->real,
                                      .model = timing->wall_cycles - taken->model,
                                      .worked = timing->cycles - taken->worked,
                                      .one_sided = taken->one_sided,
                                      .lead = lead});
    }
    return true;
}

static bool power_on(replay *again, const gf_setup *setup, const uint32_t *costs, gf_error *error) {
    gf_setup *varied = gf_setup_copy(setup, error);
    if (varied == NULL) {
        return false;
    }
    again->model.wait = note_and_wait;
    varied->model = &again->model;
    varied->audit_tick = 0;
    varied->with_picture = false;
    memcpy(varied->config.costs, costs, setup->config.cost_count * sizeof *costs);
    again->run = gf_run_power_on(varied, error);
    gf_setup_release(varied);
    if (again->run != NULL) {
        gf_system_attach(again->run->system,
                         &(gf_probe){.context = again, .on_interrupt = see_interrupt});
    }
    return again->run != NULL;
}

bool gf_replay(const gf_setup *setup, const uint32_t *costs, const gf_measurements *real,
               uint32_t first_tick, uint32_t last_tick, gf_part_visitor *visit, void *context,
               gf_error *error) {
    const size_t count = setup->config.cost_count;
    replay again = {.model = *setup->model,
                    .wait = setup->model->wait,
                    .real = real,
                    .visit = visit,
                    .context = context,
                    .in_work = calloc(2 * count + 1, sizeof(uint64_t))};
    if (again.in_work == NULL) {
        return gf_error_set(error, "out of memory");
    }
    again.in_interrupt = again.in_work + count;
    bool sound = power_on(&again, setup, costs, error);
    for (uint32_t tick = 0; sound && tick <= last_tick; tick++) {
        again.real_tick = &real->ticks[tick];
        again.is_visited = tick >= first_tick;
        sound = step(&again, error);
    }
    gf_run_free(again.run);
    free(again.in_work);
    return sound;
}
