/* A game that can be rewound: its input so far, and a bounded set of copies of the run. The copies
 * lie close together around the moment last asked for, and further apart away from it. It moves by
 * parts (gf_run_step_part): a part is a whole tick, unless that is a long one of a C program. */
#ifndef GF_RUN_HISTORY_H
#define GF_RUN_HISTORY_H

#include "run/still.h"

enum {
    GF_HISTORY_BYTES = 32 << 20, /* for checkpoints, unless the fewest need more */
    GF_HISTORY_FEWEST_CHECKPOINTS = 48,
    GF_HISTORY_MOST_CHECKPOINTS = 192,
    GF_HISTORY_LOADS = 1 << 18, /* over an hour of ticks */
};

/* How busy one tick was. */
typedef struct gf_tick_load {
    uint32_t tick, wall_cycles, lost_frames;
} gf_tick_load;

typedef struct gf_history {
    gf_setup *setup;    /* a copy of its own, whose input is the recording */
    uint32_t furthest;  /* the last tick that has been run with this input */
    uint64_t parts_run; /* replays included: the work done */

    gf_run *checkpoints[GF_HISTORY_MOST_CHECKPOINTS]; /* in order; the first is power-on */
    size_t count, capacity;
    gf_run *scout;   /* where the last seek ended */
    gf_run *painter; /* of stills */
    uint64_t shown;  /* the parts up to the last still */
    gf_tick_load loads[GF_HISTORY_LOADS];
} gf_history;

/* The setup's input is the first recording. */
gf_history *gf_history_new(const gf_setup *setup, gf_error *error);
void gf_history_free(gf_history *history);

/* Records the buttons of one tick, and forgets all that came after it. */
bool gf_history_press(gf_history *history, uint32_t tick, gf_controls controls, gf_error *error);

/* These return a run that is valid until the next call. None goes past a tick that failed. */
const gf_run *gf_history_at(gf_history *history, uint32_t tick);
const gf_run *gf_history_before(gf_history *history, uint32_t tick);
const gf_run *gf_history_after_parts(gf_history *history, uint64_t parts);
/* At the end, and at the start, of the part that was under way at that time. */
const gf_run *gf_history_during(gf_history *history, uint64_t time);
const gf_run *gf_history_just_before(gf_history *history, uint64_t time);
/* Goes to a tick's or a frame's end, but stops after running `effort` parts; the next call goes on
 * from there. */
const gf_run *gf_history_towards(gf_history *history, gf_moment moment, uint32_t effort,
                                 bool *has_arrived);
/* The latest copy from before that time, or else power-on. It runs nothing. */
const gf_run *gf_history_kept_before(const gf_history *history, uint64_t time);

/* The screen as it was at a time shortly before the last still. False if memory is short. */
bool gf_history_screen(const gf_history *history, uint64_t time, gf_screen *screen);

/* What gf_still_of gives with a picture, except that a model's failure is no error here. */
bool gf_history_still(gf_history *history, gf_moment moment, gf_still *still, gf_error *error);
/* NULL for the boot, and for a tick that has not been run or is no longer remembered. */
const gf_tick_load *gf_history_load(const gf_history *history, uint32_t tick);

#endif
