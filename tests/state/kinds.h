/* programs/kinds.c as a model. */
#ifndef TESTS_STATE_KINDS_H
#define TESTS_STATE_KINDS_H

#include <goldframe/game.h>

#define TRANSLATOR BUILD_DIR "/goldframe-translate"

/* NULL, with the error, if it lacks one of the pins. */
gf_game_desc kinds_desc(void);
gf_game *open_kinds(const char *const *pins, gf_error *error);
/* A run at tick 0, which lasts until end_kinds. */
gf_run *start_kinds(const char *const *pins);
void end_kinds(gf_run *run);

#endif
