/* Finds whole, non-negative costs from ticks' times and how often each tick spent each cost: least
 * squares on the relative error. */
#ifndef GF_VICE_FIT_H
#define GF_VICE_FIT_H

#include <goldframe/model.h>

enum { GF_FIT_MAX_COSTS = 128 }; /* the time of a fit grows with the fourth power of this */

/* The normal equations. Large: allocate it, zeroed, and set `count`. */
typedef struct gf_fit_sums {
    unsigned count;
    double products[GF_FIT_MAX_COSTS][GF_FIT_MAX_COSTS], targets[GF_FIT_MAX_COSTS];
    double work[GF_FIT_MAX_COSTS][GF_FIT_MAX_COSTS + 1];
} gf_fit_sums;

/* One tick, whose costs should add up to `cycles`; its error counts in proportion to `scale`. */
void gf_fit_add(gf_fit_sums *sums, const uint64_t *spent, double cycles, double scale);
bool gf_fit_exercised(const gf_fit_sums *sums, unsigned cost);
/* Changes the exercised costs. Where the ticks leave a choice, it stays close to the values given.
 */
void gf_fit_solve(gf_fit_sums *sums, uint32_t *costs);
/* Gives the same number, from 1 up, to costs that the ticks cannot tell apart, and 0 to the rest.
 * Returns the last number. */
unsigned gf_fit_groups(gf_fit_sums *sums, unsigned *groups);

#endif
