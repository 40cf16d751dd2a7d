/* One of a CIA's two timers. Starting, stopping and loading each take a few cycles, so it steps
 * through those cycles and jumps over the rest. */
#ifndef GF_C64_CIA_TIMER_H
#define GF_C64_CIA_TIMER_H

#include <stdbool.h>
#include <stdint.h>

/* The bits that both control registers share. */
enum { CIA_START = 1, CIA_TO_PORT = 2, CIA_TOGGLE = 4, CIA_ONE_SHOT = 8, CIA_LOAD = 0x10 };

typedef struct gf_cia_timer {
    uint16_t counter, latch;
    uint8_t control;
    bool counts_cycles; /* and not pulses */
    uint8_t pipeline;
    bool toggle, underflowed; /* its two outputs */
} gf_cia_timer;

/* One that counts cycles without end, and has just begun a period. */
gf_cia_timer gf_cia_timer_running(uint16_t latch);

/* Runs one cycle; true if it underflows. */
bool gf_cia_timer_step(gf_cia_timer *timer);
/* Runs many, with no pulses. */
void gf_cia_timer_run(gf_cia_timer *timer, uint64_t cycles);
/* Gives it something to count, after this cycle's step. */
void gf_cia_timer_pulse(gf_cia_timer *timer);

/* It does not underflow in this many cycles, unless it gets a pulse; UINT64_MAX for never. */
uint64_t gf_cia_timer_calm(const gf_cia_timer *timer);
/* The same for a change in one byte of the counter. */
uint64_t gf_cia_timer_steady(const gf_cia_timer *timer, bool high_byte);

void gf_cia_timer_set_latch(gf_cia_timer *timer, bool high_byte, uint8_t value);
void gf_cia_timer_set_control(gf_cia_timer *timer, uint8_t value, bool counts_cycles);

#endif
