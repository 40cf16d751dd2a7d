/* Tells goldframe about the game. Only the host builds this file. */
#include "sokoban.h"

#include <stdlib.h>

extern const char sokoban_costs[]; /* costs.txt, built in by goldframe_add_model */

/* `budget` adds up the costs that share the part before the dot. */
static const char *const cost_names[COST_COUNT + 1] = {
    [COST_BOOT] = "boot",          [COST_TICK] = "tick",          [COST_START] = "level.start",
    [COST_LOAD] = "level.square",  [COST_MOVE] = "move.try",      [COST_PUSH] = "move.push",
    [COST_ERASE] = "player.erase", [COST_PLAYER] = "player.draw", [COST_LETTER] = "text.letter",
};

/* The named state, for `dump --format json`, the preview and tests. */
static void describe(const void *state, gf_report *report) {
    static const char *const phases[] = {"loading", "playing", "solved"};
    const sokoban *game = state;
    gf_report_text(report, "phase", phases[game->phase]);
    gf_report_number(report, "level", game->level + 1);
    gf_report_number(report, "moves", strtol(game->moves, NULL, 10));
    gf_report_number(report, "crates_left", game->crates_left);
}

const gf_model sokoban_model = {
    .name = "sokoban",
    .summary = "push every crate onto a goal",
    .machine = &gf_c64,
    .state_size = sizeof(sokoban),
    .boot = game_boot,
    .tick = game_tick,
    .describe = describe,
    .cost_names = cost_names,
    .costs = sokoban_costs,
};
