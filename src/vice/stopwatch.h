/* Times the real program's interrupts, wherever they strike, without reading its code. */
#ifndef GF_VICE_STOPWATCH_H
#define GF_VICE_STOPWATCH_H

#include "vice/monitor.h"

/* From the CPU's entry sequence to the end of RTI, by the monitor's clock. Interrupts that nest, or
 * that follow with no instruction between them, are one. */
typedef struct gf_interrupt_time {
    uint64_t start, end;
} gf_interrupt_time;

typedef struct gf_stopwatch {
    gf_buffer times; /* of gf_interrupt_time, in order; its owner frees it */
    bool is_enabled, is_running;
    uint64_t start;
} gf_stopwatch;

/* It becomes the monitor's onlooker, and must not move. It starts disabled. */
bool gf_stopwatch_open(gf_stopwatch *stopwatch, gf_monitor *monitor, gf_error *error);
void gf_stopwatch_enable(gf_stopwatch *stopwatch, gf_monitor *monitor, bool enabled);

#endif
