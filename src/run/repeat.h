/* Finding out that a model keeps changing state outside its struct. Such a model shows one thing in
 * a run and another in its copy, so nothing that is compared with it can be believed. */
#ifndef GF_RUN_REPEAT_H
#define GF_RUN_REPEAT_H

#include "run/still.h"

/* Takes the still again, with its picture, from `witness`: another run of its setup that has not
 * passed its moment. False, with the error, unless the two are alike. */
bool gf_still_repeats(const gf_still *still, gf_run *witness, gf_error *error);

#endif
