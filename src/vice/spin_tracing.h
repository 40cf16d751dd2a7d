/* Telling whether the program is in a spin, and in which. */
#ifndef GF_VICE_SPIN_TRACING_H
#define GF_VICE_SPIN_TRACING_H

#include "vice/tick_search.h"

typedef struct gf_last_poll {
    uint16_t address;
    uint64_t time, first_time; /* the first of those that have followed each other closely */
    unsigned failed_traces;
} gf_last_poll;

gf_spin *gf_spin_known(gf_tick_search *tick);
/* The spin that the program is in, wherever it has stopped; NULL if it is at work. */
gf_spin *gf_spin_sample(gf_tick_search *tick);
/* At a read of the raster: its spin, which is traced when the read comes round again. */
gf_spin *gf_spin_of_poll(gf_tick_search *tick, gf_last_poll *last);

#endif
