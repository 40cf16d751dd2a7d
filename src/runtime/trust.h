/* Whether a unit test may draw conclusions from a run. */
#ifndef GF_RUNTIME_TRUST_H
#define GF_RUNTIME_TRUST_H

#include <goldframe/run.h>

/* False, with the cause, for a run that has failed, and for a C program with a lasting doubt that
 * its description does not allow. */
bool gf_run_can_be_trusted(const gf_run *run, gf_error *error);

#endif
