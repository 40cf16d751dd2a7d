/* The fit for a C program, or for any model with very many costs. */
#ifndef GF_VICE_CALIBRATION_BLOCKS_H
#define GF_VICE_CALIBRATION_BLOCKS_H

#include "vice/calibration_accuracy.h"

/* Changes the `costs` that these ticks spend, and marks them as `exercised`. It leaves those that
 * are exact or already marked. */
bool gf_calibrate_blocks(uint32_t *costs, bool *exercised, const gf_setup *setup,
                         const gf_measurements *real, uint32_t first_tick, uint32_t last_tick,
                         gf_error *error);

#endif
