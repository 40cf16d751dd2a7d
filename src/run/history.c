#include "run/history.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEARBY_TICKS = 4, /* a still needs the last few ticks, so these all count as "here" */
    /* Replayed ahead of need with each step back: about 32 frames' worth, within these. */
    LEAST_PREPARED_TICKS = 6,
    MOST_PREPARED_TICKS = 32,
};

/* A seek ends at whichever comes first. */
typedef struct goal {
    uint32_t next_tick;
    uint64_t time; /* has been left behind */
    uint32_t effort;
} goal;

gf_history *gf_history_new(const gf_setup *setup, gf_error *error) {
    gf_history *history = calloc(1, sizeof *history);
    if (history != NULL) {
        history->setup = gf_setup_copy(setup, error);
        history->scout = history->setup ? gf_run_power_on(history->setup, error) : NULL;
        history->checkpoints[0] = history->scout ? gf_run_copy(history->scout) : NULL;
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
        gf_setup_release(history->setup);
        free(history);
    }
}

static uint32_t place(const gf_history *history, size_t checkpoint) {
    return gf_run_next_tick(history->checkpoints[checkpoint]);
}

/* Takes out the checkpoint that leaves the narrowest gap for its distance from `focus`. */
static gf_run *take_least_useful(gf_history *history, uint32_t focus) {
    size_t victim = 1;
    double least = 0;
    for (size_t i = 1; i + 1 < history->count; i++) {
        const double ahead = (double)place(history, i) - focus;
        /* Those ahead count for less, since going forwards needs none. */
        const double distance = NEARBY_TICKS + (ahead > 0 ? 8 * ahead : -ahead);
        const double use = (place(history, i + 1) - place(history, i - 1)) / distance;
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
static void keep(gf_history *history, uint32_t focus) {
    const uint32_t here = gf_run_next_tick(history->scout);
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
    gf_run_step(history->scout);
    const gf_timing *timing = &history->scout->timing;
    history->loads[timing->tick % GF_HISTORY_LOADS] = (gf_tick_load){
        timing->tick, (uint32_t)GF_MIN(timing->wall_cycles, UINT32_MAX), timing->lost_frames};
    history->furthest = GF_MAX(history->furthest, timing->tick);
    history->ticks_run++;
}

static bool arrived(const gf_run *run, goal to) {
    return gf_run_next_tick(run) >= to.next_tick || run->system->now > to.time ||
           run->system->failed;
}

/* An estimate where the goal is a time. */
static uint32_t ticks_left(const gf_run *run, goal to) {
    if (arrived(run, to)) {
        return 0;
    }
    const uint64_t frames =
        (to.time - run->system->now) / gf_region_frame_cycles(run->setup->config.region);
    return (uint32_t)GF_MIN(frames, to.next_tick - gf_run_next_tick(run));
}

static const gf_run *seek(gf_history *history, goal to) {
    size_t from = history->count - 1;
    while (place(history, from) > to.next_tick ||
           history->checkpoints[from]->timing.start > to.time) {
        from--;
    }
    if (arrived(history->checkpoints[from], to)) {
        return history->checkpoints[from];
    }
    gf_run_assign(history->scout, history->checkpoints[from]);
    for (uint32_t unkept = 1; to.effort > 0 && !arrived(history->scout, to); unkept++) {
        step_scout(history);
        const uint32_t left = ticks_left(history->scout, to);
        if (--to.effort == 0 || unkept >= left / NEARBY_TICKS) {
            keep(history, gf_run_next_tick(history->scout) + left);
            unkept = 0;
        }
    }
    return history->scout;
}

const gf_run *gf_history_before(gf_history *history, uint32_t tick) {
    return seek(history, (goal){tick, GF_NEVER, UINT32_MAX});
}

const gf_run *gf_history_at(gf_history *history, uint32_t tick) {
    return gf_history_before(history, tick + 1);
}

const gf_run *gf_history_during(gf_history *history, uint64_t time) {
    return seek(history, (goal){UINT32_MAX, time, UINT32_MAX});
}

const gf_run *gf_history_towards(gf_history *history, uint32_t tick, uint32_t effort) {
    return seek(history, (goal){tick + 1, GF_NEVER, GF_MAX(effort, 1U)});
}

bool gf_history_press(gf_history *history, uint32_t tick, gf_controls controls, gf_error *error) {
    while (place(history, history->count - 1) > tick) {
        gf_run_free(history->checkpoints[--history->count]);
    }
    history->furthest = GF_MIN(history->furthest, tick > 0 ? tick - 1 : 0);
    return gf_input_record(&history->setup->input, tick, controls) ||
           gf_error_set(error, "out of memory");
}

static uint32_t ticks_to_prepare(const gf_history *history) {
    const gf_timing *latest = &history->checkpoints[history->count - 1]->timing;
    const uint64_t ticks = (uint64_t)MOST_PREPARED_TICKS * (latest->tick + 1) / (latest->frame + 1);
    return (uint32_t)GF_MIN(GF_MAX(ticks, LEAST_PREPARED_TICKS), MOST_PREPARED_TICKS);
}

/* Works a little way into the nearest gap behind `focus` that is wider than it is far, so that a
 * long rewind never has to replay a wide gap all at once. */
static void prepare_way_back(gf_history *history, uint32_t focus) {
    for (size_t i = history->count - 1; i > 0; i--) {
        const uint32_t end = place(history, i);
        const uint32_t gap = end - place(history, i - 1);
        if (end <= focus && gap > GF_MAX(focus - end, (uint32_t)NEARBY_TICKS)) {
            gf_run_assign(history->scout, history->checkpoints[i - 1]);
            for (uint32_t left = GF_MIN(gap / 2, ticks_to_prepare(history)); left > 0; left--) {
                step_scout(history);
            }
            keep(history, focus);
            return;
        }
    }
}

/* Leaves the scout at the start of the tick that was under way at that time. */
static void send_scout(gf_history *history, uint64_t time) {
    const gf_run *run = gf_history_before(history, gf_history_during(history, time)->timing.tick);
    if (run != history->scout) {
        gf_run_assign(history->scout, run);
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
    const uint32_t tick = last->timing.tick;
    const bool failed = last->system->failed;
    time = at_tick ? last->system->now : time;
    if (tick < history->shown) {
        prepare_way_back(history, tick);
    }
    history->shown = tick;

    const gf_region *region = history->setup->config.region;
    const uint64_t sweep = gf_region_frame_cycles(region) + region->cycles_per_line;
    if (time > sweep) {
        send_scout(history, time - sweep);
    } else { /* the beam has not been everywhere yet */
        gf_run_assign(history->scout, history->checkpoints[0]);
        memset(&still->raster, 0, sizeof still->raster);
    }
    if (!at_tick || time <= sweep) {
        return gf_still_take(still, history->scout, moment, true, NULL, error) || failed;
    }
    /* The tick's end is known here, so even ticks much shorter than a frame need no restart. */
    gf_system_attach(history->scout->system,
                     &(gf_probe){.raster = &still->raster, .draw_from = time - sweep});
    gf_run_to(history->scout, tick);
    gf_still_read(still, history->scout);
    return true;
}

const gf_tick_load *gf_history_load(const gf_history *history, uint32_t tick) {
    const gf_tick_load *load = &history->loads[tick % GF_HISTORY_LOADS];
    return tick > 0 && tick <= history->furthest && load->tick == tick ? load : NULL;
}
