#include "budget/budget.h"

#include "base/limits.h"
#include "estimates/estimates.h"
#include "machine/clock.h"

#include <stdlib.h>

/* Wall times are counted exactly below 2^15 cycles, and by their top 15 bits above that. */
enum { EXACT_BITS = 15, HALF = 1 << (EXACT_BITS - 1), BUCKETS = (32 - EXACT_BITS + 2) * HALF };

typedef struct gf_budget_bucket {
    uint32_t ticks, cycles, wall_cycles;
} gf_budget_bucket;

gf_budget *gf_budget_new(gf_setup *setup, bool each_cost, gf_error *error) {
    gf_budget *budget = calloc(1, sizeof *budget);
    if (budget != NULL) {
        budget->buckets = calloc(BUCKETS, sizeof *budget->buckets);
        budget->spent_before = calloc((size_t)setup->config.cost_count + 1, sizeof(uint64_t));
        budget->run = gf_run_power_on(setup, error);
        budget->each_cost = each_cost;
    }
    if (budget == NULL || budget->buckets == NULL || budget->spent_before == NULL ||
        budget->run == NULL ||
        !gf_steps_find(&budget->steps, setup, each_cost ? GF_BY_COST : GF_BY_STEP) ||
        (setup->model->game != NULL && !gf_steps_find(&budget->lines, setup, GF_BY_LINE))) {
        gf_budget_free(budget);
        gf_error_set(error, "out of memory");
        return NULL;
    }
    gf_system_attach(budget->run->system,
                     &(gf_probe){.context = &budget->race, .on_store = gf_race_note});
    return budget;
}

void gf_budget_free(gf_budget *budget) {
    if (budget != NULL) {
        gf_run_free(budget->run);
        free(budget->buckets);
        gf_steps_free(&budget->steps);
        gf_steps_free(&budget->lines);
        free(budget->spent_before);
        free(budget);
    }
}

static void list_tick(gf_tick_list *list, uint32_t tick) {
    list->count++;
    if (list->range_count > 0 && list->ranges[list->range_count - 1].last + 1 == tick) {
        list->ranges[list->range_count - 1].last = tick;
    } else if (list->range_count < GF_BUDGET_LISTED) {
        list->ranges[list->range_count].first = tick;
        list->ranges[list->range_count++].last = tick;
    }
}

static void measure_steps(gf_budget *budget) {
    const gf_system *system = budget->run->system;
    gf_steps *steps = &budget->steps;
    gf_steps *lines = &budget->lines;
    const uint64_t worked = gf_system_worked(system) - budget->worked_before;
    uint64_t named = 0;
    budget->worked_before += worked;
    gf_steps_begin_tick(steps);
    gf_steps_begin_tick(lines);
    for (unsigned cost = 0; cost < system->config->cost_count; cost++) {
        if (system->spent[cost] == budget->spent_before[cost]) {
            continue;
        }
        const uint64_t cycles =
            (system->spent[cost] - budget->spent_before[cost]) * system->config->costs[cost];
        budget->spent_before[cost] = system->spent[cost];
        named += cycles;
        if (budget->run->timing.tick > 0 && gf_is_estimate(budget->run->setup, cost)) {
            budget->estimated_work += cycles;
        }
        steps->steps[steps->step_of[cost]].latest += cycles;
        if (lines->count > 0) {
            lines->steps[lines->step_of[cost]].latest += cycles;
        }
    }
    if (lines->count > 0) {
        steps->steps[steps->count - 1].latest = worked - GF_MIN(named, worked);
        budget->work += budget->run->timing.tick > 0 ? GF_MAX(named, worked) : 0;
    }
}

static void count_time(gf_budget *budget, const gf_timing *timing) {
    const uint32_t wall = (uint32_t)GF_MIN(timing->wall_cycles, UINT32_MAX);
    unsigned shift = 0;
    while (wall >> shift >= 2 * HALF) {
        shift++;
    }
    gf_budget_bucket *bucket = &budget->buckets[shift * HALF + (wall >> shift)];
    *bucket = (gf_budget_bucket){bucket->ticks + 1, (uint32_t)GF_MIN(timing->cycles, wall), wall};

    const bool is_worst = timing->tick == 1 || timing->wall_cycles > budget->worst.wall_cycles;
    if (is_worst) {
        budget->worst = *timing;
    }
    budget->most_interrupt_cycles = GF_MAX(budget->most_interrupt_cycles, timing->interrupt_cycles);
    gf_steps_count(&budget->steps, is_worst);
    gf_steps_count(&budget->lines, is_worst);
}

static void count_losses(gf_budget *budget, const gf_timing *timing) {
    if (timing->lost_frames > 0) {
        budget->lost_frames += timing->lost_frames;
        list_tick(&budget->losing, timing->tick);
    }
    if (gf_race_is_torn(&budget->race)) {
        list_tick(&budget->torn, timing->tick);
    }
    if (budget->race.has_stores) {
        const int64_t margin = gf_race_margin(&budget->race);
        if (!budget->has_margin || margin < budget->least_margin) {
            budget->has_margin = true;
            budget->least_margin = margin;
            budget->least_margin_tick = timing->tick;
        }
    }
}

bool gf_budget_advance(gf_budget *budget, gf_error *error) {
    gf_race_start(&budget->race, budget->run->setup->config.region);
    if (!gf_run_step(budget->run)) {
        return gf_run_check(budget->run, error);
    }
    measure_steps(budget);
    if (budget->run->timing.tick == 0) {
        budget->boot = budget->latest = budget->run->timing;
    } else {
        budget->latest = gf_load_count(&budget->kinds, budget->run);
        count_time(budget, &budget->latest);
        count_losses(budget, &budget->latest);
    }
    return true;
}

bool gf_budget_finish(gf_budget *budget, gf_error *error) {
    return budget->torn.count == 0 || gf_tear_find(&budget->first_tear, budget->run->setup,
                                                   budget->torn.ranges[0].first, error);
}

gf_timing gf_budget_typical(const gf_budget *budget) {
    const uint32_t middle = (budget->run->timing.tick + 1) / 2;
    const gf_budget_bucket *bucket = budget->buckets;
    for (uint32_t seen = bucket->ticks; seen < middle; seen += bucket->ticks) {
        bucket++;
    }
    return (gf_timing){.cycles = bucket->cycles, .wall_cycles = bucket->wall_cycles};
}

uint64_t gf_budget_window(const gf_budget *budget) {
    const gf_region *region = budget->run->setup->config.region;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t end = (uint64_t)region->first_fetch_line * region->cycles_per_line;
    return (end + frame - budget->worst.start % frame - 1) % frame + 1;
}
