#include "budget/tear.h"

#include "base/error.h"
#include "budget/race.h"
#include "run/run.h"

#include <stdlib.h>

typedef struct watcher {
    gf_tear *tear;
    const gf_system *system;
    gf_race race;
    int activities[2]; /* the latest outside and inside an interrupt */
    int cell;
} watcher;

static void note_span(void *context, const gf_span *span) {
    if (span->activity != GF_ACTIVITY_STALL) {
        ((watcher *)context)->activities[span->in_interrupt] = span->activity;
    }
}

static void note_store(void *context, const gf_store_event *store) {
    watcher *w = context;
    if (gf_race_lost(&w->race, store) && w->tear->late_stores++ == 0) {
        w->cell = store->cell;
        w->tear->address = store->address;
        w->tear->line = gf_raster_line(w->system);
        w->tear->activity = w->activities[w->system->in_interrupt];
    }
}

/* Twice: which stores were late is known only at the tick's end. */
static void watch(watcher *w, gf_run *run, gf_run *again) {
    gf_race_start(&w->race, run->setup->config.region);
    gf_system_attach(run->system, &(gf_probe){.context = &w->race, .on_store = gf_race_note});
    gf_run_step(run);
    w->system = again->system;
    gf_system_attach(again->system,
                     &(gf_probe){.context = w, .on_span = note_span, .on_store = note_store});
    gf_run_step(again);
}

bool gf_tear_find(gf_tear *tear, gf_setup *setup, uint32_t tick, gf_error *error) {
    *tear = (gf_tear){.tick = tick, .row = -1, .column = -1};
    watcher w = {
        .tear = tear, .activities = {GF_ACTIVITY_UNNAMED, GF_ACTIVITY_UNNAMED}, .cell = -1};
    gf_screen *screen = malloc(sizeof *screen);
    gf_run *run = gf_run_power_on(setup, error);
    if (run != NULL) {
        gf_run_to(run, tick - 1);
    }
    gf_run *again = run != NULL && screen != NULL ? gf_run_copy(run) : NULL;
    if (again != NULL) {
        watch(&w, run, again);
        gf_run_screen(again, screen);
        if (w.cell >= 0 && screen->columns > 0) {
            tear->row = w.cell / screen->columns;
            tear->column = w.cell % screen->columns;
        }
    }
    const bool found =
        again != NULL ? gf_run_check(again, error) : gf_error_set(error, "out of memory");
    gf_run_free(again);
    gf_run_free(run);
    free(screen);
    return found;
}
