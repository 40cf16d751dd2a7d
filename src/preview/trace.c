#include "preview/trace.h"

#include "base/limits.h"
#include "run/race.h"

typedef struct watcher {
    gf_trace *trace;
    const gf_run *run;
    gf_race race;
    gf_span open; /* not yet in the trace, because the next may continue it */
} watcher;

static void close_span(watcher *watch) {
    const uint64_t frame = gf_region_frame_cycles(watch->run->setup->config.region);
    if (watch->open.end > watch->open.start &&
        watch->open.start < watch->run->timing.start + GF_TRACE_FRAMES * frame) {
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
    if (store->cell >= 0) {
        uint8_t *cell = &watch->trace->cells[store->cell];
        const uint8_t fate = store->changed ? GF_CELL_CHANGED : GF_CELL_SAME;
        *cell = GF_MAX(*cell, fate);
    }
}

static void see_late_store(void *context, const gf_store_event *store) {
    const watcher *watch = context;
    if (gf_race_lost(&watch->race, store) && store->cell >= 0) {
        watch->trace->cells[store->cell] = GF_CELL_LATE;
    }
}

/* Runs the next tick under the probe, which is spared the wait before the boot. */
static void watch_tick(gf_run *run, const gf_probe *probe) {
    if (!run->booted) {
        gf_system_wait_until(run->system, gf_setup_boot_time(run->setup));
    }
    gf_system_attach(run->system, probe);
    gf_run_step(run);
}

bool gf_trace_tick(gf_trace *trace, const gf_run *before, gf_error *error) {
    gf_run *run = gf_run_copy(before);
    if (run == NULL) {
        return gf_error_set(error, "out of memory");
    }
    gf_trace_free(trace);
    watcher watch = {.trace = trace, .run = run};
    gf_race_start(&watch.race, run->setup->config.region);
    watch_tick(run, &(gf_probe){.context = &watch, .on_span = see_span, .on_store = see_store});
    close_span(&watch);
    /* Which stores were late is known only once all have been seen. */
    if (gf_race_is_torn(&watch.race)) {
        gf_run_assign(run, before);
        watch_tick(run, &(gf_probe){.context = &watch, .on_store = see_late_store});
    }
    trace->timing = run->timing;
    trace->end = run->system->now;
    trace->failed = !gf_run_check(run, &trace->failure);
    trace->save = run->system->save;
    gf_run_free(run);
    for (int cell = 0; cell < GF_SCREEN_MAX_CELLS; cell++) {
        trace->fates[trace->cells[cell]]++;
    }
    return !trace->spans.failed || gf_error_set(error, "out of memory");
}

void gf_trace_free(gf_trace *trace) {
    gf_buffer_free(&trace->spans);
    *trace = (gf_trace){0};
}
