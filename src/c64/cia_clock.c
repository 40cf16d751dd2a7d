#include "c64/cia_clock.h"

#include <string.h>

enum { PM = 0x80, HOUR_BITS = 0x1F };

static bool is_alarm_time(const gf_cia_clock *clock) {
    return memcmp(clock->time, clock->alarm, sizeof clock->time) == 0;
}

/* A digit carries only from exactly its last value; one set beyond that wraps in binary. */
static bool count_digit(uint8_t *byte, unsigned shift, unsigned mask, unsigned last) {
    const unsigned digit = (unsigned)*byte >> shift & mask;
    const unsigned next = digit == last ? 0 : (digit + 1) & mask;
    *byte = (uint8_t)((*byte & ~(mask << shift)) | next << shift);
    return digit == last;
}

static bool count_to_sixty(uint8_t *byte) {
    return count_digit(byte, 0, 15, 9) && count_digit(byte, 4, 7, 5);
}

static uint8_t next_hour(uint8_t hours) {
    switch (hours & HOUR_BITS) {
    case 0x09:
        return (hours & PM) | 0x10;
    case 0x11:
        return (uint8_t)((~hours & PM) | 0x12);
    case 0x12:
        return (hours & PM) | 0x01;
    default:
        return (uint8_t)((hours & 0xF0) | ((hours + 1) & 15));
    }
}

bool gf_cia_clock_pulse(gf_cia_clock *clock, bool expects_50_hz) {
    enum { MOST_PULSES = 6 };
    if (++clock->pulses != (expects_50_hz ? 5 : MOST_PULSES)) {
        clock->pulses %= MOST_PULSES;
        return false;
    }
    clock->pulses = 0;
    uint8_t *time = clock->time;
    if (count_digit(&time[CIA_TENTHS], 0, 15, 9) && count_to_sixty(&time[CIA_SECONDS]) &&
        count_to_sixty(&time[CIA_MINUTES])) {
        time[CIA_HOURS] = next_hour(time[CIA_HOURS]);
    }
    return is_alarm_time(clock);
}

bool gf_cia_clock_write(gf_cia_clock *clock, unsigned index, uint8_t value, bool to_alarm) {
    static const uint8_t used_bits[CIA_CLOCK_REGISTERS] = {0x0F, 0x7F, 0x7F, PM | HOUR_BITS};
    value &= used_bits[index];
    if (!to_alarm && index == CIA_HOURS) {
        clock->running = false;
        value ^= (value & HOUR_BITS) == 0x12 ? PM : 0; /* the chip flips it, as when counting */
    } else if (!to_alarm && index == CIA_TENTHS && !clock->running) {
        clock->running = true;
        clock->pulses = 0;
    }
    uint8_t *byte = to_alarm ? &clock->alarm[index] : &clock->time[index];
    const bool changed = *byte != value;
    *byte = value;
    return changed && is_alarm_time(clock);
}

uint8_t gf_cia_clock_read(gf_cia_clock *clock, unsigned index) {
    if (!clock->holding) {
        memcpy(clock->held, clock->time, sizeof clock->held);
    }
    clock->holding = index == CIA_HOURS || (clock->holding && index != CIA_TENTHS);
    return clock->held[index];
}
