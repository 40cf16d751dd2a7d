#include "preview/session.h"

#include "base/limits.h"

#include <string.h>

static const gf_region *region_of(const gf_session *session) {
    return session->history->setup->config.region;
}

static uint64_t line_time(const gf_region *region, uint32_t frame, unsigned line) {
    return frame * gf_region_frame_cycles(region) + (uint64_t)line * region->cycles_per_line;
}

/* Traces the part that follows `parts_before`. */
static bool show(gf_session *session, gf_moment moment, uint64_t parts_before, gf_error *error) {
    gf_writers_free(&session->writers);
    if (!gf_history_still(session->history, moment, &session->still, error)) {
        return false;
    }
    const gf_region *region = region_of(session);
    const uint64_t middle =
        line_time(region, 0, (unsigned)(region->views->top + region->views->height / 2));
    session->frame =
        (uint32_t)((GF_MAX(session->still.time, middle) - middle) / gf_region_frame_cycles(region));
    if (parts_before == session->traced_part && session->traced_presses == session->presses) {
        return true;
    }
    session->traced_part = parts_before;
    session->traced_presses = session->presses;
    return gf_trace_part(&session->trace, gf_history_after_parts(session->history, parts_before),
                         error);
}

static bool show_tick(gf_session *session, uint32_t tick, gf_error *error) {
    gf_history *history = session->history;
    tick = gf_history_at(history, GF_MIN(tick, (uint32_t)GF_MAX_TICKS))->timing.tick;
    if (!show(session, (gf_moment){GF_AT_TICK, tick}, gf_history_before(history, tick)->parts,
              error)) {
        return false;
    }
    if (session->trace.is_part) {
        gf_trace_conclude(&session->trace, gf_history_at(history, tick));
        session->traced_part = UINT64_MAX; /* it now tells of more than that part */
    }
    return true;
}

static bool show_frame(gf_session *session, uint32_t frame, gf_error *error) {
    const gf_region *region = region_of(session);
    const uint64_t end = gf_region_picture_end(region, frame);
    const gf_run *last = gf_history_during(session->history, end);
    if (last->system->now <= end) { /* it failed before then */
        return show_tick(session, last->timing.tick, error);
    }
    const uint64_t first_fetch = line_time(region, frame, region->first_fetch_line);
    return show(session, (gf_moment){GF_AT_FRAME, frame},
                gf_history_during(session->history, first_fetch)->parts - 1, error);
}

bool gf_session_start(gf_session *session, const gf_setup *setup, gf_error *error) {
    gf_history *history = gf_history_new(setup, error);
    if (history == NULL) {
        return false;
    }
    gf_history *former = session->history;
    session->history = history;
    session->still.with_state = true;
    session->presses++;
    session->saves_kept = 0;
    memset(&session->still.raster, 0, sizeof session->still.raster);
    const bool boots_at_once = gf_history_after_parts(history, 1)->stage == GF_BETWEEN_TICKS;
    const bool shown =
        gf_session_show(session, (gf_moment){boots_at_once ? GF_AT_TICK : GF_AT_FRAME, 0}, error);
    if (!shown && former != NULL) {
        gf_error ignored;
        session->history = former;
        session->presses++;
        gf_session_go(session, 0, &ignored);
    }
    gf_history_free(session->history == history ? former : history);
    return shown;
}

void gf_session_end(gf_session *session) {
    gf_history_free(session->history);
    session->history = NULL;
    gf_writers_free(&session->writers);
    gf_trace_free(&session->trace);
    gf_report_free(&session->still.state);
}

/* A press replaces the rest of the recording. Without one, the recording goes on. */
static bool give_buttons(gf_session *session, uint32_t tick, gf_error *error) {
    const gf_controls controls = gf_pad_take(&session->pad);
    if (!gf_controls_any(controls)) {
        return true;
    }
    const uint32_t saves = gf_history_before(session->history, tick)->system->save.writes;
    session->saves_kept = GF_MIN(session->saves_kept, saves);
    session->presses++;
    return gf_history_press(session->history, tick, controls, error);
}

bool gf_session_move_frames(gf_session *session, int frames, gf_error *error) {
    const uint32_t frame = (uint32_t)GF_MAX((int64_t)session->frame + frames, 0);
    if (frames < 0) {
        gf_pad_forget_taps(&session->pad);
        return show_frame(session, frame, error);
    }
    const uint64_t end = gf_region_picture_end(region_of(session), frame);
    gf_history *history = session->history;
    const gf_run *run = session->still.moment.kind == GF_AT_TICK
                            ? gf_history_at(history, session->still.timing.tick)
                            : gf_history_during(history, session->still.time);
    while (run->system->now <= end && !run->system->failed) {
        const uint64_t parts = run->parts;
        if (run->stage == GF_BETWEEN_TICKS && !give_buttons(session, run->timing.tick + 1, error)) {
            return false;
        }
        run = gf_history_after_parts(history, parts + 1);
    }
    return show_frame(session, frame, error);
}

bool gf_session_next_tick(gf_session *session, uint32_t *tick, gf_error *error) {
    *tick = gf_session_tick(session);
    if (session->still.time < session->trace.end || session->trace.failed) {
        return true;
    }
    return give_buttons(session, ++*tick, error);
}

bool gf_session_approach(gf_session *session, gf_moment moment, uint32_t effort, bool *has_arrived,
                         gf_error *error) {
    const gf_run *run = gf_history_towards(session->history, moment, effort, has_arrived);
    if (!*has_arrived) {
        moment = run->stage == GF_BETWEEN_TICKS
                     ? (gf_moment){GF_AT_TICK, run->timing.tick}
                     : (gf_moment){GF_AT_FRAME, gf_frame(run->system) - 1};
    }
    return moment.kind == GF_AT_TICK ? show_tick(session, (uint32_t)moment.number, error)
                                     : show_frame(session, (uint32_t)moment.number, error);
}

gf_moment gf_session_resting_place(const gf_session *session) {
    return session->trace.is_part && session->still.moment.kind == GF_AT_FRAME
               ? session->still.moment
               : (gf_moment){GF_AT_TICK, gf_session_tick(session)};
}

bool gf_session_step_back(gf_session *session, gf_error *error) {
    return gf_session_go(session, GF_MAX(gf_session_tick(session), 1U) - 1, error);
}

bool gf_session_go(gf_session *session, uint32_t tick, gf_error *error) {
    return gf_session_show(session, (gf_moment){GF_AT_TICK, GF_MIN(tick, (uint32_t)GF_MAX_TICKS)},
                           error);
}

bool gf_session_show(gf_session *session, gf_moment moment, gf_error *error) {
    bool has_arrived;
    gf_pad_forget_taps(&session->pad);
    return gf_session_approach(session, moment, UINT32_MAX, &has_arrived, error);
}

uint32_t gf_session_tick(const gf_session *session) {
    return session->trace.timing.tick;
}

bool gf_session_stuck(const gf_session *session) {
    return session->trace.failed && session->still.time >= session->trace.end;
}

bool gf_session_replaying(const gf_session *session) {
    const gf_input *input = &session->history->setup->input;
    return input->count > 0 &&
           input->changes[input->count - 1].tick > session->still.timing.tick + 1;
}

uint32_t gf_session_last_loss(const gf_session *session) {
    const uint32_t now = gf_session_tick(session);
    for (uint32_t back = 1; back < GF_MIN(now, (uint32_t)GF_HISTORY_LOADS); back++) {
        const gf_tick_load *load = gf_history_load(session->history, now - back);
        if (load != NULL && load->lost_frames > 0) {
            return load->tick;
        }
    }
    return 0;
}
