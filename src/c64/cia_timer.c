/* The delays are those of Wolfgang Lorenz's description of the 6526, checked against VICE. */
#include "c64/cia_timer.h"

#include "base/limits.h"

enum {
    STARTING = 1, /* becomes COUNTING */
    PULSED = 2,   /* likewise, once */
    COUNTING = 4, /* the next cycle takes one off */
    LOAD_ASKED = 8,
    LOAD_DUE = 0x10,
    LOADED = 0x20,
    ONE_SHOT = 0x40, /* the control bit, which lingers for a cycle */
};

/* What the pipeline comes to when it is left alone. */
static unsigned settled(const gf_cia_timer *timer) {
    return (timer->control & CIA_START && timer->counts_cycles ? STARTING | COUNTING : 0U) |
           (timer->control & CIA_ONE_SHOT ? ONE_SHOT : 0U);
}

gf_cia_timer gf_cia_timer_running(uint16_t latch) {
    return (gf_cia_timer){.counter = latch,
                          .latch = latch,
                          .control = CIA_START,
                          .counts_cycles = true,
                          .pipeline = STARTING | COUNTING};
}

bool gf_cia_timer_step(gf_cia_timer *timer) {
    const unsigned was = timer->pipeline;
    const bool counting = was & STARTING || (was & PULSED && timer->control & CIA_START);
    unsigned next = (settled(timer) & ~(unsigned)COUNTING) | (counting ? COUNTING : 0U) |
                    (was & LOAD_ASKED ? LOAD_DUE : 0U);
    if (was & COUNTING && timer->counter > 0) {
        timer->counter--;
    }
    timer->underflowed = counting && timer->counter == 0;
    if (timer->underflowed) {
        timer->toggle = !timer->toggle;
        if ((was | next) & ONE_SHOT) {
            timer->control &= (uint8_t)~CIA_START;
            next &= ~(unsigned)STARTING;
        }
    }
    if (timer->underflowed || was & LOAD_DUE) {
        timer->counter = timer->latch;
        next = (next | LOADED) & ~(unsigned)COUNTING;
    }
    timer->pipeline = (uint8_t)next;
    return timer->underflowed;
}

uint64_t gf_cia_timer_calm(const gf_cia_timer *timer) {
    if (timer->pipeline != settled(timer)) {
        return 0;
    }
    return timer->pipeline & COUNTING ? GF_MAX(timer->counter, 1U) - 1U : UINT64_MAX;
}

uint64_t gf_cia_timer_steady(const gf_cia_timer *timer, bool high_byte) {
    const uint64_t calm = gf_cia_timer_calm(timer);
    return calm == UINT64_MAX ? calm : GF_MIN(calm, high_byte ? timer->counter & 0xFFU : 0U);
}

void gf_cia_timer_run(gf_cia_timer *timer, uint64_t cycles) {
    while (cycles > 0) {
        const uint64_t calm = GF_MIN(gf_cia_timer_calm(timer), cycles);
        if (calm > 0) {
            timer->counter = (uint16_t)(timer->counter - (timer->pipeline & COUNTING ? calm : 0));
            timer->underflowed = false;
            cycles -= calm;
            continue;
        }
        cycles--;
        if (gf_cia_timer_step(timer) && timer->pipeline == (STARTING | LOADED)) {
            /* It now repeats itself, toggle and all, every two periods. */
            cycles %= 2 * ((uint64_t)timer->latch + 1);
        }
    }
}

void gf_cia_timer_pulse(gf_cia_timer *timer) {
    timer->pipeline |= PULSED;
}

void gf_cia_timer_set_latch(gf_cia_timer *timer, bool high_byte, uint8_t value) {
    timer->latch = (uint16_t)(high_byte ? (timer->latch & 0xFF) | value << 8
                                        : (timer->latch & 0xFF00) | value);
    if (timer->pipeline & LOADED || (high_byte && !(timer->control & CIA_START))) {
        timer->counter = high_byte ? timer->latch : (uint16_t)((timer->counter & 0xFF00) | value);
    }
}

void gf_cia_timer_set_control(gf_cia_timer *timer, uint8_t value, bool counts_cycles) {
    timer->toggle |= value & ~timer->control & CIA_START;
    timer->control = value & (uint8_t)~CIA_LOAD;
    timer->counts_cycles = counts_cycles;
    timer->pipeline |= value & CIA_LOAD ? LOAD_ASKED : 0;
}
