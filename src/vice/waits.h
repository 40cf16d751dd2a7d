/* Whether a build waited for other frames than its model: a pause that is gone, say. */
#ifndef GF_VICE_WAITS_H
#define GF_VICE_WAITS_H

#include "vice/twins.h"

/* The tick is longer or shorter by a frame or more, which one side spent wholly in waiting. A frame
 * that is lost by working does not count. Only for a C program whose waits are found. */
bool gf_waits_differ(const gf_real *real, const gf_tick_plan *plan, const gf_region *region);
/* Whether costs could be the cause. The twins must have followed. */
bool gf_wait_is_in_doubt(const gf_twins *twins, const gf_real_timing *real,
                         const gf_tick_plan *plan);

#endif
