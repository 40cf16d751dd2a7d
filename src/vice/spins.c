#include "vice/spins.h"

#include "base/limits.h"
#include "c64/cpu_types.h"

#include <stdio.h>
#include <string.h>

enum {
    /* In instructions. */
    LONGEST_POLL = 32,
    LONGEST_SPIN = 400,
    /* In cycles. */
    READ_CYCLES = 4,
    ONE_PASS = 40,
    STALLED_PASS = 110,
    /* In lines. */
    JOIN_LINES = 3,
    SPIN_LINES = 12,
    NEAR_LINES = 12,
    SAMPLE_LEAD = 48,
    NO_ALARM = -1,
};

/* One tick's search. After a failure, everything here does nothing. */
typedef struct search {
    gf_spins *spins;
    gf_monitor *monitor;
    const gf_region *region;
    const gf_tick_plan *plan;
    const gf_goal *goal;
    gf_error *error;
    bool sound;
    uint64_t began;
    uint32_t readings;                  /* of the raster, by the main program */
    bool is_in_wait, has_seen_wait_out; /* for certain, by what followed a read */
    uint64_t passes_left;               /* of the line on which the wait ends */
} search;

static uint64_t now(const search *tick) {
    return gf_monitor_now(tick->monitor);
}

static uint64_t frame_cycles(const search *tick) {
    return gf_region_frame_cycles(tick->region);
}

/* The line on which an alarm for `line` can ring; its stretch must not wrap. */
static int alarm_line(const search *tick, int line) {
    const int lines = (int)tick->region->lines;
    line = (line + lines) % lines;
    return line + GF_ALARM_LINES > lines ? 0 : line;
}

static int end_line(const search *tick) {
    return (int)(tick->plan->end_cycle / tick->region->cycles_per_line);
}

static bool is_at(const search *tick, int line) {
    return gf_within(tick->monitor->line, line, line + GF_ALARM_LINES);
}

static bool is_in_handler(const search *tick) {
    return tick->plan->is_interruptible &&
           tick->monitor->registers[GF_CPU_FLAGS] & GF_C64_STATUS_MASKED;
}

/* To a checkpoint, the condition or the line. An alarm that would ring at once is put off. */
static void run_until(search *tick, const char *condition, int line) {
    if (line == NO_ALARM) {
        gf_monitor_trap(tick->monitor, condition);
    } else {
        line = is_at(tick, line) ? alarm_line(tick, line + 2 * GF_ALARM_LINES) : line;
        gf_monitor_alarm(tick->monitor, line, condition);
    }
    tick->sound = tick->sound && gf_driver_run(tick->spins->driver, tick->goal, tick->error);
}

static void look(search *tick) {
    tick->sound = tick->sound && gf_driver_look(tick->spins->driver, tick->error);
}

static void watch_polls(search *tick, bool wanted) {
    if (tick->spins->watches_polls != wanted) {
        tick->spins->watches_polls = wanted;
        gf_monitor_enable(tick->monitor, tick->spins->at_poll, wanted);
    }
}

static void watch_flags(search *tick, bool wanted) {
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

static void watch_nothing(search *tick) {
    watch_polls(tick, false);
    watch_flags(tick, false);
}

static gf_spin *spin_at(gf_spins *spins, uint16_t address) {
    for (gf_spin *spin = spins->known; spin < spins->known + spins->count; spin++) {
        if (address >= spin->first && address <= spin->last) {
            return spin;
        }
    }
    return NULL;
}

/* Only to save stops: a read that finds no room here is judged each time. */
static void pass_over(search *tick, uint16_t address) {
    gf_spins *spins = tick->spins;
    if (spins->passed_over_count == GF_MAX_PASSED_OVER) {
        return;
    }
    spins->passed_over[spins->passed_over_count++] = address;
    char condition[UINT8_MAX + 1];
    size_t length = 0;
    for (size_t i = 0; i < spins->passed_over_count; i++) {
        length += (size_t)snprintf(condition + length, sizeof condition - length, "%s(PC != $%x)",
                                   i > 0 ? " && " : "", spins->passed_over[i]);
    }
    gf_monitor_condition(tick->monitor, spins->at_poll, condition);
}

static void read_ram(search *tick, uint8_t *ram) {
    enum { HALF = 0x8000 }; /* a reply gives its size in 16 bits */
    const gf_read halves[] = {{GF_BANK_RAM, 0, ram, HALF}, {GF_BANK_RAM, HALF, ram + HALF, HALF}};
    tick->sound = tick->sound && gf_monitor_read_all(tick->monitor, halves, 2, tick->error);
}

/* Steps once round the loop that the program is in. NULL unless it is a spin. */
static gf_spin *trace(search *tick, unsigned longest) {
    gf_spins *spins = tick->spins;
    gf_monitor *monitor = tick->monitor;
    const gf_monitor start = *monitor;
    gf_spin found = {.first = start.pc, .last = start.pc, .traced_from = start.pc};
    uint16_t top = start.registers[GF_CPU_STACK];
    gf_monitor_trap(monitor, NULL);
    watch_polls(tick, true);
    read_ram(tick, spins->ram[0]);
    /* The first step may only report the last instruction's load, and not move. */
    const uint64_t began = now(tick);
    do {
        tick->sound = tick->sound && gf_driver_step(spins->driver, tick->goal, tick->error);
        const uint16_t stack = monitor->registers[GF_CPU_STACK];
        found.polls_raster |= monitor->hit == spins->at_poll;
        if (stack >= top) {
            found.first = stack > top ? monitor->pc : GF_MIN(found.first, monitor->pc);
            found.last = stack > top ? monitor->pc : GF_MAX(found.last, monitor->pc);
            top = stack;
        }
    } while (tick->sound && --longest > 0 &&
             (now(tick) == began || monitor->pc != start.pc ||
              monitor->registers[GF_CPU_STACK] != start.registers[GF_CPU_STACK]));
    found.polls_raster |= start.hit == spins->at_poll;
    read_ram(tick, spins->ram[1]);
    if (!tick->sound || longest == 0 || spins->count == GF_MAX_SPINS ||
        memcmp(monitor->registers, start.registers, sizeof start.registers) != 0 ||
        memcmp(spins->ram[0], spins->ram[1], sizeof spins->ram[0]) != 0) {
        return NULL;
    }
    gf_spin *spin = spin_at(spins, found.first);
    if (spin == NULL) {
        spin = &spins->known[spins->count++];
        *spin = found;
    }
    spins->stack = top;
    return spin;
}

static gf_spin *known_spin(search *tick) {
    tick->spins->stack = tick->monitor->registers[GF_CPU_STACK];
    return is_in_handler(tick) ? NULL : spin_at(tick->spins, tick->monitor->pc);
}

/* The spin that the program is in, wherever it has stopped; NULL if it is at work. */
static gf_spin *sample(search *tick) {
    enum { TRIES = 4 };
    gf_monitor *monitor = tick->monitor;
    gf_spin *spin = known_spin(tick);
    watch_nothing(tick);
    for (int i = 0; spin == NULL && tick->sound && i < TRIES; i++) {
        const gf_monitor start = *monitor;
        char again[64];
        snprintf(again, sizeof again, "((PC == $%x) && (SP == $%x))", start.pc,
                 start.registers[GF_CPU_STACK]);
        gf_monitor_trap(monitor, NULL);
        tick->sound = gf_driver_step(tick->spins->driver, tick->goal, tick->error);
        if (monitor->pc != start.pc) {
            run_until(tick, again, alarm_line(tick, monitor->line + SPIN_LINES));
        }
        spin = known_spin(tick);
        if (spin == NULL && monitor->pc == start.pc && !is_in_handler(tick)) {
            /* An alarm rings as a line begins, so at first a register may hold the line before. */
            if (memcmp(monitor->registers, start.registers, sizeof start.registers) == 0) {
                spin = trace(tick, LONGEST_SPIN);
                watch_polls(tick, false);
            } else if (i > 0) {
                break;
            }
        }
    }
    return spin;
}

/* Whether the real program has had far longer than the model took. */
static bool is_overdue(const search *tick, uint64_t since) {
    return now(tick) - since > 2 * tick->plan->wait + 4 * frame_cycles(tick);
}

/* False if it stays there for far longer than the model waits. */
static bool leave(search *tick, gf_spin *spin, uint64_t entered) {
    gf_monitor *monitor = tick->monitor;
    const uint16_t stack = tick->spins->stack;
    char outside[96];
    snprintf(outside, sizeof outside, "((SP >= $%x) && ((PC < $%x) || (PC > $%x)))", stack,
             spin->first, spin->last);
    watch_nothing(tick);
    do {
        const bool may_stay = !spin->polls_raster && tick->plan->end != GF_ENDS_WITH_ANY_WAIT;
        run_until(tick, outside,
                  may_stay ? alarm_line(tick, monitor->line - SPIN_LINES) : NO_ALARM);
        if (monitor->registers[GF_CPU_STACK] >= stack &&
            (monitor->pc < spin->first || monitor->pc > spin->last)) {
            spin->has_been_left = true;
            return true;
        }
    } while (tick->sound && !is_overdue(tick, entered));
    return false;
}

static bool is_near_end(const search *tick) {
    const uint64_t frame = frame_cycles(tick);
    const uint64_t near = (uint64_t)NEAR_LINES * tick->region->cycles_per_line;
    return tick->plan->end == GF_ENDS_WITH_RASTER &&
           (now(tick) + frame + near - tick->plan->end_cycle) % frame <= 2 * near;
}

/* VICE reports an instruction's load or store only after the interrupt that follows it has begun.
 */
static bool has_just_been_interrupted(search *tick) {
    enum { IRQ_VECTOR = 0xFFFE };
    uint8_t rom[2] = {0};
    uint8_t ram[2] = {0};
    const gf_read vectors[] = {{GF_BANK_ROM, IRQ_VECTOR, rom, 2},
                               {GF_BANK_RAM, IRQ_VECTOR, ram, 2}};
    tick->sound = tick->sound && gf_monitor_read_all(tick->monitor, vectors, 2, tick->error);
    return tick->monitor->pc == (rom[0] | rom[1] << 8) ||
           tick->monitor->pc == (ram[0] | ram[1] << 8);
}

/* Goes a little further, as if the next tick had begun, to see if it polls before it stores. */
static bool polls_again(search *tick) {
    gf_spins *spins = tick->spins;
    tick->sound =
        tick->sound && gf_driver_hold(spins->driver, tick->plan->next_controls, tick->error);
    /* The interrupt may strike in a routine that the next tick has called. */
    char back[48];
    snprintf(back, sizeof back, "((SP >= $%x) || ((FL & $4) == $0))",
             tick->monitor->registers[GF_CPU_STACK]);
    while (tick->sound) {
        watch_polls(tick, true);
        gf_monitor_enable(tick->monitor, spins->at_store, true);
        run_until(tick, NULL, alarm_line(tick, tick->monitor->line + JOIN_LINES));
        gf_monitor_enable(tick->monitor, spins->at_store, false);
        if (!is_in_handler(tick) ||
            (tick->monitor->hit == spins->at_store && has_just_been_interrupted(tick))) {
            break;
        }
        watch_polls(tick, false);
        run_until(tick, back, NO_ALARM);
    }
    return tick->monitor->hit == spins->at_poll;
}

/* Has the driver look, and ends the tick there unless another read of the raster follows. */
static bool ends_unless_it_polls(search *tick) {
    look(tick);
    const bool goes_on = polls_again(tick);
    tick->is_in_wait = goes_on && tick->plan->next_works_first;
    tick->has_seen_wait_out = !goes_on;
    tick->sound = tick->sound && (!goes_on || gf_driver_hold(tick->spins->driver,
                                                             tick->plan->controls, tick->error));
    return !goes_on;
}

/* Judges the way out of a spin, and has the driver look if the tick ends there. */
static bool ends_tick(search *tick, gf_spin *spin, bool spun) {
    if (!spin->polls_raster) {
        if (!spun && tick->plan->end == GF_ENDS_WITH_INPUT) {
            return false;
        }
    } else if (tick->plan->next_works_first) {
        return ends_unless_it_polls(tick);
    } else if (spun && is_near_end(tick)) {
        spin->has_ended_tick = true;
        if (--tick->passes_left > 0) {
            return false;
        }
    } else if (!spin->has_ended_tick && spin->leads_to_another) {
        return false;
    } else if (spun || !spin->has_ended_tick) {
        spin->leads_to_another = !ends_unless_it_polls(tick);
        return !spin->leads_to_another;
    }
    look(tick);
    return true;
}

typedef struct last_poll {
    uint16_t address;
    uint64_t time, first_time; /* the first of those that have followed each other closely */
    unsigned failed_traces;
} last_poll;

/* A routine that reads the raster for a spin may serve several, so only its return tells which. */
static gf_spin *calling_spin(search *tick) {
    const gf_spins *spins = tick->spins;
    for (size_t i = 0; i < spins->count && !is_in_handler(tick); i++) {
        if (spins->known[i].traced_from == tick->monitor->pc) {
            char returned[32];
            snprintf(returned, sizeof returned, "(SP > $%x)",
                     tick->monitor->registers[GF_CPU_STACK]);
            watch_nothing(tick);
            run_until(tick, returned, NO_ALARM);
            return known_spin(tick);
        }
    }
    return NULL;
}

/* At a read of the raster: its spin, which is traced when the read comes round again. */
static gf_spin *spin_of_poll(search *tick, last_poll *last) {
    enum { MOST_TRACES = 12 }; /* the line's number or an interrupt spoils some */
    const uint16_t address = tick->monitor->pc;
    const bool follows = now(tick) - last->time <= STALLED_PASS;
    const bool repeats = follows && address == last->address;
    /* A slow loop that only sees a line out may be on its last pass, and a trace would then run on
     * into the next tick. Where its reads are known to be the wait's, they need no trace. */
    const uint64_t line = tick->region->cycles_per_line;
    const bool may_be_over = tick->is_in_wait && now(tick) - last->time > line / 3 &&
                             now(tick) - last->first_time < 2 * line;
    *last = (last_poll){address, now(tick), follows ? last->first_time : now(tick),
                        repeats ? last->failed_traces : 0};
    gf_spin *spin = known_spin(tick);
    spin = spin != NULL ? spin : calling_spin(tick);
    if (spin == NULL && (is_in_handler(tick) || last->failed_traces == MOST_TRACES)) {
        pass_over(tick, address);
    } else if (spin == NULL && repeats && !may_be_over) {
        spin = trace(tick, LONGEST_POLL);
        last->failed_traces++;
        last->time = now(tick);
    }
    return spin;
}

static bool expects_raster(const gf_tick_plan *plan) {
    return plan->end == GF_ENDS_WITH_RASTER || plan->end == GF_ENDS_WITH_ANY_WAIT;
}

/* A wait can end with one more read, which the tick before may have left to this one. */
static bool may_belong_to_last_tick(const search *tick) {
    return !tick->spins->has_seen_wait_out && now(tick) - tick->began <= STALLED_PASS;
}

/* At a read of the raster that is in no known spin: whether it is the last of a wait, or a wait
 * that had no need to wait. The driver has then looked. If another read follows, it has stopped
 * there. */
static bool ends_at_once(search *tick, bool *has_stopped) {
    gf_spins *spins = tick->spins;
    const gf_tick_plan *plan = tick->plan;
    const bool is_guess = !tick->is_in_wait;
    if (is_in_handler(tick) ||
        (is_guess && (may_belong_to_last_tick(tick) || ++tick->readings <= plan->beam_readings ||
                      spins->never_guesses || plan->end != GF_ENDS_WITH_RASTER))) {
        return false;
    }
    *has_stopped = !ends_unless_it_polls(tick);
    spins->guesses |= is_guess && !*has_stopped;
    return !*has_stopped;
}

/* NULL after a failure, or if the tick has ended with no spin. */
static gf_spin *find_spin(search *tick, uint64_t *entered) {
    gf_spins *spins = tick->spins;
    gf_monitor *monitor = tick->monitor;
    const gf_tick_plan *plan = tick->plan;
    const int lead = (int)GF_MIN(SAMPLE_LEAD, plan->wait / 2 / tick->region->cycles_per_line);
    last_poll last = {0};
    for (bool has_stopped = monitor->hit == spins->at_poll; tick->sound;) {
        if (!has_stopped) {
            watch_polls(tick, expects_raster(plan));
            watch_flags(tick, plan->end != GF_ENDS_WITH_RASTER);
            run_until(tick, NULL, alarm_line(tick, end_line(tick) - lead));
        }
        has_stopped = false;
        *entered = now(tick);
        gf_spin *spin = NULL;
        if (monitor->hit == spins->at_poll) {
            spin = spin_of_poll(tick, &last);
            *entered = last.first_time - READ_CYCLES;
            /* A trace that fails can end anywhere. */
            if (spin == NULL && monitor->hit == spins->at_poll &&
                ends_at_once(tick, &has_stopped)) {
                return NULL;
            }
        } else if (monitor->hit != 0) {
            spin = known_spin(tick);
        } else if (plan->end != GF_ENDS_WITH_RASTER ||
                   now(tick) - tick->began > 4 * plan->work + plan->wait + frame_cycles(tick)) {
            spin = sample(tick);
        }
        if (spin != NULL) {
            return spin;
        }
    }
    return NULL;
}

static void run_through_wait(search *tick) {
    gf_spins *spins = tick->spins;
    const gf_tick_plan *plan = tick->plan;
    gf_spin *spin = plan->work < STALLED_PASS || !expects_raster(plan) ? spins->inside : NULL;
    uint64_t entered = now(tick);
    uint64_t left = 0;
    bool is_joined = false; /* to the spin before, even if an interrupt came between them */
    spins->inside = NULL;
    for (; tick->sound; spin = NULL) {
        spin = spin != NULL ? spin : find_spin(tick, &entered);
        if (left == 0 || (!is_joined && entered > left + STALLED_PASS)) {
            spins->work_ended = entered;
        }
        if (spin == NULL) {
            return;
        }
        const bool has_left = leave(tick, spin, entered);
        left = now(tick);
        if (!has_left || (spin->polls_raster && !expects_raster(plan) &&
                          is_overdue(tick, tick->began + 4 * plan->work))) {
            spins->inside = has_left ? NULL : spin;
            spins->is_astray = true;
            look(tick);
            return;
        }
        if (spin->polls_raster == expects_raster(plan) || plan->end == GF_ENDS_WITH_ANY_WAIT) {
            if (ends_tick(tick, spin, left - entered > ONE_PASS)) {
                return;
            }
        }
        is_joined = tick->is_in_wait || (spin->leads_to_another && !spin->has_ended_tick);
    }
}

/* A tick's line can move, so the next time that the beam gets there may be too soon. */
static bool has_come_round(const search *tick, int line, uint64_t cycles) {
    return is_at(tick, line) && now(tick) - tick->began + frame_cycles(tick) / 2 >= cycles;
}

/* An interrupt's return leaves the address that it returned to just beyond the stack's top. */
static bool has_just_returned(search *tick) {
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
static bool leave_handler(search *tick) {
    enum { LONGEST_HANDLER = 100 }; /* lines */
    if (!is_in_handler(tick)) {
        return true;
    }
    run_until(tick, "((FL & $4) == $0)", alarm_line(tick, tick->monitor->line + LONGEST_HANDLER));
    return is_in_handler(tick) || has_just_returned(tick);
}

/* A build that is quicker than its model is held at the next wait for the raster, which it would
 * otherwise pass a tick too soon. */
static void work_for_frames(search *tick) {
    gf_spins *spins = tick->spins;
    const int line = alarm_line(tick, end_line(tick));
    last_poll last = {0};
    spins->inside = NULL;
    watch_flags(tick, false);
    for (bool done = false; !done && !spins->is_held && tick->sound;) {
        watch_polls(tick, true);
        run_until(tick, NULL, line);
        done = has_come_round(tick, line, tick->plan->work);
        spins->is_held = tick->monitor->hit == spins->at_poll && spin_of_poll(tick, &last) != NULL;
    }
    look(tick);
}

/* The program may need more frames than the model to come to rest. */
static void rest_for_frame(search *tick) {
    enum { WORK_OF_A_POLL = 2000 };
    gf_spins *spins = tick->spins;
    const gf_tick_plan *plan = tick->plan;
    const int line = alarm_line(tick, end_line(tick));
    const bool settles =
        spins->inside == NULL || plan->work > WORK_OF_A_POLL || gf_controls_any(plan->controls);
    for (bool done = false; !done && tick->sound;) {
        watch_nothing(tick);
        do {
            run_until(tick, NULL, line);
        } while (tick->sound && !has_come_round(tick, line, plan->wait));
        if (!leave_handler(tick) && spins->inside == NULL) {
            continue;
        }
        look(tick);
        done = true;
        if (settles) {
            spins->inside = sample(tick);
            spins->is_astray = spins->inside != NULL && spins->inside->polls_raster;
            done = spins->inside != NULL &&
                   (!spins->is_astray ||
                    now(tick) - tick->began > 4 * (plan->work + frame_cycles(tick)));
        }
    }
}

static void run_frame(search *tick) {
    gf_spins *spins = tick->spins;
    (tick->plan->end == GF_ENDS_AT_WORK ? work_for_frames : rest_for_frame)(tick);
    spins->work_ended = GF_MIN(tick->began + tick->plan->work, spins->driver->seen.time);
}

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
        ONE_PASS + GF_MIN(plan->interrupts, (uint64_t)NEAR_LINES * region->cycles_per_line);
    const uint64_t wait = plan->wait - GF_MIN(plan->wait, delay);
    search tick = {.spins = spins,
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
        run_frame(&tick);
    } else {
        run_through_wait(&tick);
    }
    spins->has_seen_wait_out = tick.has_seen_wait_out;
    return tick.sound;
}
