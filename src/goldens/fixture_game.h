/* A fixture whose model is a C program: from the manifest's settings to the program, and back. */
#ifndef GF_GOLDENS_FIXTURE_GAME_H
#define GF_GOLDENS_FIXTURE_GAME_H

#include "goldens/fixture_folder.h"

/* The fixture's model. A C program lasts until the folder is closed or asked for another fixture.
 */
const gf_model *gf_fixture_model(gf_fixture_folder *folder, const gf_fixture *fixture,
                                 const gf_model *const *models, gf_error *error);

/* Holds what gf_fixture_describe_game points a fixture to. Zero it first, and free it. */
typedef struct gf_game_lines {
    gf_recipe strings;
    gf_buffer settings;
} gf_game_lines;

/* Gives a new fixture of this folder the model and settings that build `game`. */
bool gf_fixture_describe_game(const gf_fixture_folder *folder, const gf_game *game,
                              gf_fixture *fixture, gf_game_lines *lines, gf_error *error);
void gf_game_lines_free(gf_game_lines *lines);

#endif
