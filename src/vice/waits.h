/* Whether a build waits for other frames than its model: a pause that is gone, say. */
#ifndef GF_VICE_WAITS_H
#define GF_VICE_WAITS_H

#include "vice/twins.h"

/* The tick is longer or shorter by half a frame or more, which one side spent in a wait of over a
 * frame. A frame that is lost by working does not count. Only for a C program whose waits are
 * found. */
bool gf_waits_differ(const gf_real *real, const gf_tick_plan *plan, const gf_region *region);
/* Whether chance cannot be the cause. `in_a_row` counts the ticks up to this one that differ so. */
bool gf_wait_is_beyond_chance(const gf_real_timing *real, const gf_tick_plan *plan,
                              const gf_region *region, uint32_t in_a_row);
/* Whether costs could be the cause. The twins must have followed. */
bool gf_wait_is_in_doubt(const gf_twins *twins, const gf_real_timing *real,
                         const gf_tick_plan *plan);

#endif
