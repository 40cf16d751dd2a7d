#include "costs.h"
#include "game.h"

/* The original is not locked to the frame. Six cover its slowest tick on NTSC. */
enum { FRAMES_PER_TICK = 6 };
enum { OPTION_LEVEL, OPTION_SEED };

extern const char structris_costs[];

static void boot(gf_system *system, void *state) {
    structris_game *game = state;
    game->launcher.random = (uint32_t)gf_option_number(system, OPTION_SEED);
    structris_start_level(system, game, gf_option_number(system, OPTION_LEVEL));
    structris_display_start(system);
    /* By then the screen has been on for a whole frame. */
    game->due_frame = gf_frame(system) + 2;
}

static void tick(gf_system *system, void *state) {
    structris_game *game = state;
    game->due_frame = gf_frame(system) + FRAMES_PER_TICK;
    structris_tick(system, game);
}

static void wait_for_tick(gf_system *system, void *state) {
    structris_game *game = state;
    do {
        gf_wait_frame(system);
    } while (gf_frame(system) < game->due_frame);
    game->stolen_cycles = gf_atari_stolen_cycles(system);
}

static void describe(const void *state, gf_report *report) {
    static const char *const phases[] = {"playing", "draining", "drained", "dead", "quit"};
    const structris_game *game = state;
    gf_report_text(report, "phase", phases[game->phase]);
    gf_report_number(report, "level", game->level);
    gf_report_number(report, "dead",
                     game->phase == STRUCTRIS_DEAD || game->phase == STRUCTRIS_QUIT);
    gf_report_number(report, "score", game->score);
    gf_report_number(report, "rows", structris_rows(game));
    gf_report_number(report, "goal", game->well.goal);
    gf_report_number(report, "x", game->x);
    gf_report_number(report, "y", game->y);
    gf_report_number(report, "pieces", game->launcher.pieces);
    gf_report_number(report, "stolen_cycles", game->stolen_cycles);
}

static const char *const cost_names[STRUCTRIS_COSTS + 1] = {
    [STRUCTRIS_COST_BOOT_BYTE] = "boot.byte",
    [STRUCTRIS_COST_LEVEL_CLEAR] = "level.clear",
    [STRUCTRIS_COST_LEVEL_CELL] = "level.cell",
    [STRUCTRIS_COST_INPUT_READ] = "input.read",
    [STRUCTRIS_COST_LAUNCH_STEP] = "launcher.step",
    [STRUCTRIS_COST_LAUNCH_CELL] = "launcher.cell",
    [STRUCTRIS_COST_SCROLL_CHECK] = "scroll.check",
    [STRUCTRIS_COST_SCROLL_MOVED] = "scroll.moved",
    [STRUCTRIS_COST_SCROLL_KEPT] = "scroll.kept",
    [STRUCTRIS_COST_PLAYER_MOVE] = "player.move",
    [STRUCTRIS_COST_PLAYER_CELL] = "player.cell",
    [STRUCTRIS_COST_TEXT_CHARACTER] = "text.character",
    [STRUCTRIS_COST_DLI_ENTER] = "dli.enter",
    [STRUCTRIS_COST_DLI_REGISTER] = "dli.register",
    [STRUCTRIS_COST_DLI_LEAVE] = "dli.leave",
};

static const gf_option options[] = {
    [OPTION_LEVEL] = {"level", "the level to start on; from 11 the player blinks", "1", .min = 1,
                      .max = STRUCTRIS_LAST_LEVEL},
    [OPTION_SEED] = {"seed", "decides the choice of pieces", "1", .max = INT32_MAX},
    {0},
};

const gf_model structris_model = {
    .name = "structris",
    .summary = "Martin Haye's game of dodging the falling pieces",
    .machine = &gf_atari,
    .state_size = sizeof(structris_game),
    .boot = boot,
    .tick = tick,
    .wait = wait_for_tick,
    .frames_per_tick = FRAMES_PER_TICK,
    .describe = describe,
    .cost_names = cost_names,
    .costs = structris_costs,
    .options = options,
};
