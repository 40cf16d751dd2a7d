#include "budget/load.h"

#include "base/error.h"
#include "base/limits.h"
#include "runtime/entry.h"

static gf_tick_kind kind_of(const gf_run *run) {
    if (run->setup->model->game == NULL) {
        return GF_TICK_PASS;
    }
    const gf_game_state *state = run->system->state;
    if (state->ended) {
        return run->timing.cycles > 0 ? GF_TICK_PASS : GF_TICK_AFTER_END;
    }
    if (state->phase != GF_PHASE_WAIT) {
        return GF_TICK_UNPACED;
    }
    if (!state->wait_is_long || state->has_left_wait) {
        return GF_TICK_PASS;
    }
    return state->has_run_handler && !state->wait_reads_input ? GF_TICK_IN_HANDLERS
                                                              : GF_TICK_STANDING;
}

/* A handler that outlasts a frame misses its next interrupt, or else is entered again at once. */
static gf_timing timing_of_handlers(const gf_run *run) {
    const uint64_t frame = gf_region_frame_cycles(run->setup->config.region);
    const uint64_t end = run->system->now;
    gf_timing timing = run->timing;
    timing.cycles = timing.interrupt_cycles;
    timing.wall_cycles = run->system->interrupt_time - run->interrupt_time_before;
    const bool is_unbroken = end - timing.start < timing.wall_cycles + frame / 100;
    const uint64_t frames = end / frame - timing.start / frame;
    timing.lost_frames =
        (uint32_t)(is_unbroken ? GF_MAX(frames, 1U) - 1 : timing.wall_cycles / frame);
    return timing;
}

gf_timing gf_load_count(gf_load_tally *tally, const gf_run *run) {
    const gf_tick_kind kind = kind_of(run);
    if (tally->ticks[kind]++ == 0) {
        tally->first[kind] = run->timing.tick;
    }
    return kind == GF_TICK_IN_HANDLERS ? timing_of_handlers(run) : run->timing;
}

bool gf_load_can_be_judged(const gf_load_tally *tally, const gf_run *run, gf_error *error) {
    const gf_game_state *state = run->setup->model->game != NULL ? run->system->state : NULL;
    if (state != NULL && state->ended && state->exit_status != 0) {
        return gf_error_set(error, "%s ended with status %d, so no limit can be checked",
                            run->setup->model->name, state->exit_status);
    }
    if (tally->ticks[GF_TICK_PASS] > 0 || tally->ticks[GF_TICK_IN_HANDLERS] > 0) {
        return true;
    }
    gf_tick_kind most = GF_TICK_STANDING;
    for (gf_tick_kind kind = most; kind < GF_TICK_KINDS; kind++) {
        most = tally->ticks[kind] > tally->ticks[most] ? kind : most;
    }
    return gf_error_set(
        error,
        "no tick of %s is a pass of a main loop, so no limit can be checked: it "
        "%s%s",
        run->setup->model->name, gf_tick_kind_words(most),
        most != GF_TICK_AFTER_END ? ". If it is waiting to be started, give it input" : "");
}

const char *gf_tick_kind_words(gf_tick_kind kind) {
    static const char *const words[GF_TICK_KINDS] = {
        [GF_TICK_PASS] = "works and then waits",
        [GF_TICK_IN_HANDLERS] = "works only in interrupt handlers, whose time is counted",
        [GF_TICK_STANDING] = "only waits, for the player or for ever",
        [GF_TICK_AFTER_END] = "has ended",
        [GF_TICK_UNPACED] = "works without ever waiting",
    };
    return words[kind];
}
