/* A MODEL that is a C program, and the flags that describe it. */
#ifndef GF_CLI_GAME_FLAGS_H
#define GF_CLI_GAME_FLAGS_H

#include "cli/command.h"

#include <goldframe/game.h>

/* A description, with room for its lists. */
typedef struct gf_game_args {
    gf_game_desc desc;
    const char *with[GF_MAX_ARGUMENTS + 1], *includes[GF_MAX_ARGUMENTS + 1],
        *definitions[GF_MAX_ARGUMENTS + 1];
} gf_game_args;
void gf_game_args_read(gf_game_args *game, const gf_args *args);

/* Opens the first operand and prints its warnings. It is closed when the command ends. */
const gf_model *gf_args_game(const gf_args *args, gf_error *error);
/* For any other model: false if one of those flags was given, since it would do nothing. */
bool gf_args_lack_game_flags(const gf_args *args, gf_error *error);

#endif
