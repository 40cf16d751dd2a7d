#include "vice/tick_to_frame.h"

#include "base/limits.h"
#include "vice/spin_tracing.h"

/* A tick's line can move, so the next time that the beam gets there may be too soon. */
static bool has_come_round(const gf_tick_search *tick, int line, uint64_t cycles) {
    return gf_tick_is_at(tick, line) &&
           gf_tick_now(tick) - tick->began + gf_tick_frame_cycles(tick) / 2 >= cycles;
}

/* An interrupt's return leaves the address that it returned to just beyond the stack's top. */
static bool has_just_returned(gf_tick_search *tick) {
    enum { STACK_PAGE = 0x0100 };
    gf_monitor *monitor = tick->monitor;
    const uint16_t popped = (uint16_t)(STACK_PAGE + monitor->registers[GF_CPU_STACK] - 1);
    uint8_t address[2] = {0};
    tick->sound = tick->sound && gf_monitor_read(monitor, GF_BANK_RAM, popped, address,
                                                 sizeof address, tick->error);
    return monitor->pc == (address[0] | address[1] << 8);
}

/* The model's frame never ends inside a handler. False if it turns out that the main program was at
 * work, with interrupts masked. */
static bool leave_handler(gf_tick_search *tick) {
    enum { LONGEST_HANDLER = 100 }; /* lines */
    if (!gf_tick_is_in_handler(tick)) {
        return true;
    }
    gf_tick_run_until(tick, "((FL & $4) == $0)",
                      gf_tick_alarm_line(tick, tick->monitor->line + LONGEST_HANDLER));
    return gf_tick_is_in_handler(tick) || has_just_returned(tick);
}

/* A build that is quicker than its model is held at the next wait for the raster, which it would
 * otherwise pass a tick too soon. */
static void work_for_frames(gf_tick_search *tick) {
    gf_spins *spins = tick->spins;
    const int line = gf_tick_alarm_line(tick, gf_tick_end_line(tick));
    gf_last_poll last = {0};
    spins->inside = NULL;
    gf_tick_watch_flags(tick, false);
    for (bool done = false; !done && !spins->is_held && tick->sound;) {
        gf_tick_watch_polls(tick, true);
        gf_tick_run_until(tick, NULL, line);
        done = has_come_round(tick, line, tick->plan->work);
        spins->is_held =
            tick->monitor->hit == spins->at_poll && gf_spin_of_poll(tick, &last) != NULL;
    }
    gf_tick_look(tick);
}

/* The program may need more frames than the model to come to rest. */
static void rest_for_frame(gf_tick_search *tick) {
    enum { WORK_OF_A_POLL = 2000 };
    gf_spins *spins = tick->spins;
    const gf_tick_plan *plan = tick->plan;
    const int line = gf_tick_alarm_line(tick, gf_tick_end_line(tick));
    const bool settles =
        spins->inside == NULL || plan->work > WORK_OF_A_POLL || gf_controls_any(plan->controls);
    for (bool done = false; !done && tick->sound;) {
        gf_tick_watch_nothing(tick);
        do {
            gf_tick_run_until(tick, NULL, line);
        } while (tick->sound && !has_come_round(tick, line, plan->wait));
        if (!leave_handler(tick) && spins->inside == NULL) {
            continue;
        }
        gf_tick_look(tick);
        done = true;
        if (settles) {
            spins->inside = gf_spin_sample(tick);
            spins->is_astray = spins->inside != NULL && spins->inside->polls_raster;
            done = spins->inside != NULL &&
                   (!spins->is_astray || gf_tick_now(tick) - tick->began >
                                             4 * (plan->work + gf_tick_frame_cycles(tick)));
        }
    }
}

void gf_tick_run_frame(gf_tick_search *tick) {
    gf_spins *spins = tick->spins;
    (tick->plan->end == GF_ENDS_AT_WORK ? work_for_frames : rest_for_frame)(tick);
    spins->work_ended = GF_MIN(tick->began + tick->plan->work, spins->driver->seen.time);
}
