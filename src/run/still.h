/* Seeking: everything about a run at one moment, with pictures drawn only where they are needed. */
#ifndef GF_RUN_STILL_H
#define GF_RUN_STILL_H

#include "run/report.h"
#include "run/run.h"

typedef enum gf_moment_kind { GF_AT_TICK, GF_AT_FRAME, GF_AT_CYCLE } gf_moment_kind;

typedef struct gf_moment {
    gf_moment_kind kind;
    uint64_t number; /* a cycle is the emulator's count */
} gf_moment;

/* Large: allocate it, zeroed. */
typedef struct gf_still {
    const gf_setup *setup;
    gf_moment moment;
    uint64_t time;
    gf_timing timing;        /* of the latest tick to have begun */
    uint32_t readouts_shown; /* a bit for each of the model's readouts */
    gf_screen screen;
    /* Named state can be long, so only an owner that sets `with_state` gets it, and frees it. */
    bool with_state;
    gf_state_form state_form;
    gf_report state;
    gf_doubt doubt; /* the first of the run so far */
    gf_save save;
    gf_raster raster;
} gf_still;

/* Optional: told how far a long seek has come. */
typedef struct gf_progress {
    void (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} gf_progress;

/* Takes a still of a moment that is not behind `run`, and advances `run` to shortly before it, so
 * that stills can be taken in order from one run, which may be unbooted. The raster is filled only
 * `with_picture`. It may replay from power-on, so the run must have followed its setup's input.
 * `progress` may be NULL. */
bool gf_still_take(gf_still *still, gf_run *run, gf_moment moment, bool with_picture,
                   const gf_progress *progress, gf_error *error);
/* The same from a fresh run. */
bool gf_still_of(gf_still *still, gf_setup *setup, gf_moment moment, bool with_picture,
                 gf_error *error);
/* Fills all but the raster from a run as it stands between ticks. */
void gf_still_read(gf_still *still, const gf_run *run);
/* Has `run`, as it goes on, fill all but the moment and the timing with how things are at `time`.
 */
void gf_still_expose(gf_still *still, gf_run *run, uint64_t time, bool with_picture);
/* Allocates the still's picture; NULL for `view` is the usual one. */
bool gf_still_picture(const gf_still *still, const gf_view *view, gf_picture *picture,
                      gf_error *error);

/* The clock's time at a frame's or a cycle's moment. */
bool gf_moment_time(const gf_setup *setup, gf_moment moment, uint64_t *time, gf_error *error);
const char *gf_moment_word(gf_moment_kind kind); /* "tick", "frame" or "cycle" */

#endif
