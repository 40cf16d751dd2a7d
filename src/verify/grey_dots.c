#include "verify/grey_dots.h"

#include "machine/clock.h"
#include "verify/matcher.h"

#include <limits.h>
#include <stdlib.h>

typedef struct writes {
    long count;
    uint16_t colours; /* a bit for each */
} writes;

static void on_store(void *context, const gf_store_event *store) {
    writes *seen = context;
    if (store->address >= GF_C64_BORDER && store->address <= GF_C64_SPRITE_COLOUR(7)) {
        seen->count++;
        seen->colours |= (uint16_t)(1U << (store->value & 15));
    }
}

/* What every tick of the range writes, in no time. */
static writes find_writes(gf_setup *setup, gf_range range) {
    gf_error unused; /* the search has met it */
    gf_run *run = gf_run_start(setup, &unused);
    writes least = {LONG_MAX, UINT16_MAX};
    bool untimed =
        run != NULL && range.last > 0 && gf_run_to(run, (uint32_t)GF_MAX(range.first, 1) - 1);
    while (untimed && least.colours != 0 && run->timing.tick < range.last) {
        writes seen = {0};
        const uint64_t worked = gf_system_worked(run->system);
        gf_system_attach(run->system, &(gf_probe){.context = &seen, .on_store = on_store});
        untimed = gf_run_step(run) && gf_system_worked(run->system) == worked;
        least = (writes){GF_MIN(least.count, seen.count), least.colours & seen.colours};
    }
    gf_run_free(run);
    return untimed ? least : (writes){0};
}

static bool count_dots(const gf_screenshot *shot, const gf_attempt *attempt, long *count,
                       gf_error *error) {
    gf_still *still = calloc(1, sizeof *still);
    if (still == NULL) {
        return gf_error_set(error, "out of memory");
    }
    const gf_moment moment = {GF_AT_TICK, attempt->finding.tick};
    const bool drawn = gf_still_of(still, attempt->setup, moment, true, error);
    const int lines = (int)attempt->setup->config.region->lines;
    *count = 0;
    for (int y = 0; drawn && y < shot->view.height; y++) {
        const uint8_t *row = still->raster.pixels[(shot->view.top + y) % lines] + shot->view.left;
        for (int x = 0; x < shot->view.width; x++) {
            *count += gf_could_be_grey_dot(shot, x, y, row[x]);
        }
    }
    free(still);
    return drawn;
}

bool gf_try_with_grey_dots(gf_verdict *verdict, gf_error *error) {
    gf_screenshot *shot = &verdict->capture.shot;
    gf_attempt *kept = &verdict->attempt;
    const gf_model *model = kept->setup->model;
    if (kept->finding.found || verdict->capture.has_memory || verdict->range.kind != GF_AT_TICK ||
        model->machine != &gf_c64 || model->cost_names != NULL || model->game != NULL) {
        return true;
    }
    const writes allowed = find_writes(kept->setup, verdict->range);
    if (allowed.colours == 0) {
        return true;
    }
    gf_attempt attempt = {0};
    long dots = 0;
    shot->dotted_colours = allowed.colours;
    const bool done =
        gf_trial_try(&verdict->trial, verdict->trial.setup, verdict->range, &attempt, error) &&
        (!attempt.finding.found || count_dots(shot, &attempt, &dots, error));
    if (done && attempt.finding.found && dots <= allowed.count) {
        gf_setup_release(kept->setup);
        *kept = attempt;
        return true;
    }
    shot->dotted_colours = 0;
    gf_setup_release(attempt.setup);
    return done;
}
