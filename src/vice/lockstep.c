#include "vice/lockstep.h"

#include "base/limits.h"
#include "c64/cpu.h"
#include "c64/kernal/variables.h"
#include "estimates/estimates.h"
#include "image/diff_picture.h"
#include "vice/explain.h"
#include "vice/strays.h"
#include "vice/symbols.h"
#include "vice/trail.h"

#include <stdlib.h>

typedef struct pairing {
    gf_real real;
    gf_referee referee;
    gf_pace pace; /* of the real build */
    gf_symbols symbols;
    gf_trail trail;
    gf_strays strays;
    bool looks_ahead; /* which finds ticks more surely, and takes more stops */
} pairing;

/* A C program starts from the screen that Commodore's ROMs leave after RUN, whichever VICE has. */
static bool set_stock_screen(gf_monitor *monitor, gf_setup *setup, gf_error *error) {
    static const uint16_t ranges[][2] = {
        {GF_C64_SCREEN, 0x400}, {JIFFIES, 3}, {0xD1, 3}, {ROW, 1}, {0xF3, 2}};
    gf_run *run = gf_run_power_on(setup, error);
    bool sound = run != NULL;
    if (sound) {
        gf_c64_start_as_run(run->system);
    }
    for (size_t i = 0; sound && i < GF_COUNT(ranges); i++) {
        sound = gf_monitor_write(monitor, GF_BANK_RAM, ranges[i][0],
                                 gf_c64_ram(run->system) + ranges[i][0], ranges[i][1], error);
    }
    gf_run_free(run);
    return sound;
}

static bool open_pairing(pairing *both, gf_setup *setup, const gf_real_desc *desc,
                         gf_error *error) {
    enum { CHARACTER_ROM = 0xD000 };
    gf_monitor *monitor = &both->real.driver.monitor;
    const bool starts_as_run = setup->model->game != NULL && desc->program.boot == GF_NO_ADDRESS;
    return gf_real_open(&both->real, desc, error) &&
           gf_monitor_read(monitor, GF_BANK_ROM, CHARACTER_ROM, setup->config.chargen,
                           GF_CHARGEN_SIZE, error) &&
           (!starts_as_run || set_stock_screen(monitor, setup, error)) &&
           gf_referee_open(&both->referee, setup, error) &&
           gf_symbols_open(&both->symbols, setup->model, desc->labels, error);
}

static bool step_model(pairing *both, gf_tick_plan *plan, gf_error *error) {
    gf_run *run = both->referee.model.run;
    gf_witness_step(&both->referee.model, true);
    *plan = gf_tick_plan_of(run);
    return gf_run_check(run, error) &&
           (!both->looks_ahead || gf_tick_plan_look_ahead(plan, run, error));
}

static void count_tick(gf_tick_count *ticks, uint32_t tick, bool counts) {
    if (counts && ticks->count++ == 0) {
        ticks->first = tick;
    }
}

static void note_timing(gf_lockstep *result, pairing *both, const gf_tick_plan *plan) {
    const gf_run *run = both->referee.model.run;
    const gf_real *real = &both->real;
    const gf_timing *model = &run->timing;
    const gf_real_timing *timing = &real->timing;
    const uint64_t frame = gf_region_frame_cycles(run->setup->config.region);
    if (result->timings != NULL) {
        result->timings[model->tick] = *timing;
    }
    if (model->tick == 0) {
        return;
    }
    const bool knows_wait = real->desc.program.tick == GF_NO_ADDRESS;
    const uint32_t counted = gf_pace_count(&both->pace, run->setup, timing->start, timing->period,
                                           knows_wait ? timing->wall_cycles : timing->period);
    const uint32_t lost = gf_tick_is_frame(plan) && knows_wait ? model->lost_frames : counted;
    result->real_lost += lost;
    result->model_lost += model->lost_frames;
    count_tick(&result->slower, model->tick, lost > model->lost_frames);
    result->hasty_ticks += 2 * timing->period < frame;
}

static bool can_follow(const pairing *both, const gf_tick_plan *plan) {
    const gf_real_desc *desc = &both->real.desc;
    return plan->end == GF_ENDS_AT_WORK && !both->trail.is_lost && !desc->timed &&
           desc->program.tick == GF_NO_ADDRESS;
}

/* A trail that is lost may hide a difference, so then nothing that was followed counts. */
static bool follow_tick(gf_lockstep *result, pairing *both, const gf_tick_plan *plan,
                        gf_error *error) {
    const gf_run *run = both->referee.model.run;
    if (!gf_trail_follow(&both->trail, &both->real, &both->referee.model, plan, error)) {
        return false;
    }
    gf_referee_pass_over(&both->referee);
    gf_strays_follow(&both->strays, &both->real, run, plan);
    count_tick(both->trail.is_vague ? &result->not_compared : &result->followed, run->timing.tick,
               true);
    note_timing(result, both, plan);
    if (both->trail.is_lost) {
        gf_tick_count *rest = &result->not_compared;
        *rest = (gf_tick_count){
            rest->count + result->followed.count,
            GF_MIN(result->followed.first, rest->count > 0 ? rest->first : UINT32_MAX)};
        result->followed = (gf_tick_count){0};
        count_tick(&result->lost_trail, run->timing.tick, true);
    }
    return true;
}

static bool compare_tick(gf_lockstep *result, pairing *both, gf_error *error) {
    const gf_run *run = both->referee.model.run;
    gf_tick_plan plan;
    gf_ruling ruling;
    if (!step_model(both, &plan, error)) {
        return false;
    }
    result->last_tick = run->timing.tick;
    result->doubt = run->system->lasting_doubt;
    if (can_follow(both, &plan)) {
        return follow_tick(result, both, &plan, error);
    }
    if (!gf_real_step(&both->real, &plan, error) ||
        !gf_referee_tick(&both->referee, &both->real, &plan, &ruling, error) ||
        !gf_symbols_compare(&both->symbols, run, &both->real.driver.monitor, error)) {
        return false;
    }
    result->differs =
        gf_strays_follow(&both->strays, &both->real, run, &plan) || ruling == GF_TICK_DIFFERS;
    result->lines_compared += (uint64_t)both->referee.lines_compared;
    count_tick(&result->torn, run->timing.tick, both->referee.is_late);
    count_tick(&result->in_part, run->timing.tick, ruling == GF_TICK_MATCHES_IN_PART);
    count_tick(&result->not_compared, run->timing.tick, ruling == GF_TICK_NOT_COMPARED);
    note_timing(result, both, &plan);
    return true;
}

static void draw_both(gf_lockstep *result, pairing *both) {
    const gf_config *config = &both->referee.model.run->setup->config;
    gf_picture *actual = &both->referee.real_picture;
    gf_picture expected = {0};
    gf_error unused;
    if (gf_monitor_picture(&both->real.driver.monitor, actual, &unused) &&
        gf_picture_new(&expected, actual->width, actual->height)) {
        gf_palette palette;
        config->machine->default_palette(config->region, &palette);
        gf_raster_crop(&both->referee.model.raster, (int)config->region->lines,
                       config->region->views, &expected);
        gf_buffer_free(&result->png);
        gf_diff_picture_write(&expected, actual, NULL, &palette, &result->png);
    }
    gf_picture_free(&expected);
}

/* The beam shows what a tick has stored only during the next. */
static void explain(gf_lockstep *result, pairing *both) {
    gf_explain_difference(&both->referee, &result->explanation);
    gf_symbols_write(&both->symbols, both->referee.model.run, &result->explanation);
    if (both->strays.are_certain) {
        gf_buffer_puts(&result->explanation,
                       "the program keeps taking interrupts, which in the model are off\n");
    }
    if (both->real.spins.is_astray) {
        gf_buffer_puts(&result->explanation,
                       "the program is not in the wait that the model is in\n");
    }
    draw_both(result, both);
    gf_tick_plan plan;
    gf_error unused;
    if (step_model(both, &plan, &unused) && gf_real_step(&both->real, &plan, &unused) &&
        both->referee.wrong_pixels == 0) {
        draw_both(result, both);
    }
}

/* `earlier` is NULL, or a run whose waits this one starts with. */
static bool compare_all(gf_lockstep *result, pairing *both, const pairing *earlier, gf_setup *setup,
                        const gf_real_desc *desc, uint32_t last_tick, const gf_progress *progress,
                        gf_error *error) {
    bool sound = open_pairing(both, setup, desc, error);
    both->looks_ahead = !desc->timed || earlier != NULL;
    if (earlier != NULL) {
        gf_spins_learn(&both->real.spins, &earlier->real.spins);
    }
    for (uint32_t tick = 0; sound && !result->differs && tick <= last_tick; tick++) {
        sound = compare_tick(result, both, error);
        if (progress != NULL) {
            progress->report(progress->context, tick, (uint64_t)last_tick + 1);
        }
    }
    if (sound && result->differs) {
        explain(result, both);
    }
    gf_trail_close(&both->trail);
    result->interrupts = both->real.stopwatch.times;
    both->real.stopwatch.times = (gf_buffer){0};
    gf_symbols_close(&both->symbols);
    gf_referee_close(&both->referee);
    gf_real_close(&both->real);
    return sound;
}

/* A wait is found only once it has had to wait, so it may have been missed before. A program that
 * has lost count of its ticks is run again with the waits known. */
static bool may_have_missed_wait(const gf_lockstep *result, const pairing *both) {
    return result->differs &&
           (both->real.spins.count > 0 || gf_spins_have_guessed(&both->real.spins));
}

static void clear(gf_lockstep *result) {
    gf_buffer_free(&result->explanation);
    gf_buffer_free(&result->png);
    gf_buffer_free(&result->interrupts);
}

/* Of two differences, the earlier is more likely to come from a miscount. */
static bool try_again(gf_lockstep *result, pairing tries[2], gf_setup *setup,
                      const gf_real_desc *desc, uint32_t last_tick, const gf_progress *progress,
                      gf_error *error) {
    gf_lockstep second = {.timings = result->timings};
    const bool sound =
        compare_all(&second, tries + 1, tries, setup, desc, last_tick, progress, error);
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
    pairing *tries = calloc(2, sizeof *tries);
    if (result != NULL && desc->timed) {
        result->timings = calloc((size_t)last_tick + 1, sizeof *result->timings);
    }
    bool sound = result != NULL && tries != NULL && (!desc->timed || result->timings != NULL);
    if (!sound) {
        gf_error_set(error, "out of memory");
    }
    sound = sound && compare_all(result, tries, NULL, setup, desc, last_tick, progress, error);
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
        count_tick(&late, slow->timing.tick, frames_waited(slow) > frames_waited(quick) + 1);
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
