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

#endif
