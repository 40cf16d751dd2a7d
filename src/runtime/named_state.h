/* A C program's variables as its named state. */
#ifndef GF_RUNTIME_NAMED_STATE_H
#define GF_RUNTIME_NAMED_STATE_H

#include "run/report.h"
#include "runtime/variables.h"

/* The routine of its gf_model. */
void gf_game_describe(const void *state, gf_report *report);
/* Whether the program has every variable that its description pins. */
bool gf_game_has_pins(const gf_game *game, gf_error *error);

#endif
