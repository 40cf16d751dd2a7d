/* Which of a C program's costs are estimates, and setups in which those are scaled. */
#ifndef GF_ESTIMATES_ESTIMATES_H
#define GF_ESTIMATES_ESTIMATES_H

#include "run/setup.h"

enum { GF_UNSCALED = 64 };

/* False for a cost that is exact or that a cost file has set, and for any of a hand-written model.
 */
bool gf_is_estimate(const gf_setup *setup, unsigned cost);
bool gf_has_estimates(const gf_setup *setup);
/* A copy with each estimate multiplied by `scale` / GF_UNSCALED. */
gf_setup *gf_setup_scaled(const gf_setup *setup, unsigned scale, gf_error *error);

/* A measured cost is not exact either: only sums of costs are timed, each to within some cycles. */
bool gf_has_measurements(const gf_setup *setup);
typedef struct gf_scales {
    unsigned estimated, measured;
} gf_scales;
/* Sets those of `costs` that are not exact. */
void gf_scale_costs(const gf_setup *setup, gf_scales scales, uint32_t *costs);
gf_setup *gf_setup_scaled_by_kind(const gf_setup *setup, gf_scales scales, gf_error *error);

#endif
