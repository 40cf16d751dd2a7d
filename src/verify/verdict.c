#include "verify/verdict.h"

#include <stdlib.h>

void gf_verdict_free(gf_verdict *verdict) {
    if (verdict != NULL) {
        gf_spread_free(verdict->spread);
        gf_run_free(verdict->run);
        gf_setup_release(verdict->attempt.setup);
        gf_picture_free(&verdict->marks);
        gf_capture_free(&verdict->capture);
        free(verdict);
    }
}

bool gf_verdict_is_of_picture(const gf_verdict *verdict) {
    return !verdict->capture.has_memory || verdict->attempt.only_frame_differs;
}

gf_moment gf_verdict_moment(const gf_verdict *verdict) {
    const gf_range *range = &verdict->range;
    return (gf_moment){range->kind,
                       range->kind == GF_AT_TICK ? verdict->attempt.finding.tick : range->first};
}

bool gf_verdict_find_nearest(gf_verdict *verdict, gf_error *error) {
    const gf_search nearest = {verdict->attempt.setup, verdict->range, true,
                               verdict->trial.progress, false};
    verdict->has_nearest =
        verdict->has_nearest ||
        gf_nearest_picture(&nearest, &verdict->capture.shot, &verdict->nearest, error);
    return verdict->has_nearest;
}
