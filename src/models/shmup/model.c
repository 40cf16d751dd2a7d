/* The game as goldframe sees it. */
#include "shmup.h"

enum { OPTION_AUTOPILOT };

static const gf_option options[] = {
    {.name = "autopilot",
     .help = "plays by itself: the graded run, its failing self-test, or one of two load tests",
     .default_value = "off",
     .choices = (const char *const[]){[PLAYER] = "off",
                                      [GRADED] = "graded",
                                      [SELFTEST] = "selftest",
                                      [SWEEP] = "sweep",
                                      [STAGED] = "staged",
                                      NULL}},
    {.name = "hiscore", .help = "the file that keeps the high score; empty saves nothing"},
    {0},
};

static bool shows_meter(const void *state) {
    const shmup_game *game = state;
    return game->phase == RESULT;
}

static const gf_readout readouts[] = {
    {"worst", METER_ROW, METER_COLUMN + 8, 5, .tolerance_percent = 10, .shown = shows_meter},
    {"typical", METER_ROW, METER_COLUMN + 15, 5, .tolerance_percent = 10, .shown = shows_meter},
    {0},
};

static int count_live(const shmup_shot *shots, unsigned slots) {
    int count = 0;
    for (unsigned i = 0; i < slots; i++) {
        count += shots[i].live;
    }
    return count;
}

static void describe_result(const shmup_game *game, gf_report *report) {
    uint32_t worst;
    uint32_t typical;
    shmup_read_meter(&game->meter, &worst, &typical);
    gf_report_text(report, "verdict", game->failed_fact == 0 ? "pass" : "fail");
    gf_report_number(report, "failed_fact", game->failed_fact);
    gf_report_number(report, "meter_worst", worst);
    gf_report_number(report, "meter_typical", typical);
}

static void describe(const void *state, gf_report *report) {
    static const char *const phases[] = {"title", "play", "game over", "frozen", "result"};
    const shmup_game *game = state;
    gf_report_text(report, "phase", phases[game->phase]);
    if (game->played) {
        gf_report_number(report, "frame", game->tally.frames - 1);
    }
    gf_report_number(report, "stick", 0xFF ^ game->buttons);
    gf_report_number(report, "ship_x", game->ship.hx);
    gf_report_number(report, "ship_y", game->ship.y);
    gf_report_number(report, "score", game->tally.score * 10);
    gf_report_number(report, "hiscore", game->hiscore.best * 10);
    gf_report_number(report, "lives", game->lives);
    gf_report_number(report, "live_enemies", shmup_flyers(game));
    gf_report_number(report, "live_bolts", count_live(game->bolts, BOLTS));
    gf_report_number(report, "live_dots", count_live(game->dots, DOTS));
    gf_report_number(report, "rows_scrolled", game->scroll.rows);
    gf_report_number(report, "yscroll", game->scroll.fine);
    gf_report_number(report, "kills", shmup_kills(&game->tally));
    gf_report_number(report, "waves", game->tally.waves);
    gf_report_number(report, "sprites_shown", game->sprites.shown);
    gf_report_number(report, "overruns", game->tally.overruns);
    if (game->phase == RESULT) {
        describe_result(game, report);
    }
}

static void boot(gf_system *system, void *state) {
    shmup_boot(system, state, (shmup_pilot)gf_option_number(system, OPTION_AUTOPILOT));
}

static void tick(gf_system *system, void *state) {
    shmup_tick(system, state);
}

static void wait_for_frame(gf_system *system, void *state) {
    shmup_game *game = state;
    shmup_meter *meter = &game->meter;
    shmup_await_frame(system, game);
    if (game->played && meter->count < METER_FRAMES) {
        meter->samples[meter->count++] = meter->cycles;
    }
    meter->cycles = 0;
}

const gf_model shmup_model = {
    .name = "shmup",
    .summary = "Delta Patrol, c64-kb's vertical shoot-em-up; its costs are estimates",
    .machine = &gf_c64,
    .state_size = sizeof(shmup_game),
    .boot = boot,
    .tick = tick,
    .wait = wait_for_frame,
    .describe = describe,
    .cost_names = shmup_cost_names,
    .costs = shmup_costs,
    .options = options,
    .readouts = readouts,
    .save_option = "hiscore",
};
