/* Running a tick that is a frame, at work or at rest. */
#ifndef GF_VICE_TICK_TO_FRAME_H
#define GF_VICE_TICK_TO_FRAME_H

#include "vice/tick_search.h"

void gf_tick_run_frame(gf_tick_search *tick);

#endif
