#include "vice/tick_search.h"

#include "base/limits.h"
#include "c64/cpu_types.h"

uint64_t gf_tick_now(const gf_tick_search *tick) {
    return gf_monitor_now(tick->monitor);
}

uint64_t gf_tick_frame_cycles(const gf_tick_search *tick) {
    return gf_region_frame_cycles(tick->region);
}

int gf_tick_alarm_line(const gf_tick_search *tick, int line) {
    const int lines = (int)tick->region->lines;
    line = (line + lines) % lines;
    return line + GF_ALARM_LINES > lines ? 0 : line;
}

int gf_tick_end_line(const gf_tick_search *tick) {
    return (int)(tick->plan->end_cycle / tick->region->cycles_per_line);
}

bool gf_tick_is_at(const gf_tick_search *tick, int line) {
    return gf_within(tick->monitor->line, line, line + GF_ALARM_LINES);
}

bool gf_tick_is_in_handler(const gf_tick_search *tick) {
    return tick->plan->is_interruptible &&
           tick->monitor->registers[GF_CPU_FLAGS] & GF_C64_STATUS_MASKED;
}

void gf_tick_run_until(gf_tick_search *tick, const char *condition, int line) {
    if (line == GF_NO_ALARM) {
        gf_monitor_trap(tick->monitor, condition);
    } else {
        line =
            gf_tick_is_at(tick, line) ? gf_tick_alarm_line(tick, line + 2 * GF_ALARM_LINES) : line;
        gf_monitor_alarm(tick->monitor, line, condition);
    }
    tick->sound = tick->sound && gf_driver_run(tick->spins->driver, tick->goal, tick->error);
}

void gf_tick_look(gf_tick_search *tick) {
    tick->sound = tick->sound && gf_driver_look(tick->spins->driver, tick->error);
}

void gf_tick_watch_polls(gf_tick_search *tick, bool wanted) {
    if (tick->spins->watches_polls != wanted) {
        tick->spins->watches_polls = wanted;
        gf_monitor_enable(tick->monitor, tick->spins->at_poll, wanted);
    }
}

void gf_tick_watch_flags(gf_tick_search *tick, bool wanted) {
    gf_spins *spins = tick->spins;
    for (gf_spin *spin = spins->known; spin < spins->known + spins->count; spin++) {
        if (spin->polls_raster || !spin->has_been_left || spin->is_watched == wanted) {
            continue;
        }
        spin->is_watched = wanted;
        if (spin->at_first != 0) {
            gf_monitor_enable(tick->monitor, spin->at_first, wanted);
        } else {
            tick->sound =
                tick->sound && gf_monitor_watch(tick->monitor, GF_ON_EXECUTE, spin->first,
                                                spin->first, &spin->at_first, tick->error);
        }
    }
}

void gf_tick_watch_nothing(gf_tick_search *tick) {
    gf_tick_watch_polls(tick, false);
    gf_tick_watch_flags(tick, false);
}
