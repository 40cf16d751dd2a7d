/* A run as goldframe's own tools see it. */
#ifndef GF_RUN_RUN_H
#define GF_RUN_RUN_H

#include "run/pace.h"
#include "run/setup.h"

#include <goldframe/run.h>

#define GF_NOT_REPEATABLE                                                                      \
    "it is not repeatable: two runs with the same input differ. Keep all that changes in its " \
    "state struct, with no static variable, allocated memory or pointer into itself"

/* A translated program's tick can be run in parts. The first has this many frames, and each later
 * one about a frame. */
enum { GF_FIRST_PART_FRAMES = 8 };

typedef enum gf_stage { GF_BETWEEN_TICKS, GF_PAUSED_IN_WORK, GF_PAUSED_IN_WAIT } gf_stage;

/* One allocation, with the machine, the counts of costs and the model's state after this header. */
struct gf_run {
    gf_setup *setup;
    gf_system *system;
    gf_raster *raster; /* NULL unless the setup is with_picture */
    gf_timing timing;
    gf_pace pace;
    uint32_t ticks_in_frame, most_ticks_in_frame; /* that began in one */
    size_t size;
    bool booted;
    gf_stage stage;
    uint64_t parts, part_start; /* how many have been run, and when the latest began */
    /* The system's totals when the tick began. */
    uint64_t worked_before, interrupts_before, interrupt_time_before;
};

/* A run at power-on, so that a probe can be attached in time for the boot, which is its first
 * step. It holds its own reference to the setup. */
gf_run *gf_run_power_on(gf_setup *setup, gf_error *error);
/* The same, booted: at tick 0. */
gf_run *gf_run_start(gf_setup *setup, gf_error *error);
/* Draws the machine as it was switched on, which a line shows until the beam first gets there. */
bool gf_draw_power_on(gf_setup *setup, gf_raster *raster, gf_error *error);
/* A copy that goes on under another setup of the same model and region; NULL if memory is short. */
gf_run *gf_run_copy_under(const gf_run *run, gf_setup *setup);
/* Makes `run` equal to another of the same model, with no allocation. Its probe is removed. */
void gf_run_assign(gf_run *run, const gf_run *source);
/* One tick with these held, in place of what the script holds. */
bool gf_run_step_with(gf_run *run, gf_controls controls);
/* The next tick, or the next part of a long one. The results are those of gf_run_step. */
bool gf_run_step_part(gf_run *run);
/* The number of the tick that the next step runs, or finishes. */
uint32_t gf_run_next_tick(const gf_run *run);
/* False, with the model's failure as the error, if it has failed. */
bool gf_run_check(const gf_run *run, gf_error *error);
void gf_run_describe(const gf_run *run, gf_report *report);
void gf_run_screen(const gf_run *run, gf_screen *screen);

#endif
