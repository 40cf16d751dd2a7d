#include "verify/start_screen.h"

#include "base/error.h"
#include "c64/kernal/kernal.h"
#include "machine/clock.h"

#include <stdlib.h>
#include <string.h>

static bool take_start(gf_still *still, gf_setup *setup, gf_error *error) {
    gf_run *run = gf_run_power_on(setup, error);
    if (run != NULL) {
        gf_c64_start_as_run(run->system);
        gf_system_attach(run->system, &(gf_probe){.raster = &still->raster});
        gf_system_wait_until(run->system, 2 * gf_region_frame_cycles(setup->config.region));
        gf_system_attach(run->system, NULL);
        gf_run_screen(run, &still->screen);
        gf_run_free(run);
    }
    return run != NULL;
}

static bool shows_the_same(const gf_verdict *verdict, const gf_still *start,
                           const gf_still *found) {
    if (!verdict->capture.has_picture) {
        return memcmp(start->screen.codes, found->screen.codes, sizeof start->screen.codes) == 0;
    }
    const gf_region *region = verdict->attempt.setup->config.region;
    const gf_view *view = region->views;
    bool same = true;
    for (int row = 0; row < view->height && same; row++) {
        const int line = (view->top + row) % (int)region->lines;
        same = memcmp(start->raster.pixels[line] + view->left,
                      found->raster.pixels[line] + view->left, (size_t)view->width) == 0;
    }
    return same;
}

bool gf_check_left_start_screen(const gf_verdict *verdict, gf_error *error) {
    gf_setup *setup = verdict->attempt.setup;
    if (setup->model->game == NULL || verdict->range.first == verdict->range.last) {
        return true;
    }
    gf_still *stills = calloc(2, sizeof *stills);
    if (stills == NULL) {
        return gf_error_set(error, "out of memory");
    }
    const bool has_left =
        take_start(&stills[0], setup, error) &&
        gf_still_of(&stills[1], setup, gf_verdict_moment(verdict), true, error) &&
        (!shows_the_same(verdict, &stills[0], &stills[1]) ||
         gf_error_set(error,
                      "no verdict: it shows only BASIC's screen after RUN, as a build that hangs "
                      "would; capture a later moment, or name the tick with --tick N"));
    free(stills);
    return has_left;
}
