/* While a command runs: ends it, naming the model and the tick, if a model hangs, crashes or exits.
 * Outside a command these do nothing, so a unit test keeps its own handling of signals. */
#ifndef GF_RUN_WATCH_H
#define GF_RUN_WATCH_H

#include "machine/system.h"

/* The message begins "PROGRAM COMMAND: ", and the process ends with `status`. False if
 * GOLDFRAME_HANG_SECONDS is not a number. */
bool gf_watch_start(const char *program, const char *command, int status, gf_error *error);
void gf_watch_stop(void);
/* What the message names before the model, such as a fixture; "" for nothing. */
void gf_watch_place(const char *place);

/* Around each call of a model's own code. They may nest. */
void gf_watch_enter(const gf_model *model, const gf_system *system, uint32_t tick);
void gf_watch_leave(void);

#endif
