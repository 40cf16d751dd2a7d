#include "vice/waits.h"

#include "base/limits.h"

#include <inttypes.h>

static int64_t wait_of(const gf_real_timing *real) {
    return (int64_t)(real->period - GF_MIN(real->wall_cycles, real->period));
}

bool gf_waits_differ(const gf_real *real, const gf_tick_plan *plan, const gf_region *region) {
    const int64_t frame = (int64_t)gf_region_frame_cycles(region);
    const int64_t slack = (int64_t)GF_MOST_LINES_APART * region->cycles_per_line;
    const int64_t longer = (int64_t)real->timing.period - (int64_t)(plan->work + plan->wait);
    const int64_t waits_longer = wait_of(&real->timing) - (int64_t)plan->wait;
    return real->desc.program.tick == GF_NO_ADDRESS && plan->end != GF_ENDS_WITH_ANY_WAIT &&
           !gf_tick_is_frame(plan) &&
           GF_MAX(wait_of(&real->timing), (int64_t)plan->wait) > frame + slack &&
           imaxabs(longer) > frame / 2 && imaxabs(waits_longer) > frame / 2 &&
           (longer > 0) == (waits_longer > 0);
}

/* One side may just miss what it waits for. An interrupt can also hide a raster line from it, and
 * on NTSC the KERNAL's does so for several frames on end. Other ROMs take another time to see a
 * key. */
bool gf_wait_is_beyond_chance(const gf_real_timing *real, const gf_tick_plan *plan,
                              const gf_region *region, uint32_t in_a_row) {
    enum { LASTING = 8 };
    const int64_t frame = (int64_t)gf_region_frame_cycles(region);
    const bool may_be_long = plan->is_interruptible && plan->end != GF_ENDS_WITH_FLAG;
    return in_a_row >= LASTING ||
           (!may_be_long && 2 * imaxabs(wait_of(real) - (int64_t)plan->wait) > 3 * frame);
}

/* Costs alone move a wait for the next frame by less than a frame. */
bool gf_wait_is_in_doubt(const gf_twins *twins, const gf_real_timing *real,
                         const gf_tick_plan *plan) {
    for (size_t i = 0; i < twins->count; i++) {
        gf_run *run = twins->runs[i]->run;
        const int64_t frame = (int64_t)gf_region_frame_cycles(run->setup->config.region);
        const gf_tick_plan other = gf_tick_plan_of(run);
        const bool is_like_real =
            imaxabs((int64_t)other.wait - wait_of(real)) < frame / 2 &&
            imaxabs((int64_t)(other.work + other.wait) - (int64_t)real->period) < frame / 2;
        if (gf_twin_counts(twins, i) &&
            (is_like_real || imaxabs((int64_t)other.wait - (int64_t)plan->wait) > frame)) {
            return true;
        }
    }
    return false;
}
