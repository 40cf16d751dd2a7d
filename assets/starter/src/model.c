/* Tells goldframe about the game. Only the host builds this file. */
#include "game.h"

#include <stdlib.h>

/* The named state, for `dump --format json`, the preview and tests. */
static void describe(const void *state, gf_report *report) {
    static const char *const phases[] = {"loading", "playing", "solved"};
    const game_state *game = state;
    gf_report_text(report, "phase", phases[game->phase]);
    gf_report_number(report, "level", game->level + 1);
    gf_report_number(report, "moves", strtol(game->moves, NULL, 10));
    gf_report_number(report, "crates_left", game->crates_left);
}

const gf_model sokoban_model = {
    .name = "sokoban",
    .summary = "push every crate onto a goal",
    .machine = &gf_c64,
    .state_size = sizeof(game_state),
    .boot = game_boot,
    .tick = game_tick,
    .describe = describe,
    .cost_names = GF_COST_NAMES,
    .costs = sokoban_costs,
};
