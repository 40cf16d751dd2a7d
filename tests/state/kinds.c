#include "state/kinds.h"

#include "support/support.h"

#define PROGRAMS SOURCE_DIR "/tests/state/programs/"

static gf_game *game;

gf_game *open_kinds(const char *const *pins, gf_error *error) {
    return gf_game_open(&(gf_game_desc){.source = PROGRAMS "kinds.c",
                                        .with = (const char *[]){PROGRAMS "twin.c", NULL},
                                        .translator = TRANSLATOR,
                                        .pins = pins},
                        error);
}

gf_run *start_kinds(const char *const *pins) {
    gf_error error;
    game = open_kinds(pins, &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    return start_run(&(gf_run_desc){.model = gf_game_model(game)});
}

void end_kinds(gf_run *run) {
    gf_run_free(run);
    gf_game_close(game);
}
