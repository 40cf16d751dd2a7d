/* Fits a model's costs to the real program's tick times, and says how well costs predict them. */
#ifndef GF_VICE_CALIBRATION_H
#define GF_VICE_CALIBRATION_H

#include "run/setup.h"
#include "vice/fit.h"
#include "vice/real.h"

/* Of a timed run, for ticks 0 to `last_tick`. */
typedef struct gf_measurements {
    gf_real_timing *ticks;
    uint32_t last_tick;
} gf_measurements;

/* Errors are shares of the measured time, stalls included. The boot is left out. */
typedef struct gf_accuracy {
    double median, worst;
    uint32_t worst_tick;
    uint64_t worst_real, worst_model; /* that tick's cycles */
    uint64_t longest_real;
    uint32_t longest_tick;
    uint64_t real_lost, model_lost; /* frames */
    uint32_t first_other_loss;      /* the first tick that loses frames differently, or 0 */
} gf_accuracy;

typedef struct gf_calibration {
    gf_costs costs;
    /* The costs that took part in the fit, rising. The other arrays follow this one. */
    unsigned fitted[GF_FIT_MAX_COSTS], fitted_count;
    bool exercised[GF_FIT_MAX_COSTS];
    unsigned groups[GF_FIT_MAX_COSTS], group_count; /* see gf_fit_groups */
} gf_calibration;

/* The costs of the setup are the starting point, and stay for those never exercised. Free the
 * calibration even after a failure. */
bool gf_calibrate(gf_calibration *calibration, const gf_setup *setup, const gf_measurements *real,
                  gf_error *error);
void gf_calibration_free(gf_calibration *calibration);
/* Runs the model with these costs instead of its own. */
bool gf_accuracy_of(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                    const gf_measurements *real, gf_error *error);

#endif
