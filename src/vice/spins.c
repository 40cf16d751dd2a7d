#include "vice/spins.h"

#include "base/limits.h"
#include "vice/tick_to_frame.h"
#include "vice/tick_to_wait.h"

bool gf_spins_open(gf_spins *spins, gf_driver *driver, gf_error *error) {
    enum { ABOVE_STACK = 0x0200 };
    gf_monitor *monitor = &driver->monitor;
    spins->driver = driver;
    spins->watches_polls = spins->has_seen_wait_out = true;
    const bool sound =
        gf_monitor_watch(monitor, GF_ON_LOAD, GF_C64_CONTROL_Y, GF_C64_RASTER, &spins->at_poll,
                         error) &&
        gf_monitor_watch(monitor, GF_ON_STORE, ABOVE_STACK, UINT16_MAX, &spins->at_store, error);
    gf_monitor_enable(monitor, spins->at_store, false);
    return sound;
}

bool gf_spins_have_guessed(const gf_spins *spins) {
    enum { LAST_FEW = 7 };
    return (spins->guesses & LAST_FEW) != 0;
}

void gf_spins_learn(gf_spins *spins, const gf_spins *earlier) {
    spins->never_guesses = gf_spins_have_guessed(earlier);
    for (spins->count = 0; spins->count < earlier->count; spins->count++) {
        gf_spin *spin = &spins->known[spins->count];
        *spin = earlier->known[spins->count];
        spin->at_first = 0;
        spin->is_watched = false;
    }
}

bool gf_spins_run_tick(gf_spins *spins, const gf_tick_plan *plan, const gf_goal *goal,
                       gf_error *error) {
    gf_monitor *monitor = &spins->driver->monitor;
    const gf_region *region = monitor->link.desc.region;
    /* An interrupt can keep the model from seeing the line at once. */
    const uint64_t delay =
        GF_ONE_PASS + GF_MIN(plan->interrupts, (uint64_t)GF_NEAR_LINES * region->cycles_per_line);
    const uint64_t wait = plan->wait - GF_MIN(plan->wait, delay);
    gf_tick_search tick = {.spins = spins,
                           .monitor = monitor,
                           .region = region,
                           .plan = plan,
                           .goal = goal,
                           .error = error,
                           .sound = true,
                           .began = spins->driver->seen.time,
                           .passes_left = 1 + wait / gf_region_frame_cycles(region)};
    spins->is_astray = false;
    spins->is_held &= plan->end == GF_ENDS_AT_WORK;
    spins->guesses <<= 1;
    if (gf_tick_is_frame(plan)) {
        gf_tick_run_frame(&tick);
    } else {
        gf_tick_run_to_wait(&tick);
    }
    spins->has_seen_wait_out = tick.has_seen_wait_out;
    return tick.sound;
}
