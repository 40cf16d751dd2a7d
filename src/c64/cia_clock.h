/* A CIA's time of day: tenths, seconds, minutes and hours in BCD, counted from the mains. */
#ifndef GF_C64_CIA_CLOCK_H
#define GF_C64_CIA_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

enum { CIA_TENTHS, CIA_SECONDS, CIA_MINUTES, CIA_HOURS, CIA_CLOCK_REGISTERS };

typedef struct gf_cia_clock {
    uint8_t time[CIA_CLOCK_REGISTERS], alarm[CIA_CLOCK_REGISTERS], held[CIA_CLOCK_REGISTERS];
    bool running;
    bool holding;   /* from a read of the hours to one of the tenths */
    uint8_t pulses; /* since the last tenth */
} gf_cia_clock;

/* These two return true if the time has just come to equal the alarm. */
bool gf_cia_clock_pulse(gf_cia_clock *clock, bool expects_50_hz);
bool gf_cia_clock_write(gf_cia_clock *clock, unsigned index, uint8_t value, bool to_alarm);
uint8_t gf_cia_clock_read(gf_cia_clock *clock, unsigned index);

#endif
