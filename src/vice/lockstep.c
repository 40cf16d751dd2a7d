#include "vice/lockstep.h"

#include "base/limits.h"
#include "estimates/estimates.h"
#include "vice/pairing.h"

#include <stdlib.h>

/* A wait is found only once it has had to wait, so it may have been missed before. A program that
 * has lost count of its ticks is run again with the waits known. */
static bool may_have_missed_wait(const gf_lockstep *result, const gf_pairing *both) {
    return result->differs &&
           (both->real.spins.count > 0 || gf_spins_have_guessed(&both->real.spins));
}

static void clear(gf_lockstep *result) {
    gf_buffer_free(&result->explanation);
    gf_buffer_free(&result->png);
    gf_buffer_free(&result->interrupts);
}

/* Of two differences, the earlier is more likely to come from a miscount. */
static bool try_again(gf_lockstep *result, gf_pairing tries[2], gf_setup *setup,
                      const gf_real_desc *desc, uint32_t last_tick, const gf_progress *progress,
                      gf_error *error) {
    gf_lockstep second = {.timings = result->timings};
    const bool sound =
        gf_pairing_run(&second, tries + 1, tries, setup, desc, last_tick, progress, error);
    if (sound && second.differs && second.last_tick < result->last_tick) {
        clear(&second);
    } else {
        clear(result);
        *result = second;
    }
    return sound;
}

static gf_lockstep *compare(gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                            const gf_progress *progress, gf_error *error) {
    gf_lockstep *result = calloc(1, sizeof *result);
    gf_pairing *tries = calloc(2, sizeof *tries);
    if (result != NULL && desc->timed) {
        result->timings = calloc((size_t)last_tick + 1, sizeof *result->timings);
    }
    bool sound = result != NULL && tries != NULL && (!desc->timed || result->timings != NULL);
    if (!sound) {
        gf_error_set(error, "out of memory");
    }
    sound = sound && gf_pairing_run(result, tries, NULL, setup, desc, last_tick, progress, error);
    if (sound && may_have_missed_wait(result, tries)) {
        sound = try_again(result, tries, setup, desc, last_tick, progress, error);
    }
    free(tries);
    if (!sound) {
        gf_lockstep_free(result);
        return NULL;
    }
    return result;
}

static uint64_t frames_waited(const gf_run *run) {
    return (run->system->now - run->timing.start - run->timing.wall_cycles) /
           gf_region_frame_cycles(run->setup->config.region);
}

/* The ticks in which a model waits for frames longer than a quicker one. A wait on time alone can
 * take one more. */
static gf_tick_count late_ticks(gf_setup *usual, gf_setup *quicker, uint32_t last_tick) {
    gf_error unused;
    gf_run *slow = gf_run_power_on(usual, &unused);
    gf_run *quick = gf_run_power_on(quicker, &unused);
    gf_tick_count late = {0};
    while (slow != NULL && quick != NULL && gf_run_next_tick(slow) <= last_tick &&
           gf_run_step(slow) && gf_run_step(quick)) {
        gf_count_tick(&late, slow->timing.tick, frames_waited(slow) > frames_waited(quick) + 1);
    }
    gf_run_free(slow);
    gf_run_free(quick);
    return late;
}

/* Estimates that are too high can make a handler miss the line that is waited for. The model's
 * ticks are then not the build's, so a difference says nothing. NULL unless that is so, and lower
 * estimates take the comparison further. */
static gf_lockstep *compare_quicker(const gf_lockstep *best, gf_setup *setup, unsigned percent,
                                    const gf_real_desc *desc, uint32_t last_tick,
                                    const gf_progress *progress) {
    gf_error unused;
    gf_setup *quicker = gf_setup_scaled(setup, GF_UNSCALED * percent / 100, &unused);
    const gf_tick_count late =
        quicker != NULL ? late_ticks(setup, quicker, best->last_tick) : (gf_tick_count){0};
    gf_lockstep *result =
        late.count > 0 ? compare(quicker, desc, last_tick, progress, &unused) : NULL;
    gf_setup_release(quicker);
    if (result == NULL || (result->differs && result->last_tick <= best->last_tick)) {
        gf_lockstep_free(result);
        return NULL;
    }
    result->late = late;
    result->percent_of_estimates = percent;
    return result;
}

gf_lockstep *gf_lockstep_run(gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                             const gf_progress *progress, gf_error *error) {
    static const unsigned percents[] = {75, 50};
    gf_lockstep *result = compare(setup, desc, last_tick, progress, error);
    if (result == NULL || desc->timed || !gf_has_estimates(setup)) {
        return result;
    }
    for (size_t i = 0; result->differs && i < GF_COUNT(percents); i++) {
        gf_lockstep *quicker =
            compare_quicker(result, setup, percents[i], desc, last_tick, progress);
        if (quicker != NULL) {
            gf_lockstep_free(result);
            result = quicker;
        }
    }
    return result;
}

void gf_lockstep_free(gf_lockstep *result) {
    if (result != NULL) {
        clear(result);
        free(result->timings);
        free(result);
    }
}
