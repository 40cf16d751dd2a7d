/* How well costs predict the real program's tick times. */
#ifndef GF_VICE_CALIBRATION_ACCURACY_H
#define GF_VICE_CALIBRATION_ACCURACY_H

#include "vice/real.h"

/* Of a timed run, for ticks 0 to `last_tick`. */
typedef struct gf_measurements {
    gf_real_timing *ticks;
    uint32_t last_tick;
} gf_measurements;

/* Errors are shares of the measured time, stalls included. The boot is left out. */
typedef struct gf_accuracy {
    double median;
    uint32_t ticks_a_line_out;    /* by a raster line or more */
    double worst, counted_median; /* in these, any smaller error counts as none */
    uint32_t worst_tick;
    uint64_t worst_real, worst_model; /* that tick's cycles */
    uint64_t longest_real;
    uint32_t longest_tick;
    uint64_t real_lost, model_lost; /* frames */
    uint32_t first_other_loss;      /* the first tick that loses frames differently, or 0 */
} gf_accuracy;

double gf_relative_error(uint64_t model, uint64_t real);
/* Runs the model with these costs instead of its own. */
bool gf_accuracy_of(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                    const gf_measurements *real, gf_error *error);

#endif
