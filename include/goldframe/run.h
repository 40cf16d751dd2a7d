/* Runs a model tick by tick: for unit tests, and for tools of your own. */
#ifndef GOLDFRAME_RUN_H
#define GOLDFRAME_RUN_H

#include <goldframe/model.h>

typedef struct gf_run gf_run;

/* Zero means default. Nothing here is needed after gf_run_new, except the model. */
typedef struct gf_run_desc {
    const gf_model *model;
    const char *region;
    const char *const *options; /* "KEY=VALUE" each; ends with NULL */
    const char *input;          /* the text of an input script */
    const char *costs;          /* the text of a cost file */
    const uint8_t *chargen;     /* a C64 character ROM: 4,096 bytes */
    bool with_picture;          /* draws every tick, which assertions on pixels need; slower */
} gf_run_desc;

/* What one tick cost. */
typedef struct gf_timing {
    uint32_t tick;
    uint32_t frame;            /* in which its work began */
    uint64_t start;            /* gf_now when its work began */
    uint64_t cycles;           /* its work and the interrupts within it, without stalls */
    uint64_t wall_cycles;      /* the same with stalls */
    uint64_t interrupt_cycles; /* in handlers, from its start to the next tick's */
    uint32_t lost_frames;      /* always 0 for the boot */
} gf_timing;

/* Boots the model, so the run is at tick 0. */
gf_run *gf_run_new(const gf_run_desc *desc, gf_error *error);
void gf_run_free(gf_run *run);
/* An independent run at the same moment; NULL if memory is short. Use copies on one thread. */
gf_run *gf_run_copy(const gf_run *run);

/* These return false once the model has called gf_fail; gf_run_failure then says why. */
bool gf_run_step(gf_run *run);                   /* one tick, with the script's buttons */
bool gf_run_press(gf_run *run, uint8_t buttons); /* one tick, with these instead */
bool gf_run_to(gf_run *run, uint32_t tick);      /* forwards only */
/* One tick with what these words of an input script hold: "key:space joy1:left". */
bool gf_run_hold(gf_run *run, const char *words);
const char *gf_run_failure(const gf_run *run); /* NULL if all is well */

uint32_t gf_run_tick(const gf_run *run);
const gf_timing *gf_run_timing(const gf_run *run); /* of the tick just run */
/* The model's own struct and its machine, to inspect or to stage a situation. */
void *gf_run_state(gf_run *run);
gf_system *gf_run_system(gf_run *run);
/* A number from the model's named state; false if it has none of that name just now. */
bool gf_run_number(const gf_run *run, const char *name, int64_t *value);
/* How often a named cost has been spent since power-on. */
uint64_t gf_run_spent(const gf_run *run, unsigned cost);

#endif
