#include "vice/lockstep.h"

#include <stdlib.h>

/* Both sides start with the same registers, so unlike in a capture, those that have no effect count
 * too. Readouts depend on the costs, so a run that is to measure costs cannot judge them. */
static bool differs(gf_lockstep *result, bool timed) {
    gf_comparison *found = &result->comparison;
    gf_compare_screens(found, &result->expected, &result->actual, NULL);
    if (gf_comparison_distance(found) > (timed ? found->readouts : 0)) {
        return true;
    }
    return found->idle_registers > 0 &&
           !gf_compare_exactly(found, found->machine, &result->expected.screen, &result->actual);
}

static void note_timing(gf_lockstep *result, const gf_run *run, const gf_real_timing *real) {
    const gf_timing *model = &run->timing;
    if (result->timings != NULL) {
        result->timings[model->tick] = *real;
    }
    if (model->tick > 0) {
        result->real_lost += gf_setup_lost_frames(run->setup, real->period);
        result->model_lost += model->lost_frames;
        result->hasty_ticks += 2 * real->period < gf_region_frame_cycles(run->setup->config.region);
    }
}

static bool compare_tick(gf_lockstep *result, gf_run *run, gf_real *real, gf_error *error) {
    gf_run_step(run);
    const gf_tick_plan plan = gf_tick_plan_of(run);
    if (!gf_run_check(run, error) || !gf_real_step(real, &plan, error)) {
        return false;
    }
    const gf_c64_memories memories = gf_seen_memories(&real->driver.seen);
    gf_c64_screen_from(&memories, &result->actual);
    gf_still_read(&result->expected, run);
    result->differs = differs(result, real->desc.timed);
    note_timing(result, run, &real->timing);
    return true;
}

static bool compare_all(gf_lockstep *result, gf_run *run, const gf_real_desc *desc,
                        uint32_t last_tick, const gf_progress *progress, gf_error *error) {
    gf_real *real = malloc(sizeof *real);
    if (real == NULL) {
        return gf_error_set(error, "out of memory");
    }
    bool sound = gf_real_open(real, desc, error);
    for (uint32_t tick = 0; sound && !result->differs && tick <= last_tick; tick++) {
        sound = compare_tick(result, run, real, error);
        if (progress != NULL) {
            progress->report(progress->context, tick, (uint64_t)last_tick + 1);
        }
    }
    gf_real_close(real);
    free(real);
    return sound;
}

gf_lockstep *gf_lockstep_run(gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                             const gf_progress *progress, gf_error *error) {
    gf_lockstep *result = calloc(1, sizeof *result);
    if (result != NULL && desc->timed) {
        result->timings = calloc((size_t)last_tick + 1, sizeof *result->timings);
    }
    if (result == NULL || (desc->timed && result->timings == NULL)) {
        gf_error_set(error, "out of memory");
        free(result);
        return NULL;
    }
    gf_run *run = gf_run_power_on(setup, error);
    if (run == NULL || !compare_all(result, run, desc, last_tick, progress, error)) {
        gf_lockstep_free(result);
        result = NULL;
    }
    gf_run_free(run);
    return result;
}

void gf_lockstep_free(gf_lockstep *result) {
    if (result != NULL) {
        free(result->timings);
        free(result);
    }
}
