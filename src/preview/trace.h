/* One tick under the microscope, or one part of a long one: where its time went, and which cells it
 * stored. */
#ifndef GF_PREVIEW_TRACE_H
#define GF_PREVIEW_TRACE_H

#include "run/run.h"

enum { GF_TRACE_FRAMES = 8 }; /* of a longer tick, only these have spans */

/* Of several stores to a cell, the one latest in this list counts. */
typedef enum gf_cell_fate {
    GF_CELL_UNTOUCHED,
    GF_CELL_SAME,
    GF_CELL_CHANGED,
    GF_CELL_LATE, /* changed after the beam had passed it */
    GF_CELL_FATES,
} gf_cell_fate;

/* Zeroed, it is ready. */
typedef struct gf_trace {
    uint64_t from, until; /* the time that was watched */
    bool is_part;         /* that is less than the tick */

    gf_timing timing;
    uint64_t end; /* when the next tick begins; GF_NEVER if that is not known yet */
    bool failed;
    gf_error failure;
    gf_save save; /* as the tick left it */

    gf_buffer spans;  /* of gf_span, in order */
    uint64_t *cycles; /* of each cost */
    uint64_t unnamed_cycles;
    uint8_t cells[GF_SCREEN_MAX_CELLS];    /* a gf_cell_fate each */
    uint64_t seen_at[GF_SCREEN_MAX_CELLS]; /* when the beam first shows its last change */
    unsigned fates[GF_CELL_FATES];         /* how many cells have each */
} gf_trace;

/* Traces the next part of a copy of the run. */
bool gf_trace_part(gf_trace *trace, const gf_run *before, gf_error *error);
/* Takes the tick's timing and outcome from a run that is further on in it. */
void gf_trace_conclude(gf_trace *trace, const gf_run *run);
void gf_trace_free(gf_trace *trace);

#endif
