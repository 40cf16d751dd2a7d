#include "c64/cia.h"

#include "base/limits.h"
#include "machine/probe.h"

enum { A_COUNTS_PIN = 0x20, CLOCK_50_HZ = 0x80 };                     /* control register A */
enum { B_COUNTS_PIN = 0x20, B_COUNTS_A = 0x40, WRITES_ALARM = 0x80 }; /* and B */
enum { ALL_FLAGS = 0x1F, HISTORY_BITS = 3 };

void gf_cia_reset(gf_cia *cia, bool is_late_model, uint32_t cycles_per_second, uint32_t mains_hz) {
    *cia = (gf_cia){
        .is_late_model = is_late_model,
        .cycles_per_second = cycles_per_second,
        .mains_hz = mains_hz,
        .timers = {{.counter = 0xFFFF, .latch = 0xFFFF}, {.counter = 0xFFFF, .latch = 0xFFFF}},
        .clock.time[CIA_HOURS] = 1,
        .read_at = GF_NEVER,
    };
}

/* The first pulse of the mains on or after this cycle. */
static uint64_t pulse_from(const gf_cia *cia, uint64_t time) {
    const uint64_t count =
        (time * cia->mains_hz + cia->cycles_per_second - 1) / cia->cycles_per_second;
    return count * cia->cycles_per_second / cia->mains_hz;
}

/* Nothing drives the CNT pin, which is pulled high: it gives no pulses and gates none. */
static bool is_chained(const gf_cia *cia) {
    const uint8_t control = cia->timers[1].control;
    return control & B_COUNTS_A && control & CIA_START;
}

static void assert_line(gf_cia *cia) {
    if (!cia->asserted) {
        cia->asserted = true;
        cia->requests++;
        cia->request_time = cia->time;
    }
}

static bool wants_line(const gf_cia *cia) {
    return cia->flags & cia->mask && !cia->asserted;
}

static void step(gf_cia *cia) {
    const bool just_read = cia->read_at == cia->time;
    if (gf_cia_timer_step(&cia->timers[1])) {
        cia->flags |= CIA_FLAG_B;
        cia->doomed = just_read && !cia->is_late_model ? CIA_FLAG_B : 0;
    }
    if (gf_cia_timer_step(&cia->timers[0])) {
        cia->flags |= CIA_FLAG_A;
        if (is_chained(cia)) {
            gf_cia_timer_pulse(&cia->timers[1]);
        }
    }
    if (cia->clock.running && cia->time == cia->next_pulse) {
        const bool expects_50_hz = cia->timers[0].control & CLOCK_50_HZ;
        cia->flags |= gf_cia_clock_pulse(&cia->clock, expects_50_hz) ? CIA_FLAG_ALARM : 0;
        cia->next_pulse = pulse_from(cia, cia->time + 1);
    }
    if (cia->raising || (wants_line(cia) && cia->is_late_model && !just_read)) {
        assert_line(cia);
    }
    cia->raising = wants_line(cia);
    cia->history = (uint8_t)(cia->history << 1 | cia->asserted) & HISTORY_BITS;
    cia->time++;
}

/* For this many cycles the line stays as it is, and so do the flags in `watched`. */
static uint64_t calm_cycles(const gf_cia *cia, unsigned watched) {
    if (cia->raising || wants_line(cia) || cia->history != (cia->asserted ? HISTORY_BITS : 0)) {
        return 0;
    }
    uint64_t calm = GF_NEVER;
    if (watched & CIA_FLAG_A || (watched & CIA_FLAG_B && is_chained(cia))) {
        calm = gf_cia_timer_calm(&cia->timers[0]);
    }
    if (watched & CIA_FLAG_B) {
        calm = GF_MIN(calm, gf_cia_timer_calm(&cia->timers[1]));
    }
    if (watched & CIA_FLAG_ALARM && cia->clock.running) {
        calm = GF_MIN(calm, cia->next_pulse - cia->time);
    }
    return calm;
}

static uint64_t first_cycle_after(const gf_cia *cia, uint64_t calm) {
    return calm == GF_NEVER ? GF_NEVER : cia->time + calm + 1;
}

static void plan(gf_cia *cia) {
    cia->due = first_cycle_after(cia, calm_cycles(cia, cia->asserted ? 0 : cia->mask));
}

void gf_cia_catch_up(gf_cia *cia, uint64_t now) {
    while (cia->time < now) {
        /* A timer whose flag is set already can underflow unobserved. */
        const unsigned watched = (uint8_t)~cia->flags | cia->doomed | CIA_FLAG_ALARM |
                                 (is_chained(cia) ? CIA_FLAG_B : 0U);
        const uint64_t calm = GF_MIN(calm_cycles(cia, watched), now - cia->time);
        if (calm == 0) {
            step(cia);
        } else {
            gf_cia_timer_run(&cia->timers[0], calm);
            gf_cia_timer_run(&cia->timers[1], calm);
            cia->time += calm;
        }
    }
    plan(cia);
}

static void write_clock(gf_cia *cia, unsigned index, uint8_t value) {
    const bool to_alarm = cia->timers[1].control & WRITES_ALARM;
    cia->flags |= gf_cia_clock_write(&cia->clock, index, value, to_alarm) ? CIA_FLAG_ALARM : 0;
    cia->next_pulse = pulse_from(cia, cia->time);
}

void gf_cia_write(gf_cia *cia, uint64_t now, unsigned index, uint8_t value) {
    gf_cia_catch_up(cia, now);
    if (index < CIA_DIRECTION_A) {
        cia->port[index] = value;
    } else if (index < CIA_TIMER_A) {
        cia->direction[index - CIA_DIRECTION_A] = value;
    } else if (index < CIA_CLOCK) {
        gf_cia_timer_set_latch(&cia->timers[index >= CIA_TIMER_B], index % 2, value);
    } else if (index < CIA_SERIAL) {
        write_clock(cia, index - CIA_CLOCK, value);
    } else if (index == CIA_SERIAL) {
        cia->serial = value;
    } else if (index == CIA_INTERRUPTS) {
        cia->mask = (value & CIA_FLAG_ANY ? cia->mask | value : cia->mask & ~value) & ALL_FLAGS;
    } else {
        const unsigned inputs = index == CIA_CONTROL_A ? A_COUNTS_PIN : B_COUNTS_PIN | B_COUNTS_A;
        gf_cia_timer_set_control(&cia->timers[index - CIA_CONTROL_A], value, !(value & inputs));
    }
    plan(cia);
}

static uint8_t read_port(const gf_cia *cia, unsigned index) {
    unsigned lines = cia->port[index] | (uint8_t)~cia->direction[index];
    for (unsigned n = 0; n < 2 && index == CIA_PORT_B; n++) {
        const gf_cia_timer *timer = &cia->timers[n];
        const unsigned line = 0x40U << n;
        if (timer->control & CIA_TO_PORT) {
            const bool high = timer->control & CIA_TOGGLE ? timer->toggle : timer->underflowed;
            lines = high ? lines | line : lines & ~line;
        }
    }
    return (uint8_t)lines;
}

static uint8_t read_flags(gf_cia *cia) {
    const uint8_t value =
        (uint8_t)((cia->flags & ~cia->doomed) | (cia->asserted ? CIA_FLAG_ANY : 0));
    cia->flags = cia->doomed = 0;
    cia->asserted = cia->raising = false;
    cia->history &= 2;
    cia->read_at = cia->time;
    plan(cia);
    return value;
}

uint8_t gf_cia_read(gf_cia *cia, uint64_t now, unsigned index) {
    gf_cia_catch_up(cia, now);
    if (index < CIA_DIRECTION_A) {
        return read_port(cia, index);
    }
    if (index < CIA_TIMER_A) {
        return cia->direction[index - CIA_DIRECTION_A];
    }
    if (index < CIA_CLOCK) {
        return (uint8_t)(cia->timers[index >= CIA_TIMER_B].counter >> index % 2 * 8);
    }
    if (index < CIA_SERIAL) {
        return gf_cia_clock_read(&cia->clock, index - CIA_CLOCK);
    }
    if (index == CIA_SERIAL) {
        return cia->serial;
    }
    return index == CIA_INTERRUPTS ? read_flags(cia) : cia->timers[index - CIA_CONTROL_A].control;
}

static uint64_t steady_cycles(const gf_cia *cia, unsigned index) {
    const gf_cia_timer *a = &cia->timers[0];
    const gf_cia_timer *b = &cia->timers[1];
    switch (index) {
    case CIA_PORT_B:
        return (a->control | b->control) & CIA_TO_PORT ? calm_cycles(cia, CIA_FLAG_A | CIA_FLAG_B)
                                                       : GF_NEVER;
    case CIA_TIMER_A:
    case CIA_TIMER_A + 1:
        return gf_cia_timer_steady(a, index % 2);
    case CIA_TIMER_B:
    case CIA_TIMER_B + 1:
        return GF_MIN(gf_cia_timer_steady(b, index % 2), calm_cycles(cia, CIA_FLAG_B));
    case CIA_INTERRUPTS:
        return cia->flags != 0 || cia->asserted ? 0 : calm_cycles(cia, ALL_FLAGS);
    case CIA_CONTROL_A:
        return gf_cia_timer_calm(a);
    case CIA_CONTROL_B:
        return calm_cycles(cia, CIA_FLAG_B);
    default:
        if (index < CIA_CLOCK || index == CIA_SERIAL) {
            return GF_NEVER;
        }
        return cia->clock.holding ? 0 : calm_cycles(cia, CIA_FLAG_ALARM);
    }
}

uint64_t gf_cia_next_change(gf_cia *cia, uint64_t now, unsigned index) {
    gf_cia_catch_up(cia, now);
    return first_cycle_after(cia, steady_cycles(cia, index));
}
