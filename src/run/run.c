#include "run/run.h"

#include "base/error.h"
#include "base/limits.h"
#include "machine/clock.h"
#include "run/input_words.h"
#include "run/report.h"
#include "run/watch.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Zeros after the state, which take the writes of a model whose state_size is too small. The
     * first few are checked after each tick, and all of them now and then. */
    MARGIN = 4096,
    NEAR_MARGIN = 64,
    TICKS_PER_MARGIN_CHECK = 64,
    AUDIT_SPACING = 4,         /* each audited tick is this many times the last */
    LONGEST_AUDITED_TICK = 64, /* frames */
};

static size_t aligned(size_t size) {
    const size_t alignment = _Alignof(max_align_t);
    return (size + alignment - 1) / alignment * alignment;
}

static size_t spent_size(const gf_setup *setup) {
    return aligned(setup->config.cost_count * sizeof(uint64_t));
}

static size_t raster_size(const gf_setup *setup) {
    return setup->with_picture ? aligned(sizeof(gf_raster)) : 0;
}

/* Points a fresh or copied run at its own parts. */
static void link_parts(gf_run *run) {
    uint8_t *machine = (uint8_t *)run + aligned(sizeof *run);
    run->system = (void *)machine;
    uint8_t *spent = machine + aligned(run->setup->config.machine->size);
    run->system->spent = (void *)spent;
    uint8_t *raster = spent + spent_size(run->setup);
    run->raster = run->setup->with_picture ? (void *)raster : NULL;
    run->system->state = raster + raster_size(run->setup);
    run->system->probe = (gf_probe){
        .alarm = GF_NEVER, .raster = run->raster, .draw_until = run->raster != NULL ? GF_NEVER : 0};
    if (run->raster != NULL) {
        run->system->unwatched_until = 0; /* its source may have had the raster detached */
    }
    gf_system_reschedule(run->system);
    run->setup->references++;
}

gf_run *gf_run_power_on(gf_setup *setup, gf_error *error) {
    const size_t size = aligned(sizeof(gf_run)) + aligned(setup->config.machine->size) +
                        spent_size(setup) + raster_size(setup) + setup->model->state_size + MARGIN;
    gf_run *run = calloc(1, size);
    if (run == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    run->setup = setup;
    run->size = size;
    link_parts(run);
    run->system->save = setup->save;
    gf_system_power_on(run->system, &setup->config, run->system->state);
    return run;
}

bool gf_draw_power_on(gf_setup *setup, gf_raster *raster, gf_error *error) {
    const gf_region *region = setup->config.region;
    gf_run *idle = gf_run_power_on(setup, error);
    if (idle != NULL) {
        gf_system_attach(idle->system, &(gf_probe){.raster = raster});
        gf_system_wait_until(idle->system,
                             gf_region_frame_cycles(region) + region->cycles_per_line);
        gf_system_attach(idle->system, NULL);
        gf_run_free(idle);
    }
    return idle != NULL;
}

gf_run *gf_run_start(gf_setup *setup, gf_error *error) {
    gf_run *run = gf_run_power_on(setup, error);
    if (run != NULL && run->raster != NULL && !gf_draw_power_on(setup, run->raster, error)) {
        gf_run_free(run);
        return NULL;
    }
    if (run != NULL && !gf_run_step(run)) {
        gf_run_check(run, error);
        gf_run_free(run);
        return NULL;
    }
    return run;
}

static bool apply_desc(gf_setup *setup, const gf_run_desc *desc, gf_error *error) {
    for (const char *const *option = desc->options; option && *option; option++) {
        if (!gf_setup_option(setup, *option, error)) {
            return false;
        }
    }
    if (desc->input && !gf_setup_input(setup, desc->input, strlen(desc->input), error)) {
        return gf_error_prefix(error, "input");
    }
    if (desc->costs && !gf_setup_costs(setup, desc->costs, strlen(desc->costs), error)) {
        return gf_error_prefix(error, "costs");
    }
    if (desc->chargen != NULL) {
        memcpy(setup->config.chargen, desc->chargen, GF_CHARGEN_SIZE);
    }
    setup->with_picture = desc->with_picture;
    return gf_setup_region(setup, desc->region, error);
}

gf_run *gf_run_new(const gf_run_desc *desc, gf_error *error) {
    gf_setup *setup = gf_setup_new(desc->model, error);
    gf_run *run = setup && apply_desc(setup, desc, error) ? gf_run_start(setup, error) : NULL;
    gf_setup_release(setup);
    return run;
}

void gf_run_free(gf_run *run) {
    if (run != NULL) {
        gf_setup_release(run->setup);
        free(run);
    }
}

gf_run *gf_run_copy(const gf_run *run) {
    gf_run *copy = malloc(run->size);
    if (copy != NULL) {
        memcpy(copy, run, run->size);
        link_parts(copy);
    }
    return copy;
}

gf_run *gf_run_copy_under(const gf_run *run, gf_setup *setup) {
    gf_run *copy = gf_run_copy(run);
    if (copy != NULL) {
        setup->references++;
        gf_setup_release(copy->setup);
        copy->setup = setup;
        copy->system->config = &setup->config;
    }
    return copy;
}

void gf_run_assign(gf_run *run, const gf_run *source) {
    gf_setup *former = run->setup;
    memcpy(run, source, source->size);
    link_parts(run);
    gf_setup_release(former);
}

static void check_margin(gf_run *run) {
    static const uint8_t zeros[MARGIN];
    const uint8_t *margin = (const uint8_t *)run + run->size - MARGIN;
    if (memcmp(margin, zeros, NEAR_MARGIN) != 0 ||
        (run->timing.tick % TICKS_PER_MARGIN_CHECK == 0 && memcmp(margin, zeros, MARGIN) != 0)) {
        gf_fail(run->system, "it wrote past the end of its state; its state_size is %zu bytes",
                run->setup->model->state_size);
    }
}

static void begin_tick(gf_run *run, gf_controls controls) {
    gf_system *system = run->system;
    if (!run->booted) {
        gf_system_wait_until(system, gf_setup_boot_time(run->setup));
    }
    const uint32_t frame = gf_frame(system);
    run->ticks_in_frame = frame == run->timing.frame ? run->ticks_in_frame + 1 : 1;
    run->most_ticks_in_frame = GF_MAX(run->most_ticks_in_frame, run->ticks_in_frame);
    run->timing = (gf_timing){.tick = gf_run_next_tick(run), .frame = frame, .start = system->now};
    run->worked_before = gf_system_worked(system);
    run->interrupts_before = system->interrupt_cycles;
    run->interrupt_time_before = system->interrupt_time;
    gf_system_hold(system, controls);
}

/* Returns where the model paused, if it did. */
static gf_stage work_and_wait(gf_run *run) {
    const gf_model *model = run->setup->model;
    gf_system *system = run->system;
    if (run->stage != GF_PAUSED_IN_WAIT) {
        gf_routine *work = run->booted || system->paused ? model->tick : model->boot;
        if (work != NULL) {
            work(system, system->state);
        }
        run->timing.cycles = gf_system_worked(system) - run->worked_before;
        run->timing.wall_cycles = system->now - run->timing.start;
        if (system->paused) {
            return GF_PAUSED_IN_WORK;
        }
    }
    if (model->wait != NULL) {
        model->wait(system, system->state);
    } else {
        gf_wait_frame(system);
    }
    return system->paused ? GF_PAUSED_IN_WAIT : GF_BETWEEN_TICKS;
}

static void end_tick(gf_run *run) {
    gf_system *system = run->system;
    gf_timing *timing = &run->timing;
    check_margin(run);
    if (system->now == timing->start && run->booted) {
        gf_fail(system, "a tick and its wait took no time, so the beam would never move");
    }
    timing->interrupt_cycles = system->interrupt_cycles - run->interrupts_before;
    if (run->booted) {
        timing->lost_frames = gf_pace_count(&run->pace, run->setup, timing->start,
                                            system->now - timing->start, timing->wall_cycles);
    }
    run->booted = true;
}

static bool step_until(gf_run *run, gf_controls controls, uint64_t pause_from) {
    const gf_model *model = run->setup->model;
    gf_system *system = run->system;
    run->parts++;
    run->part_start = system->now;
    if (run->stage == GF_BETWEEN_TICKS) {
        begin_tick(run, controls);
    }
    system->pause_from = pause_from;
    gf_watch_enter(model, system, run->timing.tick);
    run->stage = work_and_wait(run);
    gf_watch_leave();
    system->pause_from = 0;
    if (run->stage == GF_BETWEEN_TICKS) {
        end_tick(run);
    }
    if (system->probe.raster != NULL) {
        model->machine->catch_up(system);
    }
    return !system->failed;
}

static bool step(gf_run *run, gf_controls controls) {
    return step_until(run, controls, 0);
}

void gf_run_describe(const gf_run *run, gf_report *report) {
    gf_watch_enter(run->setup->model, run->system, run->timing.tick);
    gf_report_collect(report, run->setup->model, run->system->state, GF_STATE_TO_PIN);
    gf_watch_leave();
}

/* By what they show: their bytes may differ in ways that do no harm, such as padding. */
static bool are_alike(const gf_run *const runs[2], gf_screen screens[2]) {
    gf_report reports[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        gf_run_screen(runs[i], &screens[i]);
        gf_run_describe(runs[i], &reports[i]);
    }
    const bool alike =
        runs[0]->system->now == runs[1]->system->now &&
        gf_screens_equal(&screens[0], &screens[1]) &&
        (reports[0].failed || reports[1].failed || gf_reports_equal(&reports[0], &reports[1]));
    gf_report_free(&reports[0]);
    gf_report_free(&reports[1]);
    return alike;
}

/* State outside the struct is shared with a copy, which then does the same tick differently. A long
 * tick is not done twice: the next one is tried instead. */
static bool step_and_audit(gf_run *run, gf_controls controls) {
    gf_setup *setup = run->setup;
    gf_run *twin = gf_run_copy(run);
    gf_screen *screens = malloc(2 * sizeof *screens);
    if (twin == NULL || screens == NULL) {
        gf_fail(run->system, "out of memory");
    } else if (step(run, controls) && !setup->failed_audit &&
               gf_frame(run->system) - run->timing.frame <= LONGEST_AUDITED_TICK) {
        setup->failed_audit =
            !step(twin, controls) || !are_alike((const gf_run *[]){run, twin}, screens);
        setup->audit_tick = run->timing.tick * (setup->failed_audit ? 1 : AUDIT_SPACING);
    }
    if (setup->failed_audit) {
        gf_fail(run->system, GF_NOT_REPEATABLE);
    }
    free(screens);
    gf_run_free(twin);
    return !run->system->failed;
}

bool gf_run_step_with(gf_run *run, gf_controls controls) {
    if (run->system->failed) {
        return false;
    }
    const uint32_t audit_tick = run->setup->audit_tick;
    return audit_tick != 0 && gf_run_next_tick(run) >= audit_tick ? step_and_audit(run, controls)
                                                                  : step(run, controls);
}

bool gf_run_press(gf_run *run, uint8_t buttons) {
    return gf_run_step_with(run, (gf_controls){.port2 = buttons});
}

bool gf_run_hold(gf_run *run, const char *words) {
    gf_controls controls = {0};
    gf_error error;
    if (!gf_controls_parse(gf_text_of(words), &controls, &error)) {
        gf_fail(run->system, "%s", error.message);
    }
    return gf_run_step_with(run, controls);
}

bool gf_run_step(gf_run *run) {
    return gf_run_step_with(run, gf_input_at(&run->setup->input, gf_run_next_tick(run)));
}

/* A translated program has no state outside its run, so it needs no audit. */
bool gf_run_step_part(gf_run *run) {
    if (run->setup->model->game == NULL || run->system->failed) {
        return gf_run_step(run);
    }
    const uint64_t frame = gf_region_frame_cycles(run->setup->config.region);
    const uint64_t least =
        run->stage == GF_BETWEEN_TICKS ? GF_FIRST_PART_FRAMES * frame : frame - frame / 4;
    return step_until(run, gf_input_at(&run->setup->input, gf_run_next_tick(run)),
                      run->system->now + least);
}

bool gf_run_to(gf_run *run, uint32_t tick) {
    while (gf_run_next_tick(run) <= tick && gf_run_step(run)) {
    }
    return !run->system->failed;
}

const char *gf_run_failure(const gf_run *run) {
    return run->system->failed ? run->system->failure.message : NULL;
}

bool gf_run_check(const gf_run *run, gf_error *error) {
    return !run->system->failed ||
           gf_error_set(error, "model %s failed at tick %u: %s", run->setup->model->name,
                        run->timing.tick, run->system->failure.message);
}

uint32_t gf_run_tick(const gf_run *run) {
    return run->timing.tick;
}

uint32_t gf_run_next_tick(const gf_run *run) {
    return run->timing.tick + (run->booted && run->stage == GF_BETWEEN_TICKS);
}

const gf_timing *gf_run_timing(const gf_run *run) {
    return &run->timing;
}

void *gf_run_state(gf_run *run) {
    return run->system->state;
}

gf_system *gf_run_system(gf_run *run) {
    return run->system;
}

uint64_t gf_run_spent(const gf_run *run, unsigned cost) {
    return cost < run->setup->config.cost_count ? run->system->spent[cost] : 0;
}

void gf_run_screen(const gf_run *run, gf_screen *screen) {
    run->setup->config.machine->read_screen(run->system, screen);
}
