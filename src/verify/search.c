#include "verify/search.h"

enum { PROGRESS_STRIDE = 256 };

bool gf_search_reach(const gf_search *search, gf_run *run, uint64_t tick, gf_error *error) {
    while (gf_run_next_tick(run) <= tick && gf_run_step(run)) {
        if (search->progress != NULL && run->timing.tick % PROGRESS_STRIDE == 1) {
            search->progress->report(search->progress->context, run->timing.tick,
                                     search->range.last + 1);
        }
    }
    return gf_run_check(run, error);
}

gf_run *gf_search_still(gf_setup *setup, gf_moment moment, gf_still *still, gf_error *error) {
    gf_run *run = gf_run_power_on(setup, error);
    if (run == NULL || !gf_still_take(still, run, moment, true, NULL, error) ||
        !(gf_run_to(run, still->timing.tick) || gf_run_check(run, error))) {
        gf_run_free(run);
        return NULL;
    }
    return run;
}
