#include "state/kinds.h"

#include "support/support.h"

#define PROGRAMS SOURCE_DIR "/tests/state/programs/"

static gf_game *game;

gf_game_desc kinds_desc(void) {
    static const char *const with[] = {PROGRAMS "twin.c", NULL};
    return (gf_game_desc){.source = PROGRAMS "kinds.c", .with = with, .translator = TRANSLATOR};
}

gf_game *open_kinds(const char *const *pins, gf_error *error) {
    gf_game_desc desc = kinds_desc();
    desc.pins = pins;
    desc.allow_doubts = true; /* it has floats */
    return gf_game_open(&desc, error);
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
