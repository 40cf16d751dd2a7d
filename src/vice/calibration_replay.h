/* A run of the model with trial costs, beside the real program's times. */
#ifndef GF_VICE_CALIBRATION_REPLAY_H
#define GF_VICE_CALIBRATION_REPLAY_H

#include "run/run.h"
#include "vice/real.h"

/* Of a timed run. */
typedef struct gf_measurements {
    const gf_real_timing *ticks; /* 0 to `last_tick` */
    uint32_t last_tick;
    const gf_interrupt_time *interrupts;
    size_t interrupt_count;
} gf_measurements;

/* What was timed on both sides: an interrupt that struck both at the same moment, or a tick's work
 * without those. */
typedef struct gf_timed_part {
    bool is_interrupt;
    const gf_timing *tick; /* the model's, which is whole only once its work is visited */
    const uint64_t *spent; /* how often, for each cost */
    uint64_t real, model;  /* cycles, with stalls */
    uint64_t worked;       /* the model's, without */
    /* Of a tick: the cycles of those interrupts that came when only the real program was still at
     * work, less those that came when only the model was. */
    int64_t one_sided;
    int64_t lead; /* of a tick: the cycles by which the model's began sooner in its frame */
} gf_timed_part;

typedef void gf_part_visitor(void *context, const gf_timed_part *part);

/* Runs up to `last_tick`, and visits the parts of the ticks from `first_tick` on: a tick's
 * interrupts, and then its work if that was timed. The KERNAL's interrupt strikes where it struck
 * the real program.
 */
bool gf_replay(const gf_setup *setup, const uint32_t *costs, const gf_measurements *real,
               uint32_t first_tick, uint32_t last_tick, gf_part_visitor *visit, void *context,
               gf_error *error);

#endif
