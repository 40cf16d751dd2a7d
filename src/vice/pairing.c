#include "vice/pairing.h"

#include "base/limits.h"
#include "image/diff_picture.h"
#include "vice/explain.h"

static const gf_real_timing untimed = {.work_is_unknown = true};

static bool open_pairing(gf_pairing *both, gf_setup *setup, const gf_real_desc *desc,
                         gf_error *error) {
    enum { CHARACTER_ROM = 0xD000 };
    gf_monitor *monitor = &both->real.driver.monitor;
    const bool starts_as_run = setup->model->game != NULL && desc->program.boot == GF_NO_ADDRESS;
    const bool is_paced = gf_pacer_suits(setup, desc);
    return gf_real_open(&both->real, desc, starts_as_run ? setup : NULL, error) &&
           gf_monitor_read(monitor, GF_BANK_ROM, CHARACTER_ROM, setup->config.chargen,
                           GF_CHARGEN_SIZE, error) &&
           (!is_paced ||
            gf_pacer_open(&both->pacer, setup, (gf_scales){GF_UNSCALED, GF_UNSCALED}, error)) &&
           gf_referee_open(&both->referee, is_paced ? both->pacer.setup : setup, error) &&
           gf_symbols_open(&both->symbols, setup->model, desc->labels, &both->real.driver, error);
}

/* A model that may be paced only rehearses its tick, and runs it after the real program. */
static bool plan_tick(gf_pairing *both, gf_tick_plan *plan, gf_error *error) {
    gf_run *run = both->referee.model.run;
    if (both->pacer.setup == NULL) {
        gf_witness_step(&both->referee.model, true);
    } else if (gf_pacer_rehearse(&both->pacer, run, error)) {
        run = both->pacer.rehearsal;
    } else {
        return false;
    }
    *plan = gf_tick_plan_of(run);
    return gf_run_check(run, error) &&
           (!both->looks_ahead || gf_tick_plan_look_ahead(plan, run, error));
}

/* After plan_tick. */
static bool finish_model_tick(gf_pairing *both, const gf_real_timing *real, gf_tick_plan *plan,
                              gf_error *error) {
    gf_referee *referee = &both->referee;
    if (both->pacer.setup == NULL) {
        return true;
    }
    if (!gf_pacer_step(&both->pacer, &referee->model, true, real, error)) {
        return false;
    }
    if (both->pacer.has_paced) {
        *plan = gf_tick_plan_of(referee->model.run);
        gf_referee_pass_over(referee);
    }
    return gf_twins_keep_pace(&referee->twins, real, error);
}

static void note_timing(gf_lockstep *result, gf_pairing *both, const gf_tick_plan *plan) {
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
    /* With its own costs, even if the tick was then paced. */
    const uint32_t model_lost =
        (both->pacer.setup != NULL ? both->pacer.rehearsal : run)->timing.lost_frames;
    const bool knows_wait = real->desc.program.tick == GF_NO_ADDRESS;
    const uint32_t counted = gf_pace_count(&both->pace, run->setup, timing->start, timing->period,
                                           knows_wait ? timing->wall_cycles : timing->period);
    const uint32_t lost = gf_tick_is_frame(plan) && knows_wait ? model_lost : counted;
    result->real_lost += lost;
    result->model_lost += model_lost;
    gf_count_tick(&result->slower, model->tick, lost > model_lost);
    result->hasty_ticks += 2 * timing->period < frame;
}

static bool can_follow(const gf_pairing *both, const gf_tick_plan *plan) {
    const gf_real_desc *desc = &both->real.desc;
    return plan->end == GF_ENDS_AT_WORK && !both->trail.is_lost && !desc->timed &&
           desc->program.tick == GF_NO_ADDRESS;
}

/* A trail that is lost may hide a difference, so then nothing that was followed counts. */
static bool follow_tick(gf_lockstep *result, gf_pairing *both, const gf_tick_plan *plan,
                        gf_error *error) {
    const gf_run *run = both->referee.model.run;
    if (!gf_trail_follow(&both->trail, &both->real, &both->referee.model, plan, error)) {
        return false;
    }
    gf_referee_pass_over(&both->referee);
    gf_strays_follow(&both->strays, &both->real, run, plan);
    gf_count_tick(both->trail.is_vague ? &result->not_compared : &result->followed,
                  run->timing.tick, true);
    note_timing(result, both, plan);
    if (both->trail.is_lost) {
        gf_tick_count *rest = &result->not_compared;
        *rest = (gf_tick_count){
            rest->count + result->followed.count,
            GF_MIN(result->followed.first, rest->count > 0 ? rest->first : UINT32_MAX)};
        result->followed = (gf_tick_count){0};
        gf_count_tick(&result->lost_trail, run->timing.tick, true);
    }
    return true;
}

static uint64_t frames_before_last(const gf_real *real) {
    const uint64_t frame = gf_region_frame_cycles(real->desc.vice.region);
    return GF_MAX((real->timing.period + frame / 2) / frame, 1U) - 1;
}

static bool compare_tick(gf_lockstep *result, gf_pairing *both, gf_error *error) {
    const gf_run *run = both->referee.model.run;
    gf_tick_plan plan;
    gf_ruling ruling;
    if (!plan_tick(both, &plan, error)) {
        return false;
    }
    if (can_follow(both, &plan)) {
        return (both->pacer.setup == NULL || gf_trail_begin_at(&both->trail, run, error)) &&
               finish_model_tick(both, &untimed, &plan, error) &&
               follow_tick(result, both, &plan, error);
    }
    if (!gf_real_step(&both->real, &plan, error) ||
        !finish_model_tick(both, &both->real.timing, &plan, error) ||
        !gf_referee_tick(&both->referee, &both->real, &plan, &ruling, error)) {
        return false;
    }
    gf_symbols_compare(&both->symbols, run);
    result->differs =
        gf_strays_follow(&both->strays, &both->real, run, &plan) || ruling == GF_TICK_DIFFERS;
    result->lines_compared += (uint64_t)both->referee.lines_compared;
    result->left_out = both->referee.left_out;
    result->frames_unseen += run->timing.tick > 0 ? frames_before_last(&both->real) : 0;
    gf_count_tick(&result->odd_waits, run->timing.tick, both->referee.odd_waits > 0);
    gf_count_tick(&result->paced, run->timing.tick, both->pacer.has_paced);
    gf_count_tick(&result->torn, run->timing.tick, both->referee.is_late);
    gf_count_tick(&result->in_part, run->timing.tick, ruling == GF_TICK_MATCHES_IN_PART);
    gf_count_tick(&result->not_compared, run->timing.tick, ruling == GF_TICK_NOT_COMPARED);
    note_timing(result, both, &plan);
    return true;
}

static void draw_both(gf_lockstep *result, gf_pairing *both) {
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
static void explain(gf_lockstep *result, gf_pairing *both) {
    gf_explain_difference(&both->referee, &both->real, &result->explanation);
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
    if (plan_tick(both, &plan, &unused) && gf_real_step(&both->real, &plan, &unused) &&
        finish_model_tick(both, &untimed, &plan, &unused) && both->referee.wrong_pixels == 0) {
        draw_both(result, both);
    }
}

bool gf_pairing_run(gf_lockstep *result, gf_pairing *both, const gf_pairing *earlier,
                    gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                    const gf_progress *progress, gf_error *error) {
    bool sound = open_pairing(both, setup, desc, error);
    if (desc->program.tick != GF_NO_ADDRESS) {
        /* With one look in each tick, taking the picture then saves a round trip. */
        both->real.driver.picture = &both->referee.real_picture;
    }
    both->looks_ahead = !desc->timed || earlier != NULL;
    if (earlier != NULL) {
        gf_spins_learn(&both->real.spins, &earlier->real.spins);
    }
    for (uint32_t tick = 0; sound && !result->differs && tick <= last_tick; tick++) {
        result->last_tick = tick;
        sound = compare_tick(result, both, error);
        if (progress != NULL) {
            progress->report(progress->context, tick, (uint64_t)last_tick + 1);
        }
    }
    if (sound) {
        result->doubt = both->referee.model.run->system->lasting_doubt;
    }
    if (sound && result->differs) {
        explain(result, both);
    }
    gf_trail_close(&both->trail);
    result->interrupts = both->real.stopwatch.times;
    both->real.stopwatch.times = (gf_buffer){0};
    gf_symbols_close(&both->symbols);
    gf_referee_close(&both->referee);
    gf_pacer_close(&both->pacer);
    gf_real_close(&both->real);
    return sound;
}
