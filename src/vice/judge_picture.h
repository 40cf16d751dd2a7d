/* The referee's ruling on the lines of a tick's picture that are in no race with the beam. */
#ifndef GF_VICE_JUDGE_PICTURE_H
#define GF_VICE_JUDGE_PICTURE_H

#include "vice/evidence.h"

/* For every tick, before anything else is judged. Returns how many lines lie between the two beams,
 * or -1 if their last sweeps cannot be compared. */
int gf_line_up_pictures(gf_referee *referee, const gf_real *real, const gf_tick_plan *plan);
/* Revises a ruling that the rest matches. `margin` is that number of lines. */
bool gf_judge_picture(gf_referee *referee, gf_real *real, int margin, gf_ruling *ruling,
                      gf_error *error);

#endif
