#include "vice/calibration_accuracy.h"

#include "base/limits.h"
#include "vice/calibration_replay.h"

#include <math.h>
#include <stdlib.h>

double gf_relative_error(uint64_t model, uint64_t real) {
    return fabs((double)model - (double)real) / (double)GF_MAX(real, 1U);
}

static int by_value(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median_of(double *errors, uint32_t count) {
    qsort(errors, count, sizeof *errors, by_value);
    return errors[count / 2];
}

static double judge_tick(gf_accuracy *accuracy, const gf_run *run, const gf_real_timing *real) {
    const gf_timing *model = &run->timing;
    const uint64_t apart = GF_MAX(model->wall_cycles, real->wall_cycles) -
                           GF_MIN(model->wall_cycles, real->wall_cycles);
    const double off = gf_relative_error(model->wall_cycles, real->wall_cycles);
    if (apart >= run->setup->config.region->cycles_per_line && off >= accuracy->worst) {
        accuracy->worst = off;
        accuracy->worst_tick = model->tick;
        accuracy->worst_real = real->wall_cycles;
        accuracy->worst_model = model->wall_cycles;
    }
    accuracy->ticks_a_line_out += apart >= run->setup->config.region->cycles_per_line;
    if (real->wall_cycles > accuracy->longest_real) {
        accuracy->longest_real = real->wall_cycles;
        accuracy->longest_tick = model->tick;
    }
    /* As in the model, a C program loses no frame that it spends wholly in waiting. */
    const uint64_t frame = gf_region_frame_cycles(run->setup->config.region);
    const uint64_t waited = real->period - GF_MIN(real->wall_cycles, real->period);
    const uint64_t meant = run->setup->model->game != NULL ? waited - waited % frame : 0;
    const uint32_t lost = gf_setup_lost_frames(run->setup, real->period - meant);
    accuracy->real_lost += lost;
    accuracy->model_lost += model->lost_frames;
    if (lost != model->lost_frames && accuracy->first_other_loss == 0) {
        accuracy->first_other_loss = model->tick;
    }
    return off;
}

bool gf_accuracy_of(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                    const gf_measurements *real, gf_error *error) {
    *accuracy = (gf_accuracy){0};
    const uint32_t count = real->last_tick;
    double *errors = calloc(2 * (size_t)count + 1, sizeof *errors);
    if (errors == NULL) {
        return gf_error_set(error, "out of memory");
    }
    gf_replay again;
    bool sound =
        gf_replay_start(&again, setup, costs, error) && gf_replay_step(&again, real->ticks, error);
    for (uint32_t tick = 1; sound && tick <= count; tick++) {
        sound = gf_replay_step(&again, &real->ticks[tick], error);
        const uint32_t out_before = accuracy->ticks_a_line_out;
        errors[tick - 1] = judge_tick(accuracy, again.run, &real->ticks[tick]);
        errors[count + tick - 1] = accuracy->ticks_a_line_out > out_before ? errors[tick - 1] : 0;
    }
    accuracy->median = median_of(errors, count);
    accuracy->counted_median = median_of(errors + count, count);
    gf_replay_end(&again);
    free(errors);
    return sound;
}
