/* What a comparison with the real program has found. */
#ifndef GF_VICE_FINDINGS_H
#define GF_VICE_FINDINGS_H

#include "vice/real.h"

/* Some of a run's ticks. */
typedef struct gf_tick_count {
    uint32_t count, first;
} gf_tick_count;

static inline void gf_count_tick(gf_tick_count *ticks, uint32_t tick, bool counts) {
    if (counts && ticks->count++ == 0) {
        ticks->first = tick;
    }
}

/* What may differ in a tick that matches in part. */
typedef enum gf_topic {
    GF_TOPIC_SCREEN,
    GF_TOPIC_GRAPHICS,
    GF_TOPIC_REGISTERS,
    GF_TOPIC_SPLITS,
    GF_TOPIC_PICTURE,
    GF_TOPIC_SOUND,
    GF_TOPICS,
} gf_topic;

typedef struct gf_lockstep {
    bool differs;
    uint32_t last_tick;    /* that was compared, which is the first that differs if any does */
    gf_buffer explanation; /* of the difference */
    gf_buffer png;         /* both pictures of it */

    gf_tick_count in_part, not_compared; /* because the costs are not exact */
    unsigned left_out;                   /* a bit for each gf_topic */
    gf_tick_count followed, lost_trail;  /* see trail.h */
    gf_tick_count odd_waits;             /* see waits.h */
    gf_tick_count paced;                 /* see pacer.h */
    uint64_t lines_compared;             /* of the pictures */
    uint64_t frames_unseen;              /* a tick's picture is only that of its last frame */
    gf_doubt doubt;                      /* the model's lasting one */

    /* If the usual model misses a raster line in some ticks, one with lower estimates was compared.
     */
    gf_tick_count late;
    unsigned percent_of_estimates;

    uint64_t real_lost, model_lost; /* frames */
    gf_tick_count slower;           /* real ticks that lost more frames than the model's */
    gf_tick_count torn;      /* real ticks that fell behind the beam, where the model was ahead */
    uint32_t hasty_ticks;    /* real ticks that lasted under half a frame */
    gf_real_timing *timings; /* of each tick, if the run is timed */
    gf_buffer interrupts;    /* likewise: the stopwatch's times */
} gf_lockstep;

#endif
