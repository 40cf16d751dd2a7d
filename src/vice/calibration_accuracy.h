/* How well costs predict the real program's times. */
#ifndef GF_VICE_CALIBRATION_ACCURACY_H
#define GF_VICE_CALIBRATION_ACCURACY_H

#include "vice/calibration_replay.h"

/* Errors are shares of the measured time, stalls included. */
typedef struct gf_time_errors {
    uint32_t count;
    double median;
    uint32_t a_line_out;          /* how many are out by a raster line or more */
    double worst, counted_median; /* in these, any smaller error counts as none */
    uint32_t worst_tick;
    uint64_t worst_real, worst_model; /* in cycles */
} gf_time_errors;

/* The boot is left out. */
typedef struct gf_accuracy {
    gf_time_errors ticks;
    gf_time_errors handlers; /* of the interrupts that spend a cost which is not exact */
    uint64_t longest_real;
    uint32_t longest_tick;
    uint64_t real_lost, model_lost; /* frames */
    uint32_t first_other_loss;      /* the first tick that loses frames differently, or 0 */
    int64_t lag_at_other_loss;      /* cycles by which its real work ends after the model's */
} gf_accuracy;

/* As those of a C program's inline assembler are. */
bool gf_cost_is_exact(const gf_model *model, unsigned cost);
double gf_relative_error(uint64_t model, uint64_t real);
/* Runs the model with these costs instead of its own. */
bool gf_accuracy_of(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                    const gf_measurements *real, gf_error *error);

#endif
