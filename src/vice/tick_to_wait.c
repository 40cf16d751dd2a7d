#include "vice/tick_to_wait.h"

#include "base/limits.h"
#include "vice/spin_tracing.h"

#include <stdio.h>

enum { JOIN_LINES = 3, SAMPLE_LEAD = 48 }; /* lines */

/* Whether the real program has had far longer than the model took. */
static bool is_overdue(const gf_tick_search *tick, uint64_t since) {
    return gf_tick_now(tick) - since > 2 * tick->plan->wait + 4 * gf_tick_frame_cycles(tick);
}

/* False if it stays there for far longer than the model waits. */
static bool leave(gf_tick_search *tick, gf_spin *spin, uint64_t entered) {
    gf_monitor *monitor = tick->monitor;
    const uint16_t stack = tick->spins->stack;
    char outside[96];
    snprintf(outside, sizeof outside, "((SP >= $%x) && ((PC < $%x) || (PC > $%x)))", stack,
             spin->first, spin->last);
    gf_tick_watch_nothing(tick);
    do {
        const bool may_stay = !spin->polls_raster && tick->plan->end != GF_ENDS_WITH_ANY_WAIT;
        gf_tick_run_until(tick, outside,
                          may_stay ? gf_tick_alarm_line(tick, monitor->line - GF_SPIN_LINES)
                                   : GF_NO_ALARM);
        if (monitor->registers[GF_CPU_STACK] >= stack &&
            (monitor->pc < spin->first || monitor->pc > spin->last)) {
            spin->has_been_left = true;
            return true;
        }
    } while (tick->sound && !is_overdue(tick, entered));
    return false;
}

static bool is_near_end(const gf_tick_search *tick) {
    const uint64_t frame = gf_tick_frame_cycles(tick);
    const uint64_t near = (uint64_t)GF_NEAR_LINES * tick->region->cycles_per_line;
    const gf_tick_plan *plan = tick->plan;
    /* A tick that began there may have yet to come round. */
    const bool is_too_soon =
        gf_tick_now(tick) - tick->began <= near && plan->work + plan->wait > frame / 2;
    return plan->end == GF_ENDS_WITH_RASTER && !is_too_soon &&
           (gf_tick_now(tick) + frame + near - plan->end_cycle) % frame <= 2 * near;
}

/* VICE reports an instruction's load or store only after the interrupt that follows it has begun.
 */
static bool has_just_been_interrupted(gf_tick_search *tick) {
    enum { IRQ_VECTOR = 0xFFFE };
    uint8_t rom[2] = {0};
    uint8_t ram[2] = {0};
    const gf_read vectors[] = {{GF_BANK_ROM, IRQ_VECTOR, rom, 2},
                               {GF_BANK_RAM, IRQ_VECTOR, ram, 2}};
    tick->sound = tick->sound && gf_monitor_read_all(tick->monitor, vectors, 2, tick->error);
    return tick->monitor->pc == (rom[0] | rom[1] << 8) ||
           tick->monitor->pc == (ram[0] | ram[1] << 8);
}

/* How soon a read of the raster must follow to belong to the same wait. */
typedef enum joining { BEFORE_ANY_STORE, WITHIN_JOIN_LINES } joining;

/* Goes a little further, as if the next tick had begun, to see if it polls. */
static bool polls_again(gf_tick_search *tick, joining soon) {
    gf_spins *spins = tick->spins;
    tick->sound =
        tick->sound && gf_driver_hold(spins->driver, tick->plan->next_controls, tick->error);
    /* The interrupt may strike in a routine that the next tick has called. */
    char back[48];
    snprintf(back, sizeof back, "((SP >= $%x) || ((FL & $4) == $0))",
             tick->monitor->registers[GF_CPU_STACK]);
    while (tick->sound) {
        gf_tick_watch_polls(tick, true);
        gf_monitor_enable(tick->monitor, spins->at_store, soon == BEFORE_ANY_STORE);
        gf_tick_run_until(tick, NULL, gf_tick_alarm_line(tick, tick->monitor->line + JOIN_LINES));
        gf_monitor_enable(tick->monitor, spins->at_store, false);
        if (!gf_tick_is_in_handler(tick) ||
            (tick->monitor->hit == spins->at_store && has_just_been_interrupted(tick))) {
            break;
        }
        gf_tick_watch_polls(tick, false);
        gf_tick_run_until(tick, back, GF_NO_ALARM);
    }
    return tick->monitor->hit == spins->at_poll;
}

/* Has the driver look, and ends the tick there unless another read of the raster follows. */
static bool ends_unless_it_polls(gf_tick_search *tick, joining soon) {
    gf_tick_look(tick);
    const bool goes_on = polls_again(tick, soon);
    tick->is_in_wait = goes_on && tick->plan->next_works_first;
    tick->has_seen_wait_out = !goes_on;
    tick->sound = tick->sound && (!goes_on || gf_driver_hold(tick->spins->driver,
                                                             tick->plan->controls, tick->error));
    return !goes_on;
}

/* A bad line can make one pass as long as several, so it takes more to overrule what is known. */
static bool has_spun(const gf_tick_search *tick, const gf_spin *spin, uint64_t cycles) {
    const bool is_unlikely =
        spin->polls_raster && (spin->leads_to_another || tick->plan->wait <= GF_STALLED_PASS);
    return cycles > (is_unlikely ? GF_STALLED_PASS : GF_ONE_PASS);
}

/* Judges the way out of a spin, and has the driver look if the tick ends there. */
static bool ends_tick(gf_tick_search *tick, gf_spin *spin, bool spun) {
    if (!spin->polls_raster) {
        if (!spun && tick->plan->end == GF_ENDS_WITH_INPUT) {
            return false;
        }
    } else if (tick->plan->next_works_first) {
        return ends_unless_it_polls(tick, BEFORE_ANY_STORE);
    } else if (spun && is_near_end(tick)) {
        spin->has_ended_tick = true;
        if (--tick->passes_left > 0) {
            /* The line may have passed while the wait was in an earlier loop. */
            return ends_unless_it_polls(tick, WITHIN_JOIN_LINES);
        }
    } else if (!spin->has_ended_tick && spin->leads_to_another) {
        return false;
    } else if (spun || !spin->has_ended_tick) {
        spin->leads_to_another = !ends_unless_it_polls(tick, BEFORE_ANY_STORE);
        return !spin->leads_to_another;
    }
    gf_tick_look(tick);
    return true;
}

static bool expects_raster(const gf_tick_plan *plan) {
    return plan->end == GF_ENDS_WITH_RASTER || plan->end == GF_ENDS_WITH_ANY_WAIT;
}

/* A wait can end with one more read, which the tick before may have left to this one. */
static bool may_belong_to_last_tick(const gf_tick_search *tick) {
    return !tick->spins->has_seen_wait_out && gf_tick_now(tick) - tick->began <= GF_STALLED_PASS;
}

/* At a read of the raster that is in no known spin: whether it is the last of a wait, or a wait
 * that had no need to wait. The driver has then looked. If another read follows, it has stopped
 * there. */
static bool ends_at_once(gf_tick_search *tick, bool *has_stopped) {
    gf_spins *spins = tick->spins;
    const gf_tick_plan *plan = tick->plan;
    const bool is_guess = !tick->is_in_wait;
    if (gf_tick_is_in_handler(tick) ||
        (is_guess && (may_belong_to_last_tick(tick) || ++tick->readings <= plan->beam_readings ||
                      spins->never_guesses || plan->end != GF_ENDS_WITH_RASTER))) {
        return false;
    }
    *has_stopped = !ends_unless_it_polls(tick, BEFORE_ANY_STORE);
    spins->guesses |= is_guess && !*has_stopped;
    return !*has_stopped;
}

/* NULL after a failure, or if the tick has ended with no spin. */
static gf_spin *find_spin(gf_tick_search *tick, uint64_t *entered) {
    gf_spins *spins = tick->spins;
    gf_monitor *monitor = tick->monitor;
    const gf_tick_plan *plan = tick->plan;
    const int lead = (int)GF_MIN(SAMPLE_LEAD, plan->wait / 2 / tick->region->cycles_per_line);
    gf_last_poll last = {0};
    for (bool has_stopped = monitor->hit == spins->at_poll; tick->sound;) {
        if (!has_stopped) {
            gf_tick_watch_polls(tick, expects_raster(plan));
            gf_tick_watch_flags(tick, plan->end != GF_ENDS_WITH_RASTER);
            gf_tick_run_until(tick, NULL, gf_tick_alarm_line(tick, gf_tick_end_line(tick) - lead));
        }
        has_stopped = false;
        *entered = gf_tick_now(tick);
        gf_spin *spin = NULL;
        if (monitor->hit == spins->at_poll) {
            spin = gf_spin_of_poll(tick, &last);
            *entered = last.first_time - GF_READ_CYCLES;
            /* A trace that fails can end anywhere. */
            if (spin == NULL && monitor->hit == spins->at_poll &&
                ends_at_once(tick, &has_stopped)) {
                return NULL;
            }
        } else if (monitor->hit != 0) {
            spin = gf_spin_known(tick);
        } else if (plan->end != GF_ENDS_WITH_RASTER ||
                   gf_tick_now(tick) - tick->began >
                       4 * plan->work + plan->wait + gf_tick_frame_cycles(tick)) {
            spin = gf_spin_sample(tick);
            if (spin != NULL && spin->is_watched) {
                *entered = gf_tick_now(tick); /* it was at work until then */
            }
        }
        if (spin != NULL) {
            return spin;
        }
    }
    return NULL;
}

void gf_tick_run_to_wait(gf_tick_search *tick) {
    gf_spins *spins = tick->spins;
    const gf_tick_plan *plan = tick->plan;
    gf_spin *spin = plan->work < GF_STALLED_PASS || !expects_raster(plan) ? spins->inside : NULL;
    uint64_t entered = gf_tick_now(tick);
    uint64_t left = 0;
    bool is_joined = false; /* to the spin before, even if an interrupt came between them */
    /* As when fire is pressed on a title screen: the model has gone on to another wait. */
    const gf_spin *stale = plan->end == GF_ENDS_WITH_FLAG && plan->enters_wait ? spin : NULL;
    spins->inside = NULL;
    for (; tick->sound; spin = NULL) {
        spin = spin != NULL ? spin : find_spin(tick, &entered);
        if (left == 0 || (!is_joined && entered > left + GF_STALLED_PASS)) {
            spins->work_ended = entered;
        }
        if (spin == NULL) {
            return;
        }
        const bool has_left = leave(tick, spin, entered);
        left = gf_tick_now(tick);
        if (!has_left || (spin->polls_raster && !expects_raster(plan) &&
                          is_overdue(tick, tick->began + 4 * plan->work))) {
            spins->inside = has_left ? NULL : spin;
            spins->is_astray = true;
            gf_tick_look(tick);
            return;
        }
        if (spin == stale) {
            stale = NULL;
        } else if (spin->polls_raster == expects_raster(plan) ||
                   plan->end == GF_ENDS_WITH_ANY_WAIT) {
            if (ends_tick(tick, spin, has_spun(tick, spin, left - entered))) {
                return;
            }
        }
        is_joined = tick->is_in_wait || (spin->leads_to_another && !spin->has_ended_tick);
    }
}
