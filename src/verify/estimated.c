#include "verify/estimated.h"

#include "base/error.h"
#include "estimates/spread_report.h"
#include "machine/clock.h"

#include <inttypes.h>

enum { SEARCHED_TICKS = 100000, SEARCHED_WORK = 60000000, FEW_CELLS = 50 };

uint64_t gf_last_tick_of_program(gf_setup *setup, uint64_t first, uint64_t last) {
    gf_error unused; /* the search itself will meet and report it */
    gf_run *run = gf_run_start(setup, &unused);
    if (run == NULL || !gf_run_to(run, (uint32_t)first)) {
        gf_run_free(run);
        return first;
    }
    const uint64_t last_frame = (uint64_t)gf_frame(run->system) + GF_SEARCHED_FRAMES;
    const uint64_t most_work = gf_system_worked(run->system) + SEARCHED_WORK;
    while (run->timing.tick < GF_MIN(last, first + SEARCHED_TICKS) &&
           gf_frame(run->system) < last_frame && gf_system_worked(run->system) < most_work &&
           gf_run_step(run)) {
    }
    const uint64_t reached = run->timing.tick;
    gf_run_free(run);
    return reached;
}

static gf_spread *new_spread(const gf_verdict *verdict, gf_error *error) {
    const gf_capture *capture = &verdict->capture;
    const gf_setup *setup = verdict->attempt.setup;
    const unsigned aspects = (capture->has_memory ? gf_memory_aspects(capture) : 0) |
                             (capture->has_picture ? GF_OF_PIXELS : 0);
    gf_spread *spread = gf_spread_new(setup, aspects, GF_FIND_ALL, error);
    if (spread != NULL && capture->has_picture) {
        spread->pixels.view = &capture->shot.view;
    }
    return spread;
}

static bool refuse(const gf_spread *spread, gf_error *error) {
    const gf_moment moment = spread->usual->moment;
    return gf_error_set(error,
                        "no verdict: most of what %s %" PRIu64 " shows depends on costs that are "
                        "estimates; give measured ones with --costs. In doubt: %s",
                        gf_moment_word(moment.kind), moment.number,
                        gf_spread_describe(spread).text);
}

bool gf_weigh_estimates(gf_verdict *verdict, gf_error *error) {
    const gf_finding *finding = &verdict->attempt.finding;
    gf_moment moment = gf_verdict_moment(verdict);
    gf_spread *spread = verdict->spread = new_spread(verdict, error);
    if (spread == NULL || !gf_spread_find_at(spread, moment, error)) {
        return false;
    }
    if (!verdict->match) {
        return !gf_spread_leaves_too_little(spread) || refuse(spread, error);
    }
    /* The search has seen to it that a match by the spread leaves enough. A match in full may be of
     * a picture that the slower runs finish later. */
    if (finding->by_spread || !gf_spread_covers_most(spread)) {
        return true;
    }
    moment.number = moment.kind == GF_AT_TICK ? finding->last_alike : moment.number;
    return gf_spread_find_at(spread, moment, error) &&
           (!gf_spread_covers_most(spread) || refuse(spread, error));
}

bool gf_weigh_later_estimates(const gf_verdict *verdict, gf_error *error) {
    const gf_range *range = &verdict->range;
    if (range->first == range->last || verdict->diagnosis_count > 0 ||
        verdict->comparison.cells <= FEW_CELLS) {
        return true;
    }
    gf_spread *spread = new_spread(verdict, error);
    const bool stands = spread != NULL &&
                        gf_spread_find_at(spread, (gf_moment){GF_AT_TICK, range->last}, error) &&
                        (!gf_spread_covers_most(spread) || refuse(spread, error));
    gf_spread_free(spread);
    return stands;
}

bool gf_verdict_leaves_out_spread(const gf_verdict *verdict) {
    return verdict->match ? verdict->attempt.finding.by_spread
                          : !gf_spread_is_empty(verdict->spread);
}
