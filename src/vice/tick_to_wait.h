/* Running a tick that ends where the program leaves a wait. */
#ifndef GF_VICE_TICK_TO_WAIT_H
#define GF_VICE_TICK_TO_WAIT_H

#include "vice/tick_search.h"

void gf_tick_run_to_wait(gf_tick_search *tick);

#endif
