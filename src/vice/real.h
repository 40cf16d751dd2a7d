/* The real program in VICE, run tick by tick as a model is. Nothing in the program is changed. */
#ifndef GF_VICE_REAL_H
#define GF_VICE_REAL_H

#include "run/setup.h"
#include "vice/program.h"
#include "vice/spins.h"
#include "vice/stopwatch.h"

typedef struct gf_real_desc {
    gf_vice_desc vice;
    const char *name;   /* of the program, for messages */
    gf_program program; /* with an entry; without a tick, its waits are found */
    gf_text labels;     /* the text of its label file, if it has one */
    bool starts_by_sys; /* instead of RUN */
    bool timed;         /* finds where ticks' work and interrupts end, which takes more stops */
} gf_real_desc;

typedef struct gf_real_timing {
    uint64_t start;       /* cycles since some frame began */
    uint64_t wall_cycles; /* of its work, if the run is timed */
    uint64_t period;      /* until the next tick's start */
    bool work_is_unknown; /* VICE did not show where it ended, so `wall_cycles` is only a guess */
    bool has_timer;       /* a timed run has */
    uint16_t timer;       /* CIA 1's timer A at its start, which sets the KERNAL's interrupt */
} gf_real_timing;

typedef struct gf_real {
    gf_real_desc desc;
    gf_driver driver;
    gf_checkpoint at_tick, at_idle;
    gf_spins spins;
    gf_stopwatch stopwatch;
    uint32_t next_tick;
    gf_real_timing timing; /* of the tick just run */
} gf_real;

/* Runs up to the boot. `start_like` is NULL, or a C program for gf_start_as_model. Close it even if
 * this fails. */
bool gf_real_open(gf_real *real, const gf_real_desc *desc, gf_setup *start_like, gf_error *error);
void gf_real_close(gf_real *real);
/* One tick, the boot first, up to the start of the next. Run the model's tick first, for the plan.
 * A program whose waits are found is always timed. `real->driver.seen` then holds what it shows. */
bool gf_real_step(gf_real *real, const gf_tick_plan *plan, gf_error *error);
/* Or a tick that ends at work can be made of any number of frames, if the waits are being found. */
bool gf_real_begin_free_tick(gf_real *real, const gf_tick_plan *plan, gf_error *error);
bool gf_real_run_frame(gf_real *real, const gf_tick_plan *plan, gf_error *error);

#endif
