#include "run/still.h"

#include "base/limits.h"
#include "machine/clock.h"
#include "run/watch.h"

#include <inttypes.h>

enum { PROGRESS_STRIDE = 256 };

const char *gf_moment_word(gf_moment_kind kind) {
    static const char *const words[] = {"tick", "frame", "cycle"};
    return words[kind];
}

bool gf_moment_time(const gf_setup *setup, gf_moment moment, uint64_t *time, gf_error *error) {
    const gf_region *region = setup->config.region;
    const uint64_t offset = gf_setup_cycle_offset(setup);
    const uint64_t first = offset + gf_setup_boot_time(setup);
    const uint64_t last = moment.kind == GF_AT_CYCLE
                              ? offset + GF_MAX_TICKS * gf_region_frame_cycles(region)
                              : GF_MAX_TICKS;
    if (moment.number > last) {
        return gf_error_set(error, "%s %" PRIu64 " is past the limit of %" PRIu64,
                            gf_moment_word(moment.kind), moment.number, last);
    }
    if (moment.kind == GF_AT_CYCLE && moment.number < first) {
        return gf_error_set(error, "cycle %" PRIu64 " is before %s starts on %s, at cycle %" PRIu64,
                            moment.number, setup->model->name, region->name, first);
    }
    *time = moment.kind == GF_AT_CYCLE ? moment.number - offset
                                       : gf_region_picture_end(region, (uint32_t)moment.number);
    return true;
}

static void read_system(gf_still *still, const gf_system *system) {
    const gf_model *model = still->setup->model;
    still->time = system->now;
    still->doubt = system->doubt;
    still->save = system->save;
    model->machine->read_screen(system, &still->screen);
    gf_watch_enter(model, system, still->timing.tick);
    if (still->with_state) {
        gf_report_collect(&still->state, model, system->state, still->state_form);
    }
    still->readouts_shown = 0;
    for (unsigned i = 0; model->readouts && model->readouts[i].name && i < 32; i++) {
        const gf_readout *readout = &model->readouts[i];
        const bool shown = readout->shown == NULL || readout->shown(system->state);
        still->readouts_shown |= (uint32_t)shown << i;
    }
    gf_watch_leave();
}

void gf_still_read(gf_still *still, const gf_run *run) {
    still->setup = run->setup;
    still->moment = (gf_moment){GF_AT_TICK, run->timing.tick};
    still->timing = run->timing;
    read_system(still, run->system);
}

static uint64_t read_at_alarm(void *still, gf_system *system) {
    read_system(still, system);
    return GF_NEVER;
}

/* Enough time for the beam to replace every line. */
static uint64_t sweep_cycles(const gf_run *run) {
    const gf_region *region = run->setup->config.region;
    return gf_region_frame_cycles(region) + region->cycles_per_line;
}

void gf_still_expose(gf_still *still, gf_run *run, uint64_t time, bool with_picture) {
    still->setup = run->setup;
    gf_system_attach(run->system, &(gf_probe){.raster = with_picture ? &still->raster : NULL,
                                              .draw_from = time - GF_MIN(time, sweep_cycles(run)),
                                              .draw_until = GF_MAX(time, 1U),
                                              .context = still,
                                              .on_alarm = read_at_alarm,
                                              .alarm = time});
}

static void report(const gf_progress *progress, const gf_run *run, uint64_t done, uint64_t total) {
    if (progress != NULL && run->timing.tick % PROGRESS_STRIDE == 0) {
        progress->report(progress->context, done, total);
    }
}

static void advance(gf_run *run, uint32_t next_tick, const gf_progress *progress) {
    while (gf_run_next_tick(run) < next_tick && gf_run_step(run)) {
        report(progress, run, run->timing.tick, next_tick);
    }
}

/* Replaces `scout` with a run from power-on. */
static bool restart(gf_run *scout, gf_error *error) {
    gf_run *fresh = gf_run_power_on(scout->setup, error);
    if (fresh != NULL) {
        gf_run_assign(scout, fresh);
        gf_run_free(fresh);
    }
    return fresh != NULL;
}

/* So many ticks last long enough for the beam to replace every line, unless they get shorter. */
static uint64_t lead_ticks(const gf_run *run) {
    return 2 * (uint64_t)run->most_ticks_in_frame + 1;
}

/* Runs to the tick twice, first to learn when it ends, so that only the last sweep is drawn. */
static bool draw_tick(gf_still *still, const gf_run *run, gf_run *scout, uint32_t tick,
                      gf_error *error) {
    if (!gf_run_to(scout, tick)) {
        return true;
    }
    const uint64_t end = scout->system->now;
    const uint64_t draw_from = end - GF_MIN(end, sweep_cycles(run));
    gf_run_assign(scout, run);
    if ((run->system->now > draw_from && !restart(scout, error)) ||
        (draw_from == 0 && !gf_draw_power_on(run->setup, &still->raster, error))) {
        return false;
    }
    gf_system_attach(scout->system, &(gf_probe){.raster = &still->raster, .draw_from = draw_from});
    gf_run_to(scout, tick);
    return true;
}

static bool take_tick(gf_still *still, gf_run *run, uint32_t tick, bool with_picture,
                      const gf_progress *progress, gf_error *error) {
    if (!with_picture) {
        advance(run, tick + 1, progress);
        gf_still_read(still, run);
        return gf_run_check(run, error);
    }
    while (gf_run_next_tick(run) + lead_ticks(run) <= tick && gf_run_step(run)) {
        report(progress, run, run->timing.tick, tick);
    }
    gf_run *scout = gf_run_copy(run);
    if (scout == NULL) {
        return gf_error_set(error, "out of memory");
    }
    const bool taken = draw_tick(still, run, scout, tick, error) && gf_run_check(scout, error);
    gf_still_read(still, scout);
    gf_run_free(scout);
    return taken;
}

static bool take_time(gf_still *still, gf_run *run, uint64_t time, bool with_picture,
                      const gf_progress *progress, gf_error *error) {
    const uint64_t sweep = sweep_cycles(run);
    const uint64_t draw_from = time > sweep ? time - sweep : 0;
    gf_run *scout = gf_run_copy(run);
    if (scout == NULL) {
        return gf_error_set(error, "out of memory");
    }
    bool taken =
        (run->system->now <= draw_from || restart(scout, error)) &&
        (!with_picture || draw_from > 0 || gf_draw_power_on(run->setup, &still->raster, error));
    gf_still_expose(still, scout, time, with_picture);
    while (taken && scout->system->now <= time) {
        /* Left where the next still of a series can start, however long the next tick is. */
        const uint64_t now = scout->system->now;
        const uint64_t stride = now + 8 * sweep > draw_from ? sweep / 2 : 64 * sweep;
        if (now <= draw_from && now >= run->system->now + stride) {
            gf_run_assign(run, scout);
        }
        taken = gf_run_step(scout) || gf_run_check(scout, error);
        report(progress, scout, scout->system->now, time);
    }
    still->timing = scout->timing;
    gf_run_free(scout);
    return taken;
}

bool gf_still_take(gf_still *still, gf_run *run, gf_moment moment, bool with_picture,
                   const gf_progress *progress, gf_error *error) {
    uint64_t time = 0;
    const bool taken =
        gf_moment_time(run->setup, moment, &time, error) &&
        (moment.kind == GF_AT_TICK
             ? take_tick(still, run, (uint32_t)moment.number, with_picture, progress, error)
             : take_time(still, run, time, with_picture, progress, error));
    still->moment = moment;
    return taken;
}

bool gf_still_of(gf_still *still, gf_setup *setup, gf_moment moment, bool with_picture,
                 gf_error *error) {
    gf_run *run = gf_run_power_on(setup, error);
    const bool taken = run && gf_still_take(still, run, moment, with_picture, NULL, error);
    gf_run_free(run);
    return taken;
}

bool gf_still_picture(const gf_still *still, const gf_view *view, gf_picture *picture,
                      gf_error *error) {
    const gf_region *region = still->setup->config.region;
    if (view == NULL) {
        view = region->views;
    }
    if (!gf_picture_new(picture, view->width, view->height)) {
        return gf_error_set(error, "out of memory");
    }
    gf_raster_crop(&still->raster, (int)region->lines, view, picture);
    return true;
}
