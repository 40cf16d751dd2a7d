/* The search for a capture, over the places where its display window may be. */
#ifndef GF_VERIFY_PLACING_H
#define GF_VERIFY_PLACING_H

#include "verify/verdict.h"

/* Fills the verdict's attempt, and leaves a screenshot where it matches or else most likely lies.
 * The window moves only if neither the picture's size nor the user has placed it. A picture that
 * matches only when shifted is noted as that. `chargen` is as for gf_fonts_find. */
bool gf_try_places(gf_verdict *verdict, const char *chargen, gf_error *error);

#endif
