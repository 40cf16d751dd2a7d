/* Decides whether one tick of the real program is as the model's, as far as that is certain. */
#ifndef GF_VICE_REFEREE_H
#define GF_VICE_REFEREE_H

#include "vice/evidence.h"

/* Close it even if this fails. */
bool gf_referee_open(gf_referee *referee, gf_setup *setup, gf_error *error);
void gf_referee_close(gf_referee *referee);
/* After both have run the tick. */
bool gf_referee_tick(gf_referee *referee, gf_real *real, const gf_tick_plan *plan,
                     gf_ruling *ruling, gf_error *error);
/* For a tick whose picture cannot be compared: it was paced, or judged in another way. */
void gf_referee_pass_over(gf_referee *referee);

#endif
