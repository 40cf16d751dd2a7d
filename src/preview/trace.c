#include "preview/trace.h"

#include "base/limits.h"
#include "budget/race.h"
#include "machine/clock.h"

#include <stdlib.h>

typedef struct watcher {
    gf_trace *trace;
    const gf_run *run;
    gf_race race;
    gf_span open; /* not yet in the trace, because the next may continue it */
} watcher;

static void close_span(watcher *watch) {
    const uint64_t frame = gf_region_frame_cycles(watch->run->setup->config.region);
    if (watch->open.end > watch->open.start &&
        watch->open.start < watch->trace->from + GF_TRACE_FRAMES * frame) {
        gf_buffer_append(&watch->trace->spans, &watch->open, sizeof watch->open);
    }
}

static void see_span(void *context, const gf_span *span) {
    watcher *watch = context;
    if (span->activity >= 0) {
        watch->trace->cycles[span->activity] += span->end - span->start;
    } else if (span->activity == GF_ACTIVITY_UNNAMED) {
        watch->trace->unnamed_cycles += span->end - span->start;
    }
    if (span->start == watch->open.end && span->activity == watch->open.activity &&
        span->in_interrupt == watch->open.in_interrupt) {
        watch->open.end = span->end;
    } else {
        close_span(watch);
        watch->open = *span;
    }
}

static void see_store(void *context, const gf_store_event *store) {
    watcher *watch = context;
    gf_race_note(&watch->race, store);
    if (store->cell < 0) {
        return;
    }
    uint8_t *cell = &watch->trace->cells[store->cell];
    const uint8_t fate = store->changed ? GF_CELL_CHANGED : GF_CELL_SAME;
    *cell = GF_MAX(*cell, fate);
    uint64_t *seen_at = &watch->trace->seen_at[store->cell];
    if (store->changed && store->seen_at != GF_NEVER) {
        *seen_at = GF_MAX(*seen_at, store->seen_at);
    }
}

/* Which cells were late is known only once every store has been seen. */
static void judge_cells(gf_trace *trace, const gf_race *race) {
    for (int cell = 0; cell < GF_SCREEN_MAX_CELLS; cell++) {
        if (trace->cells[cell] == GF_CELL_CHANGED &&
            gf_race_lost(race,
                         &(gf_store_event){.changed = true, .seen_at = trace->seen_at[cell]})) {
            trace->cells[cell] = GF_CELL_LATE;
        }
        trace->fates[trace->cells[cell]]++;
    }
}

void gf_trace_conclude(gf_trace *trace, const gf_run *run) {
    trace->timing = run->timing;
    trace->end = run->stage == GF_BETWEEN_TICKS ? run->system->now : GF_NEVER;
    trace->failed = !gf_run_check(run, &trace->failure);
    trace->save = run->system->save;
}

bool gf_trace_part(gf_trace *trace, const gf_run *before, gf_error *error) {
    gf_run *run = gf_run_copy(before);
    uint64_t *cycles = calloc((size_t)before->setup->config.cost_count + 1, sizeof *cycles);
    if (run == NULL || cycles == NULL) {
        gf_run_free(run);
        free(cycles);
        return gf_error_set(error, "out of memory");
    }
    gf_trace_free(trace);
    trace->cycles = cycles;
    if (run->parts == 0) { /* the wait for the boot is no part of it */
        gf_system_wait_until(run->system, gf_setup_boot_time(run->setup));
    }
    trace->from = run->system->now;
    watcher watch = {.trace = trace, .run = run};
    gf_race_start(&watch.race, run->setup->config.region);
    gf_system_attach(run->system,
                     &(gf_probe){.context = &watch, .on_span = see_span, .on_store = see_store});
    gf_run_step_part(run);
    close_span(&watch);
    judge_cells(trace, &watch.race);
    trace->until = run->system->now;
    trace->is_part = before->stage != GF_BETWEEN_TICKS || run->stage != GF_BETWEEN_TICKS;
    gf_trace_conclude(trace, run);
    gf_run_free(run);
    return !trace->spans.failed || gf_error_set(error, "out of memory");
}

void gf_trace_free(gf_trace *trace) {
    gf_buffer_free(&trace->spans);
    free(trace->cycles);
    *trace = (gf_trace){0};
}
