/* BASIC's screen after RUN, which a build that hangs at once shows too. */
#ifndef GF_VERIFY_START_SCREEN_H
#define GF_VERIFY_START_SCREEN_H

#include "verify/verdict.h"

/* Refuses a match that was searched for, if a C program has not yet changed that screen. */
bool gf_check_left_start_screen(const gf_verdict *verdict, gf_error *error);

#endif
