#include "run/history.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEARBY_PARTS = 4, /* a still needs the last few, so these all count as "here" */
    /* Replayed ahead of need with each step back: these frames' worth, or these parts if more. */
    PREPARED_FRAMES = 32,
    LEAST_PREPARED_PARTS = 6,
    CHECKPOINTS_A_FRAME = 2, /* at most, however short the ticks are */
};

/* A seek ends at whichever comes first. */
typedef struct goal {
    uint32_t next_tick;
    uint64_t time; /* has been left behind */
    uint64_t parts;
    uint32_t effort;
} goal;

static const goal no_goal = {UINT32_MAX, GF_NEVER, UINT64_MAX, UINT32_MAX};

gf_history *gf_history_new(const gf_setup *setup, gf_error *error) {
    gf_history *history = calloc(1, sizeof *history);
    if (history != NULL) {
        history->setup = gf_setup_copy(setup, error);
        history->scout = history->setup ? gf_run_power_on(history->setup, error) : NULL;
        history->painter = history->scout ? gf_run_copy(history->scout) : NULL;
        history->checkpoints[0] = history->painter ? gf_run_copy(history->scout) : NULL;
    }
    if (history == NULL || history->checkpoints[0] == NULL) {
        gf_history_free(history);
        gf_error_set(error, "out of memory");
        return NULL;
    }
    history->count = 1;
    const size_t fitting = GF_HISTORY_BYTES / history->scout->size;
    history->capacity = GF_MIN(GF_MAX(fitting, (size_t)GF_HISTORY_FEWEST_CHECKPOINTS),
                               (size_t)GF_HISTORY_MOST_CHECKPOINTS);
    return history;
}

void gf_history_free(gf_history *history) {
    if (history != NULL) {
        while (history->count > 0) {
            gf_run_free(history->checkpoints[--history->count]);
        }
        gf_run_free(history->scout);
        gf_run_free(history->painter);
        gf_setup_release(history->setup);
        free(history);
    }
}

static uint64_t place(const gf_history *history, size_t checkpoint) {
    return history->checkpoints[checkpoint]->parts;
}

static uint64_t frame_cycles(const gf_history *history) {
    return gf_region_frame_cycles(history->setup->config.region);
}

/* Takes out the checkpoint that leaves the narrowest gap for its distance from `focus`. */
static gf_run *take_least_useful(gf_history *history, uint64_t focus) {
    size_t victim = 1;
    double least = 0;
    for (size_t i = 1; i + 1 < history->count; i++) {
        const double ahead = (double)place(history, i) - (double)focus;
        /* Those ahead count for less, since going forwards needs none. */
        const double distance = NEARBY_PARTS + (ahead > 0 ? 8 * ahead : -ahead);
        const double use = (double)(place(history, i + 1) - place(history, i - 1)) / distance;
        if (i == 1 || use < least) {
            victim = i;
            least = use;
        }
    }
    gf_run *run = history->checkpoints[victim];
    for (history->count--; victim < history->count; victim++) {
        history->checkpoints[victim] = history->checkpoints[victim + 1];
    }
    return run;
}

/* Makes a checkpoint of the scout. Without memory for it, seeks are only slower. */
static void keep(gf_history *history, uint64_t focus) {
    const uint64_t here = history->scout->parts;
    for (size_t i = 0; i < history->count; i++) {
        if (place(history, i) == here) {
            return;
        }
    }
    gf_run *copy;
    if (history->count == history->capacity) {
        copy = take_least_useful(history, focus);
        gf_run_assign(copy, history->scout);
    } else if ((copy = gf_run_copy(history->scout)) == NULL) {
        return;
    }
    size_t at = history->count++;
    for (; place(history, at - 1) > here; at--) {
        history->checkpoints[at] = history->checkpoints[at - 1];
    }
    history->checkpoints[at] = copy;
}

static void step_scout(gf_history *history) {
    gf_run_step_part(history->scout);
    history->parts_run++;
    if (history->scout->stage == GF_BETWEEN_TICKS) {
        const gf_timing *timing = &history->scout->timing;
        history->loads[timing->tick % GF_HISTORY_LOADS] = (gf_tick_load){
            timing->tick, (uint32_t)GF_MIN(timing->wall_cycles, UINT32_MAX), timing->lost_frames};
        history->furthest = GF_MAX(history->furthest, timing->tick);
    }
}

static bool arrived(const gf_run *run, goal to) {
    return gf_run_next_tick(run) >= to.next_tick || run->system->now > to.time ||
           run->parts >= to.parts || run->system->failed;
}

static bool overshot(const gf_run *run, goal to) {
    return run->parts > 0 &&
           (run->timing.tick >= to.next_tick || run->part_start > to.time || run->parts > to.parts);
}

/* An estimate, which takes a frame or a tick for a part. */
static uint64_t parts_left(const gf_history *history, goal to) {
    const gf_run *run = history->scout;
    if (arrived(run, to)) {
        return 0;
    }
    const uint64_t frames = (to.time - run->system->now) / frame_cycles(history);
    return GF_MIN(GF_MIN(frames, to.parts - run->parts), to.next_tick - gf_run_next_tick(run));
}

static const gf_run *last_checkpoint(const gf_history *history, goal to) {
    size_t at = history->count - 1;
    while (overshot(history->checkpoints[at], to)) {
        at--;
    }
    return history->checkpoints[at];
}

static const gf_run *seek(gf_history *history, goal to) {
    const gf_run *from = last_checkpoint(history, to);
    gf_run *scout = history->scout;
    if (arrived(from, to)) {
        return from;
    }
    if (overshot(scout, to) || scout->parts < from->parts) {
        gf_run_assign(scout, from);
    }
    uint64_t kept_at = from->system->now;
    for (uint64_t unkept = 1; to.effort > 0 && !arrived(scout, to); unkept++) {
        step_scout(history);
        const uint64_t left = parts_left(history, to);
        const bool is_apart =
            scout->system->now - kept_at >= frame_cycles(history) / CHECKPOINTS_A_FRAME;
        if (--to.effort == 0 || (is_apart && unkept >= left / NEARBY_PARTS)) {
            keep(history, scout->parts + left);
            kept_at = scout->system->now;
            unkept = 0;
        }
    }
    return scout;
}

static goal before_tick(uint32_t tick) {
    goal to = no_goal;
    to.next_tick = tick;
    return to;
}

static goal after_time(uint64_t time) {
    goal to = no_goal;
    to.time = time;
    return to;
}

const gf_run *gf_history_before(gf_history *history, uint32_t tick) {
    return seek(history, before_tick(tick));
}

const gf_run *gf_history_at(gf_history *history, uint32_t tick) {
    return gf_history_before(history, tick + 1);
}

const gf_run *gf_history_during(gf_history *history, uint64_t time) {
    return seek(history, after_time(time));
}

const gf_run *gf_history_after_parts(gf_history *history, uint64_t parts) {
    goal to = no_goal;
    to.parts = parts;
    return seek(history, to);
}

const gf_run *gf_history_just_before(gf_history *history, uint64_t time) {
    return gf_history_after_parts(history, gf_history_during(history, time)->parts - 1);
}

const gf_run *gf_history_towards(gf_history *history, gf_moment moment, uint32_t effort,
                                 bool *has_arrived) {
    goal to = moment.kind == GF_AT_TICK
                  ? before_tick((uint32_t)moment.number + 1)
                  : after_time(gf_region_picture_end(history->setup->config.region,
                                                     (uint32_t)moment.number));
    to.effort = GF_MAX(effort, 1U);
    const gf_run *run = seek(history, to);
    *has_arrived = arrived(run, to);
    return run;
}

const gf_run *gf_history_kept_before(const gf_history *history, uint64_t time) {
    size_t at = history->count - 1;
    while (at > 0 && history->checkpoints[at]->system->now >= time) {
        at--;
    }
    return history->checkpoints[at];
}

bool gf_history_press(gf_history *history, uint32_t tick, gf_controls controls, gf_error *error) {
    while (overshot(history->checkpoints[history->count - 1], before_tick(tick))) {
        gf_run_free(history->checkpoints[--history->count]);
    }
    if (overshot(history->scout, before_tick(tick))) {
        gf_run_assign(history->scout, history->checkpoints[history->count - 1]);
    }
    history->furthest = GF_MIN(history->furthest, tick > 0 ? tick - 1 : 0);
    return gf_input_record(&history->setup->input, tick, controls) ||
           gf_error_set(error, "out of memory");
}

static uint64_t parts_to_prepare(const gf_history *history) {
    const gf_run *latest = history->checkpoints[history->count - 1];
    const uint64_t parts = PREPARED_FRAMES * latest->parts / (gf_frame(latest->system) + 1);
    return GF_MAX(parts, (uint64_t)LEAST_PREPARED_PARTS);
}

/* Works a little way into the nearest gap behind `focus` that is wider than it is far, so that a
 * long rewind never has to replay a wide gap all at once. */
static void prepare_way_back(gf_history *history, uint64_t focus) {
    for (size_t i = history->count - 1; i > 0; i--) {
        const gf_run *start = history->checkpoints[i - 1];
        const gf_run *end = history->checkpoints[i];
        const uint64_t gap = end->parts - start->parts;
        if (end->parts <= focus && gap > GF_MAX(focus - end->parts, (uint64_t)NEARBY_PARTS) &&
            end->system->now - start->system->now > frame_cycles(history)) {
            gf_run_assign(history->scout, start);
            for (uint64_t left = GF_MIN(gap / 2, parts_to_prepare(history)); left > 0; left--) {
                step_scout(history);
            }
            keep(history, focus);
            return;
        }
    }
}

bool gf_history_still(gf_history *history, gf_moment moment, gf_still *still, gf_error *error) {
    uint64_t time = 0;
    if (!gf_moment_time(history->setup, moment, &time, error)) {
        return false;
    }
    const bool at_tick = moment.kind == GF_AT_TICK;
    const gf_run *last = at_tick ? gf_history_at(history, (uint32_t)moment.number)
                                 : gf_history_during(history, time);
    const uint64_t parts = last->parts;
    time = at_tick ? last->system->now : time;
    if (parts < history->shown) {
        prepare_way_back(history, parts);
    }
    history->shown = parts;

    gf_run *painter = history->painter;
    const uint64_t sweep = frame_cycles(history) + history->setup->config.region->cycles_per_line;
    if (time > sweep) {
        gf_run_assign(painter, gf_history_just_before(history, time - sweep));
    } else { /* the beam has not been everywhere yet */
        gf_run_assign(painter, history->checkpoints[0]);
        memset(&still->raster, 0, sizeof still->raster);
        if (!gf_draw_power_on(history->setup, &still->raster, error)) {
            return false;
        }
    }
    if (at_tick) {
        gf_system_attach(painter->system, &(gf_probe){.raster = &still->raster,
                                                      .draw_from = time - GF_MIN(time, sweep)});
    } else {
        gf_still_expose(still, painter, time, true);
    }
    while (painter->parts < parts && gf_run_step_part(painter)) {
    }
    if (at_tick) {
        gf_still_read(still, painter);
    }
    still->timing = painter->timing;
    still->moment = moment;
    return true;
}

static uint64_t read_screen(void *screen, gf_system *system) {
    system->config->machine->read_screen(system, screen);
    return GF_NEVER;
}

bool gf_history_screen(const gf_history *history, uint64_t time, gf_screen *screen) {
    gf_run *run = gf_run_copy(gf_history_kept_before(history, time));
    if (run == NULL) {
        return false;
    }
    gf_run_screen(run, screen);
    gf_system_attach(run->system,
                     &(gf_probe){.context = screen, .on_alarm = read_screen, .alarm = time});
    while (run->system->now <= time && gf_run_step_part(run)) {
    }
    gf_run_free(run);
    return true;
}

const gf_tick_load *gf_history_load(const gf_history *history, uint32_t tick) {
    const gf_tick_load *load = &history->loads[tick % GF_HISTORY_LOADS];
    return tick > 0 && tick <= history->furthest && load->tick == tick ? load : NULL;
}
