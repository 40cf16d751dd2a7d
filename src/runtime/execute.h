/* Runs a translated program's code, and gives it its services. */
#ifndef GF_RUNTIME_EXECUTE_H
#define GF_RUNTIME_EXECUTE_H

#include "runtime/entry.h"

/* The routines of its gf_model. */
void gf_game_boot(gf_system *system, void *state);
void gf_game_tick(gf_system *system, void *state);
void gf_game_wait(gf_system *system, void *state);

/* Runs a function to its end, on top of the main program. `arguments` has GF_MAX_PARAMETERS. */
uint64_t gf_game_execute(gf_system *system, const gf_image_function *function,
                         const uint64_t *arguments);

#endif
