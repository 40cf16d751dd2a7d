/* The project that `new` writes around a C program, which stays where it is. */
#ifndef GF_CLI_GAME_PROJECT_H
#define GF_CLI_GAME_PROJECT_H

#include "cli/starter_name.h"

#include <goldframe/game.h>

enum { GF_PROJECT_FILES = 5, GF_PROJECT_TICKS = 500 };

typedef struct gf_game_project {
    gf_starter_file files[GF_PROJECT_FILES + 1]; /* ends with an unnamed one */
    gf_buffer contents[GF_PROJECT_FILES];
} gf_game_project;

/* False if the game fails under the project's input script, so that it could have no goldens.
 * `is_in_doubt` tells whether it met a lasting doubt. */
bool gf_game_project_rehearse(const gf_model *model, bool *is_in_doubt, gf_error *error);
/* Fills a zeroed project, for a folder that exists. Free it in either case. */
bool gf_game_project_plan(gf_game_project *project, const char *folder, const gf_game_name *name,
                          const gf_game_desc *game, gf_error *error);
void gf_game_project_free(gf_game_project *project);
/* Once the files are there, writes the goldens. If one is in doubt, the manifest then allows
 * doubts, and `doubts` gets the first warning. */
bool gf_game_project_pin(const char *goldens, const gf_model *const *models, gf_buffer *doubts,
                         gf_error *error);

#endif
