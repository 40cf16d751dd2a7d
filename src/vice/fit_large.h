/* Least squares for thousands of costs, by LAPACK. That is loaded only here, so that nothing has to
 * link it and no other command waits for it. */
#ifndef GF_VICE_FIT_LARGE_H
#define GF_VICE_FIT_LARGE_H

#include <goldframe/model.h>

typedef struct gf_large_fit gf_large_fit;

/* False, with what to install, if LAPACK is missing. */
bool gf_large_fit_is_possible(gf_error *error);

gf_large_fit *gf_large_fit_new(unsigned count, gf_error *error);
void gf_large_fit_free(gf_large_fit *fit); /* takes NULL */

/* Every unknown needs one of these: it is about `cycles`, give or take `spread`. */
void gf_large_fit_expect(gf_large_fit *fit, unsigned which, double cycles, double spread);
/* The unknowns, each taken `times`, add up to `cycles`, give or take `spread`. */
void gf_large_fit_add(gf_large_fit *fit, const uint64_t *times, double cycles, double spread);
/* Whole cycles, never negative. */
bool gf_large_fit_solve(gf_large_fit *fit, uint32_t *cycles, gf_error *error);

#endif
