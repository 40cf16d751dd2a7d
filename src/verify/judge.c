#include "verify/judge.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

gf_judge *gf_judge_new(const gf_search *search, const gf_screenshot *shot, gf_error *error) {
    gf_judge *judge = calloc(1, sizeof *judge);
    if (judge != NULL) {
        judge->matcher =
            gf_matcher_new(shot, search->setup->config.region, search->ignore_readouts);
        judge->follower = gf_run_power_on(search->setup, error);
        judge->walker = gf_run_power_on(search->setup, error);
        if (search->allow_spread) {
            judge->spread = gf_spread_new(search->setup, GF_OF_PIXELS, GF_FIND_ALL, error);
        }
        if (judge->matcher != NULL && judge->follower != NULL && judge->walker != NULL &&
            (judge->spread != NULL || !search->allow_spread)) {
            return judge;
        }
    }
    gf_judge_free(judge);
    gf_error_set(error, "out of memory");
    return NULL;
}

void gf_judge_free(gf_judge *judge) {
    if (judge != NULL) {
        gf_matcher_free(judge->matcher);
        gf_run_free(judge->follower);
        gf_run_free(judge->walker);
        gf_spread_free(judge->spread);
        free(judge);
    }
}

bool gf_judge_allow(gf_judge *judge, gf_moment moment, gf_error *error) {
    gf_spread *spread = judge->spread;
    judge->matcher->spread = NULL;
    if (spread == NULL) {
        return true;
    }
    spread->pixels.view = judge->matcher->view;
    if (!gf_spread_find_at(spread, moment, error)) {
        return false;
    }
    judge->matcher->spread = gf_spread_leaves_too_little(spread) ? NULL : &spread->pixels;
    return true;
}

static void compare_rows(gf_judge *judge) {
    for (int y = 0; y < judge->matcher->view->height; y++) {
        judge->states[y] = (uint8_t)gf_matcher_row(judge->matcher, &judge->still.raster, y);
    }
}

/* Whether the picture is made of these rows, and if so its first doubt. */
static bool passes(gf_judge *judge, const gf_sources *sources, gf_doubt *doubt) {
    bool readouts_differ = false;
    *doubt = (gf_doubt){0};
    for (int y = judge->matcher->view->height - 1; y >= 0; y--) {
        const bool newer = sources->is_newer[y] || sources->older == sources->newer;
        const uint8_t state = newer ? judge->states[y] : judge->older_states[y];
        if (state == GF_ROW_DIFFERS) {
            return false;
        }
        if (state == GF_ROW_DOUBTFUL) {
            *doubt = (newer ? sources->newer : sources->older)
                         ->doubts[gf_matcher_line(judge->matcher, y)];
        }
        readouts_differ |= state == GF_ROW_READOUT_DIFFERS;
    }
    return !readouts_differ || gf_matcher_readouts_pass(judge->matcher, sources);
}

static bool has_marks(const gf_judge *judge, const gf_raster *raster) {
    return gf_raster_has_marks(raster, judge->matcher->lines, judge->matcher->view);
}

static bool passes_whole(gf_judge *judge, gf_doubt *doubt) {
    return passes(judge, &(gf_sources){&judge->still.raster, &judge->still.raster, {0}}, doubt);
}

void gf_judge_whole(gf_judge *judge, gf_finding *finding) {
    const uint32_t tick = judge->matcher->run->timing.tick;
    compare_rows(judge);
    *finding = (gf_finding){.tick = tick, .last_alike = tick};
    finding->found = passes_whole(judge, &finding->doubt);
    finding->has_marks = finding->found && has_marks(judge, &judge->still.raster);
}

/* Replaces the older raster's lines one by one, as the beam did up to line `end` since power-on. */
static void seek_seam(gf_judge *judge, uint64_t end) {
    const gf_matcher *matcher = judge->matcher;
    const uint64_t lines = (uint64_t)matcher->lines;
    gf_sources sources = {&judge->older, &judge->still.raster, {0}};
    gf_finding *seam = &judge->seam;
    int differing = 0;
    for (int y = 0; y < matcher->view->height; y++) {
        differing += judge->older_states[y] == GF_ROW_DIFFERS;
    }
    for (uint64_t at = judge->older_line; at < end; at++) {
        const int y = (int)((at + lines - (uint64_t)matcher->view->top) % lines);
        if (y >= matcher->view->height) {
            continue;
        }
        sources.is_newer[y] = true;
        differing +=
            (judge->states[y] == GF_ROW_DIFFERS) - (judge->older_states[y] == GF_ROW_DIFFERS);
        const bool same = judge->states[y] == GF_ROW_SAME && judge->older_states[y] == GF_ROW_SAME;
        gf_doubt doubt = seam->doubt;
        const bool passed = same ? seam->found : differing == 0 && passes(judge, &sources, &doubt);
        const int next_line = (int)((at + 1) % lines);
        if (passed && !seam->found) {
            *seam = (gf_finding){
                .found = true, .mid_tick = true, .seam_first = next_line, .doubt = doubt};
        } else if (!passed && seam->found) {
            break;
        }
        seam->seam_last = next_line;
    }
    gf_doubt unused;
    seam->has_marks =
        seam->found && (has_marks(judge, &judge->older) || has_marks(judge, &judge->still.raster));
    seam->has_seam = seam->found && !passes_whole(judge, &unused);
}

static uint64_t lines_finished(const gf_system *system) {
    return system->now / gf_cycles_per_line(system);
}

static uint64_t keep_older(gf_judge *judge, const gf_system *system) {
    memcpy(judge->older_states, judge->states, sizeof judge->states);
    judge->older = judge->still.raster;
    judge->older_line = lines_finished(system);
    return (judge->older_line + gf_lines_per_frame(system)) * gf_cycles_per_line(system);
}

/* Rings whenever the beam has replaced every line, so that no frame of a long tick is missed. */
static uint64_t on_sweep(void *context, gf_system *system) {
    gf_judge *judge = context;
    if (!judge->seams_count || judge->seam.found) {
        return GF_NEVER;
    }
    if (lines_finished(system) > judge->older_line) {
        compare_rows(judge);
        seek_seam(judge, lines_finished(system));
    }
    return keep_older(judge, system);
}

/* Leaves the walker at the end of that tick, drawing, with the raster as it is then. */
static bool walk_to(gf_judge *judge, uint32_t tick, gf_error *error) {
    gf_run *walker = judge->walker;
    if (walker->booted && walker->timing.tick == tick) {
        return true;
    }
    if (!gf_still_take(&judge->still, judge->follower, (gf_moment){GF_AT_TICK, tick}, true, NULL,
                       error)) {
        return false;
    }
    gf_run_assign(walker, judge->follower);
    const uint64_t time = judge->still.time;
    gf_system_attach(walker->system,
                     &(gf_probe){.raster = &judge->still.raster,
                                 .draw_from = time - time % gf_cycles_per_line(walker->system)});
    return gf_run_to(walker, tick) || gf_run_check(walker, error);
}

bool gf_judge_draw(gf_judge *judge, uint32_t tick, gf_error *error) {
    gf_run *walker = judge->walker;
    const bool is_next = walker->booted && walker->timing.tick + 1 == tick;
    const bool done =
        is_next ? gf_run_step(walker) || gf_run_check(walker, error) : walk_to(judge, tick, error);
    walker->system->config->machine->catch_up(walker->system);
    return done;
}

/* Not gf_system_attach, which would drop the line that the beam is on. */
static void set_alarm(gf_judge *judge, uint64_t time) {
    gf_system *system = judge->walker->system;
    system->probe.context = judge;
    system->probe.on_alarm = on_sweep;
    system->probe.alarm = time;
    gf_system_reschedule(system);
}

static bool step(gf_judge *judge, gf_error *error) {
    gf_system *system = judge->walker->system;
    gf_doubt unused;
    compare_rows(judge);
    /* The tick before, whole, is no match, whichever lines have been drawn again since. */
    judge->seams_count = !passes_whole(judge, &unused);
    set_alarm(judge, judge->seams_count ? keep_older(judge, system) : GF_NEVER);
    if (!gf_judge_allow(judge, (gf_moment){GF_AT_TICK, gf_run_next_tick(judge->walker)}, error)) {
        return false;
    }
    const bool stepped = gf_run_step(judge->walker);
    set_alarm(judge, GF_NEVER);
    on_sweep(judge, system);
    return stepped || gf_run_check(judge->walker, error);
}

bool gf_judge_tick(gf_judge *judge, const gf_run *run, gf_finding *finding, gf_error *error) {
    const uint32_t tick = run->timing.tick;
    judge->seam = (gf_finding){0};
    gf_matcher_follow(judge->matcher, run);
    const gf_moment before = {GF_AT_TICK, tick > 0 ? tick - 1 : 0};
    if (!walk_to(judge, (uint32_t)before.number, error) || !gf_judge_allow(judge, before, error) ||
        (tick > 0 && !step(judge, error))) {
        return false;
    }
    gf_judge_whole(judge, finding);
    if (!finding->found && judge->seam.found) {
        *finding = judge->seam;
        finding->tick = finding->last_alike = tick;
    }
    return !judge->matcher->out_of_memory || gf_error_set(error, "out of memory");
}
