/* A 6526 CIA, apart from what its ports are wired to. Like the VIC-II it runs behind the clock.
 * Wherever a function takes `now`, the access is made on the cycle before. */
#ifndef GF_C64_CIA_H
#define GF_C64_CIA_H

#include "c64/cia_clock.h"
#include "c64/cia_timer.h"

typedef enum gf_cia_register {
    CIA_PORT_A,
    CIA_PORT_B,
    CIA_DIRECTION_A,
    CIA_DIRECTION_B,
    CIA_TIMER_A,
    CIA_TIMER_B = 6,
    CIA_CLOCK = 8,
    CIA_SERIAL = 12,
    CIA_INTERRUPTS,
    CIA_CONTROL_A,
    CIA_CONTROL_B,
} gf_cia_register;

enum { CIA_FLAG_A = 1, CIA_FLAG_B = 2, CIA_FLAG_ALARM = 4, CIA_FLAG_ANY = 0x80 };
enum { CIA_SERIAL_OUT = 0x40 }; /* in control register A */

typedef struct gf_cia {
    bool is_late_model; /* the 8521, which interrupts a cycle sooner */
    uint32_t cycles_per_second, mains_hz;

    uint64_t time; /* every earlier cycle has been run */
    uint8_t port[2], direction[2], serial;
    gf_cia_timer timers[2];
    gf_cia_clock clock;
    uint64_t next_pulse; /* the cycle of the mains' next pulse, while the clock runs */

    uint8_t flags, mask;
    uint8_t doomed;    /* flags that the next read will not see */
    uint64_t read_at;  /* `now` at the latest read of the flags */
    bool raising;      /* the interrupt line, on the next cycle */
    bool asserted;     /* the line */
    uint8_t history;   /* bit n: the line was asserted n + 1 cycles ago */
    uint32_t requests; /* how often it has been asserted */
    uint64_t request_time;
    /* Until this cycle the CPU sees no change of the line, unless it touches the chip. */
    uint64_t due;
} gf_cia;

void gf_cia_reset(gf_cia *cia, bool is_late_model, uint32_t cycles_per_second, uint32_t mains_hz);
void gf_cia_catch_up(gf_cia *cia, uint64_t now);
void gf_cia_write(gf_cia *cia, uint64_t now, unsigned index, uint8_t value);
/* For a port, the lines as the chip drives them; inputs are high. */
uint8_t gf_cia_read(gf_cia *cia, uint64_t now, unsigned index);
/* A read gives the same before this cycle, which is later than now. */
uint64_t gf_cia_next_change(gf_cia *cia, uint64_t now, unsigned index);

/* The CPU acts on the line as it was two cycles earlier. Right until `due`. */
static inline bool gf_cia_interrupts(const gf_cia *cia) {
    return cia->history & 2;
}

#endif
