/* The referee's ruling on what memory, the registers and the SID hold when a tick ends. */
#ifndef GF_VICE_JUDGE_MEMORY_H
#define GF_VICE_JUDGE_MEMORY_H

#include "vice/evidence.h"

bool gf_judge_memory(gf_referee *referee, gf_real *real, const gf_tick_plan *plan,
                     gf_ruling *ruling, gf_error *error);

#endif
