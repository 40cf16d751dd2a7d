/* Drawing every tick would be slow. But once a line is seen to differ from the screenshot, no tick
 * can match until the beam draws that line differently. So a scout runs ahead and draws only that
 * line, the witness, and a tick is judged in full only when the witness agrees. */
#include "verify/search.h"

#include "base/limits.h"
#include "verify/judge.h"

#include <limits.h>
#include <stdlib.h>

typedef struct scout {
    gf_run *run;
    gf_matcher *matcher;
    int witness; /* a row of the picture */
    bool agreed;
    uint32_t times_agreed[GF_RASTER_MAX_LINES];
    gf_raster raster;
} scout;

static uint64_t on_witness(void *context, gf_system *system);

/* Has the witness drawn when the beam next starts it; returns when that is done. */
static uint64_t await_witness(scout *s) {
    gf_system *system = s->run->system;
    const gf_region *region = system->config->region;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t offset =
        (uint64_t)gf_matcher_line(s->matcher, s->witness) * region->cycles_per_line;
    const uint64_t start = system->now + (offset + frame - system->now % frame) % frame;
    const uint64_t end = start + region->cycles_per_line;
    gf_system_attach(system, &(gf_probe){.raster = &s->raster,
                                         .draw_from = start,
                                         .draw_until = end,
                                         .context = s,
                                         .on_alarm = on_witness,
                                         .alarm = end});
    return end;
}

static uint64_t on_witness(void *context, gf_system *system) {
    (void)system;
    scout *s = context;
    s->agreed = gf_matcher_row(s->matcher, &s->raster, s->witness) != GF_ROW_DIFFERS;
    s->times_agreed[s->witness] += s->agreed;
    return s->agreed ? GF_NEVER : await_witness(s);
}

/* The differing row that has misled least. With none, the next tick must be judged too. */
static void choose_witness(scout *s, const gf_judge *judge) {
    const int beam = (int)gf_raster_line(s->run->system);
    s->witness = -1;
    for (int y = 0; y < s->matcher->view->height; y++) {
        if (judge->states[y] == GF_ROW_DIFFERS && gf_matcher_line(s->matcher, y) != beam &&
            (s->witness < 0 || s->times_agreed[y] < s->times_agreed[s->witness])) {
            s->witness = y;
        }
    }
    s->agreed = s->witness < 0;
    if (s->agreed) {
        gf_system_attach(s->run->system, NULL);
    } else {
        await_witness(s);
    }
}

/* Takes in one tick's finding; false if the search is over. A doubtful match does not end it. */
static bool take(gf_finding *best, const gf_finding *next) {
    const bool sure = best->found && best->doubt.what == NULL;
    const bool next_sure = next->found && next->doubt.what == NULL;
    if (sure) {
        const bool alike = next_sure && !next->mid_tick;
        best->last_alike += alike;
        return alike && best->last_alike - best->tick < GF_MOST_ALIKE;
    }
    if (next_sure || (next->found && !best->found)) {
        *best = *next;
    }
    return !(next_sure && next->mid_tick);
}

/* What is in doubt is known only as of the tick last judged, so it is looked at now and then. */
static bool renews_spread(const gf_search *search, uint64_t tick) {
    enum { STRIDE = 256 };
    const uint64_t age = tick - search->range.first;
    return search->allow_spread && ((age & (age - 1)) == 0 || age % STRIDE == 0);
}

static bool search_ticks(const gf_search *search, scout *s, gf_judge *judge, gf_finding *finding,
                         gf_error *error) {
    enum { JUDGE_LAG = 4 }; /* ticks; it starts from the scout instead of making the same journey */
    /* With the spread a judgement draws a dozen pictures. The nearest tick is tried afterwards. */
    long judgements = search->allow_spread ? 3 * GF_MOST_ALIKE / 2 : LONG_MAX;
    if (search->range.first > JUDGE_LAG) {
        if (!gf_search_reach(search, s->run, search->range.first - JUDGE_LAG, error)) {
            return false;
        }
        gf_run_assign(judge->follower, s->run);
    }
    s->agreed = true;
    for (uint64_t tick = search->range.first; tick <= search->range.last && judgements > 0;
         tick++) {
        gf_finding next;
        if (!gf_search_reach(search, s->run, tick, error)) {
            return finding->found;
        }
        /* A line that the beam finished on the tick's very last cycle belongs to it. */
        if (!s->agreed && s->run->system->probe.alarm > s->run->system->now &&
            !renews_spread(search, tick)) {
            continue;
        }
        judgements--;
        if (!gf_judge_tick(judge, s->run, &next, error)) {
            return false;
        }
        if (!take(finding, &next)) {
            break;
        }
        choose_witness(s, judge);
    }
    return true;
}

static bool search_moment(const gf_search *search, gf_judge *judge, gf_finding *finding,
                          gf_error *error) {
    const gf_moment moment = {search->range.kind, search->range.first};
    gf_run *run = gf_search_still(search->setup, moment, &judge->still, error);
    const bool done = run != NULL && gf_judge_allow(judge, moment, error);
    if (done) {
        gf_matcher_follow(judge->matcher, run);
        gf_judge_whole(judge, finding);
    }
    gf_run_free(run);
    return done;
}

bool gf_search_picture(const gf_search *search, const gf_screenshot *shot, gf_finding *finding,
                       gf_error *error) {
    *finding = (gf_finding){0};
    gf_judge *judge = gf_judge_new(search, shot, error);
    scout *s = calloc(1, sizeof *s);
    gf_run *run = gf_run_power_on(search->setup, error);
    bool done = (judge != NULL && s != NULL && run != NULL) || gf_error_set(error, "out of memory");
    if (judge != NULL && s != NULL && run != NULL) {
        s->run = run;
        s->matcher = judge->matcher;
        done = search->range.kind == GF_AT_TICK ? search_ticks(search, s, judge, finding, error)
                                                : search_moment(search, judge, finding, error);
        finding->lasting_doubt =
            judge->still.doubt.lasting ? judge->still.doubt : run->system->lasting_doubt;
    }
    gf_run_free(run);
    free(s);
    gf_judge_free(judge);
    return done;
}
