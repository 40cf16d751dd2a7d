#include "verify/search.h"

#include "base/limits.h"
#include "compare/compare.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MID_TICK_REACH = 2, /* ticks to either side of the nearest */
    /* How far a real store may be from the modelled one: the jitter of the wait for the frame, and
     * a share of the work since. */
    SLACK_CYCLES = 16,
    SLACK_DIVISOR = 100,
    MOST_LOOKS = 500000, /* in mid-tick, where a C program can store for thousands of frames */
};

typedef struct seeker {
    const gf_search *search;
    gf_capture *capture;
    gf_finding *finding;
    gf_run *run;
    gf_spread *spread; /* NULL unless the search allows it */
    long looks;
    gf_still still;
    gf_comparison comparison;
    uint64_t equal_since; /* in mid-tick; GF_NEVER while the memory differs */
} seeker;

unsigned gf_memory_aspects(const gf_capture *capture) {
    return GF_OF_CELLS | (capture->memory.screen.register_count > 0 ? GF_OF_REGISTERS : 0);
}

static int distance(seeker *s) {
    gf_capture_locate(s->capture, &s->still.screen);
    gf_compare_screens(&s->comparison, &s->still, &s->capture->memory.screen,
                       s->capture->memory.unknown);
    return gf_comparison_distance(&s->comparison);
}

static int distance_now(seeker *s) {
    gf_still_read(&s->still, s->run);
    return distance(s);
}

/* The same where the still is of a whole moment, whose spread may be allowed. */
static bool distance_beyond_spread(seeker *s, int *apart, gf_error *error) {
    *apart = distance(s);
    if (s->spread == NULL || *apart == 0 || s->comparison.cells > GF_C64_CELLS / 2) {
        return true;
    }
    if (!gf_spread_find(s->spread, &s->still, error)) {
        return false;
    }
    if (!gf_spread_is_empty(s->spread) && !gf_spread_leaves_too_little(s->spread)) {
        gf_spread_allow(s->spread, &s->still.screen, &s->capture->memory.screen);
        *apart = distance(s);
    }
    return true;
}

static bool search_tick_ends(seeker *s, gf_error *error) {
    gf_finding *finding = s->finding;
    int nearest = INT_MAX;
    for (uint64_t tick = s->search->range.first; tick <= s->search->range.last; tick++) {
        if (!gf_search_reach(s->search, s->run, tick, error)) {
            return finding->found;
        }
        int apart;
        gf_still_read(&s->still, s->run);
        if (!distance_beyond_spread(s, &apart, error)) {
            return false;
        }
        if (apart < nearest) {
            nearest = apart;
            finding->tick = (uint32_t)tick;
            finding->found = apart == 0;
        }
        if (finding->found && apart > 0) {
            break;
        }
        finding->last_alike = finding->found ? (uint32_t)tick : finding->tick;
    }
    return true;
}

/* The memory has equalled the capture's until now. Was the capture's beam in that time? */
static void end_equal_time(seeker *s) {
    const uint64_t now = s->run->system->now;
    const uint64_t frame = gf_region_frame_cycles(s->search->setup->config.region);
    const uint64_t slack = SLACK_CYCLES + (now - s->run->timing.start) / SLACK_DIVISOR;
    const uint64_t from = s->equal_since + frame - slack % frame;
    const uint64_t wait = (s->capture->beam + frame - from % frame) % frame;
    const bool confirmed = s->capture->has_beam && wait <= now - s->equal_since + 2 * slack;
    if (!s->finding->found && (confirmed || !s->finding->mid_tick)) {
        const uint32_t tick = s->run->timing.tick;
        *s->finding =
            (gf_finding){.found = confirmed, .tick = tick, .last_alike = tick, .mid_tick = true};
    }
    s->equal_since = GF_NEVER;
}

static void on_store(void *context, const gf_store_event *store) {
    seeker *s = context;
    if (!store->changed || ++s->looks > MOST_LOOKS) {
        return;
    }
    const bool equal = distance_now(s) == 0;
    if (equal && s->equal_since == GF_NEVER) {
        s->equal_since = s->run->system->now;
    } else if (!equal && s->equal_since != GF_NEVER) {
        end_equal_time(s);
    }
}

/* Looks at the memory after every store of the ticks around the nearest. */
static bool search_mid_ticks(seeker *s, gf_error *error) {
    const gf_range *range = &s->search->range;
    const uint64_t nearest = s->finding->tick;
    const uint64_t first =
        GF_MAX(GF_MAX(nearest, MID_TICK_REACH + 1U) - MID_TICK_REACH, range->first);
    const uint64_t last = GF_MIN(nearest + MID_TICK_REACH, range->last);
    gf_run_free(s->run);
    s->run = gf_run_power_on(s->search->setup, error);
    for (uint64_t tick = first; s->run != NULL && tick <= last && !s->finding->found; tick++) {
        gf_system_attach(s->run->system, NULL);
        if (!gf_search_reach(s->search, s->run, tick - 1, error)) {
            return false;
        }
        s->equal_since = GF_NEVER;
        /* The tick before, whole, is no match. */
        if (distance_now(s) > 0) {
            gf_system_attach(s->run->system, &(gf_probe){.context = s, .on_store = on_store});
            gf_run_step(s->run);
        }
    }
    return s->run != NULL;
}

static bool search_moment(seeker *s, gf_error *error) {
    const gf_moment moment = {s->search->range.kind, s->search->range.first};
    int apart;
    if (!gf_still_take(&s->still, s->run, moment, false, s->search->progress, error) ||
        !distance_beyond_spread(s, &apart, error)) {
        return false;
    }
    const uint32_t tick = s->still.timing.tick;
    *s->finding = (gf_finding){.found = apart == 0, .tick = tick, .last_alike = tick};
    return true;
}

bool gf_search_memory(const gf_search *search, gf_capture *capture, gf_finding *finding,
                      gf_error *error) {
    *finding = (gf_finding){0};
    seeker *s = calloc(1, sizeof *s);
    if (s == NULL) {
        return gf_error_set(error, "out of memory");
    }
    s->search = search;
    s->capture = capture;
    s->finding = finding;
    s->run = gf_run_power_on(search->setup, error);
    if (search->allow_spread) {
        s->spread = gf_spread_new(search->setup, gf_memory_aspects(capture), GF_FIND_ALL, error);
    }
    bool done = s->run != NULL && (s->spread != NULL || !search->allow_spread);
    if (done && search->range.kind != GF_AT_TICK) {
        done = search_moment(s, error);
        finding->lasting_doubt = s->run->system->lasting_doubt;
    } else if (done) {
        done = search_tick_ends(s, error);
        const gf_doubt doubt = s->run->system->lasting_doubt;
        done = done &&
               (finding->found || capture->kind == GF_CAPTURE_GOLDEN || search_mid_ticks(s, error));
        finding->lasting_doubt = doubt;
    }
    gf_spread_free(s->spread);
    gf_run_free(s->run);
    free(s);
    return done;
}
