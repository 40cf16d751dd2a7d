/* Fits a model's costs to the real program's tick times. */
#ifndef GF_VICE_CALIBRATION_H
#define GF_VICE_CALIBRATION_H

#include "run/setup.h"
#include "vice/calibration_accuracy.h"
#include "vice/fit.h"

typedef struct gf_calibration {
    gf_costs costs;
    bool *exercised; /* for each cost */
    /* The costs that took part in a small fit, rising. `groups` follows this. */
    unsigned fitted[GF_FIT_MAX_COSTS], fitted_count;
    unsigned groups[GF_FIT_MAX_COSTS], group_count; /* see gf_fit_groups */
} gf_calibration;

/* The costs of the setup are the starting point, and stay for those never exercised. Free the
 * calibration even after a failure. */
bool gf_calibrate(gf_calibration *calibration, const gf_setup *setup, const gf_measurements *real,
                  gf_error *error);
void gf_calibration_free(gf_calibration *calibration);

#endif
