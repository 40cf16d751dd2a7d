/* What goldframe needs to know about the game. Only the host builds this file. */
#include "blocks.h"

extern const char blocks_costs[];

static int64_t value_of(const uint8_t *digits) {
    int64_t value = 0;
    for (int i = 0; i < DIGITS; i++) {
        value = 10 * value + digits[i];
    }
    return value;
}

static void describe(const void *state, gf_report *report) {
    static const char *const phases[PHASES] = {"title", "wipe",     "entry", "spawn",
                                               "fall",  "lock",     "check", "score",
                                               "flash", "collapse", "fade",  "over"};
    static const char *const kinds[KINDS] = {"I", "O", "T", "L", "J", "S", "Z"};
    static const char *const numbers[NUMBERS] = {"score", "lines", "level", "best"};
    const blocks *game = state;
    gf_report_text(report, "phase", phases[game->phase]);
    for (int i = 0; i < NUMBERS; i++) {
        gf_report_number(report, numbers[i], value_of(game->numbers[i]));
    }
    if (game->phase != PHASE_TITLE) {
        gf_report_text(report, "next", kinds[game->next]);
    }
    if (game->phase == PHASE_FALL) {
        gf_report_text(report, "piece", kinds[game->kind]);
        gf_report_number(report, "x", game->piece.x);
        gf_report_number(report, "y", game->piece.y);
        gf_report_number(report, "turn", game->turn);
    }
}

#define X(symbol, name) name,

const gf_model blocks_model = {
    .name = "blocks",
    .summary = "a falling-piece game, built from one source for the host and the C64",
    .machine = &gf_c64,
    .state_size = sizeof(blocks),
    .boot = blocks_boot,
    .tick = blocks_tick,
    .describe = describe,
    .cost_names = (const char *const[]){BLOCKS_COSTS NULL},
    .costs = blocks_costs,
    .options = (const gf_option[]){{.name = "seed",
                                    .help = "decides the order of the pieces",
                                    .default_value = GF_DEFAULT(BLOCKS_SEED),
                                    .min = 1,
                                    .max = UINT16_MAX},
                                   {0}},
};
