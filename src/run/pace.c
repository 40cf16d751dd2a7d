#include "run/pace.h"

#include "base/limits.h"

/* A wait that is shorter than this found its flag already set. */
enum { SHORTEST_WAIT_LINES = 2 };
/* An interrupt can hold up the end of a wait for this long. */
enum { LONGEST_DELAY_LINES = 12 };

/* A C program does not say how many frames a tick should take, so it loses none that it spends
 * wholly in waiting. That is counted from its first look at the beam to the start of the awaited
 * line: a loop ends a little later, and a tick that just misses the line would seem to mean it. */
static int64_t frames_meant(const gf_region *region, uint64_t start, uint64_t period,
                            uint64_t wall_cycles) {
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t line = region->cycles_per_line;
    const uint64_t delay = period % frame < LONGEST_DELAY_LINES * line ? period % frame : 0;
    const uint64_t awaited = (start + period - delay) / line * line;
    return (int64_t)((awaited - GF_MIN(start + wall_cycles + GF_READ_CYCLES, awaited)) / frame);
}

uint32_t gf_pace_count(gf_pace *pace, const gf_setup *setup, uint64_t start, uint64_t period,
                       uint64_t wall_cycles) {
    const gf_region *region = setup->config.region;
    const int64_t frame = (int64_t)gf_region_frame_cycles(region);
    const int64_t waited = (int64_t)(period - GF_MIN(wall_cycles, period));
    const int64_t meant =
        setup->model->game != NULL ? frames_meant(region, start, period, wall_cycles) : 0;
    const int64_t allowed = meant + GF_MAX(setup->model->frames_per_tick, 1U);
    const int64_t late = pace->lateness + (int64_t)period - allowed * frame;
    /* Rounded, because an interrupt can delay the start of a tick by a few lines. */
    const int64_t lost = 2 * late >= frame - 1 ? (late + frame / 2) / frame : 0;
    /* A game that waits for an interrupt's flag does not wait at all when it is late, so it falls
     * behind by a part of a frame in each tick. Being early earns it nothing. */
    const bool has_waited = waited >= SHORTEST_WAIT_LINES * (int64_t)region->cycles_per_line;
    const int64_t rest = lost > 0 ? late - lost * frame : GF_MAX(late, GF_MIN(pace->lateness, 0));
    pace->lateness = has_waited ? 0 : rest;
    return (uint32_t)lost;
}
