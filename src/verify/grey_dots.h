/* The later VIC-II chips draw a light grey pixel wherever the beam is when a colour register is
 * written. A model that spends no cycles cannot say where that is. */
#ifndef GF_VERIFY_GREY_DOTS_H
#define GF_VERIFY_GREY_DOTS_H

#include "verify/verdict.h"

/* After a screenshot has failed to match such a model: tries it again, allowing a dot for each of
 * a tick's writes, on the colour that was written. */
bool gf_try_with_grey_dots(gf_verdict *verdict, gf_error *error);

#endif
