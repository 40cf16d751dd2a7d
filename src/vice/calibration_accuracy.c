#include "vice/calibration_accuracy.h"

#include "base/limits.h"
#include "runtime/entry.h"

#include <math.h>
#include <stdlib.h>

typedef struct tally {
    gf_time_errors *errors;
    gf_buffer all, counted; /* of doubles */
} tally;

typedef struct judging {
    const gf_setup *setup;
    const gf_measurements *real;
    gf_accuracy *accuracy;
    tally ticks, handlers;
    gf_pace pace; /* of the real build */
} judging;

bool gf_cost_is_exact(const gf_model *model, unsigned cost) {
    return model->game != NULL && model->game->image->costs[cost].is_exact;
}

double gf_relative_error(uint64_t model, uint64_t real) {
    return fabs((double)model - (double)real) / (double)GF_MAX(real, 1U);
}

static void add_error(tally *to, const judging *judge, uint32_t tick, uint64_t model,
                      uint64_t real) {
    gf_time_errors *errors = to->errors;
    const double off = gf_relative_error(model, real);
    const bool counts =
        GF_MAX(model, real) - GF_MIN(model, real) >= judge->setup->config.region->cycles_per_line;
    if (counts && off >= errors->worst) {
        errors->worst = off;
        errors->worst_tick = tick;
        errors->worst_real = real;
        errors->worst_model = model;
    }
    errors->count++;
    errors->a_line_out += counts;
    gf_buffer_append(&to->all, &off, sizeof off);
    gf_buffer_append(&to->counted, &(double){counts ? off : 0}, sizeof off);
}

static int by_value(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Frees the list. */
static bool take_median(gf_buffer *list, double *median) {
    double *values = (void *)list->bytes;
    const size_t count = list->size / sizeof *values;
    const bool whole = !list->failed;
    if (count > 0) {
        qsort(values, count, sizeof *values, by_value);
        *median = values[count / 2];
    }
    gf_buffer_free(list);
    return whole;
}

static bool close_tally(tally *of) {
    const bool whole = take_median(&of->all, &of->errors->median);
    return take_median(&of->counted, &of->errors->counted_median) && whole;
}

static void judge_tick(judging *judge, const gf_timed_part *part) {
    const gf_timing *model = part->tick;
    gf_accuracy *accuracy = judge->accuracy;
    const gf_setup *setup = judge->setup;
    const gf_real_timing *real = &judge->real->ticks[model->tick];
    /* Otherwise an error of one cycle, with an interrupt in it, would be one of hundreds. */
    const uint64_t model_cycles = (uint64_t)((int64_t)model->wall_cycles + part->one_sided);
    add_error(&judge->ticks, judge, model->tick, model_cycles, real->wall_cycles);
    if (real->wall_cycles > accuracy->longest_real) {
        accuracy->longest_real = real->wall_cycles;
        accuracy->longest_tick = model->tick;
    }
    const uint32_t lost =
        gf_pace_count(&judge->pace, setup, real->start, real->period, real->wall_cycles);
    accuracy->real_lost += lost;
    accuracy->model_lost += model->lost_frames;
    if (lost != model->lost_frames && accuracy->first_other_loss == 0) {
        accuracy->first_other_loss = model->tick;
        accuracy->lag_at_other_loss =
            part->lead + (int64_t)real->wall_cycles - (int64_t)model->wall_cycles;
    }
}

static bool spends_inexact_cost(const gf_setup *setup, const gf_timed_part *part) {
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        if (part->spent[cost] != 0 && !gf_cost_is_exact(setup->model, cost)) {
            return true;
        }
    }
    return false;
}

static void judge_part(void *context, const gf_timed_part *part) {
    judging *judge = context;
    if (!part->is_interrupt) {
        judge_tick(judge, part);
    } else if (spends_inexact_cost(judge->setup, part)) {
        add_error(&judge->handlers, judge, part->tick->tick, part->model, part->real);
    }
}

bool gf_accuracy_of(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                    const gf_measurements *real, gf_error *error) {
    *accuracy = (gf_accuracy){0};
    judging judge = {.setup = setup,
                     .real = real,
                     .accuracy = accuracy,
                     .ticks = {.errors = &accuracy->ticks},
                     .handlers = {.errors = &accuracy->handlers}};
    const bool sound = gf_replay(setup, costs, real, 1, real->last_tick, judge_part, &judge, error);
    const bool has_ticks = close_tally(&judge.ticks);
    const bool has_handlers = close_tally(&judge.handlers);
    return sound && ((has_ticks && has_handlers) || gf_error_set(error, "out of memory"));
}
