/* Printing, and the panel under the playfield. */
#include "shmup.h"

enum { RULE_ROW = 20, SCORE_ROW = 21, LIVES_ROW = 23, ICON_COLUMN = 8, ICON_CELLS = 5 };
enum { SCORE_COLUMN = 8, BEST_COLUMN = 26, SCORE_DIGITS = 6 };

static void put(gf_system *system, uint16_t screen, unsigned row, unsigned column, uint8_t colour,
                uint8_t code) {
    const unsigned cell = row * GF_C64_COLUMNS + column;
    gf_spend_and_store(system, COST_PANEL_CELL, (uint16_t)(screen + cell), code);
    gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + cell), colour);
}

void shmup_print(gf_system *system, uint16_t screen, unsigned row, unsigned column, uint8_t colour,
                 const char *text) {
    for (; *text != '\0' && column < GF_C64_COLUMNS; text++) {
        put(system, screen, row, column++, colour, GF_C64_CODE(*text));
    }
}

void shmup_set_up_panel(gf_system *system) {
    for (unsigned column = 0; column < GF_C64_COLUMNS; column++) {
        put(system, PANEL, RULE_ROW, column, GF_LIGHT_GREY, RULE);
    }
    shmup_print(system, PANEL, SCORE_ROW, 2, GF_WHITE, "SCORE");
    shmup_print(system, PANEL, SCORE_ROW, 23, GF_WHITE, "HI");
    shmup_print(system, PANEL, LIVES_ROW, 2, GF_WHITE, "LIVES");
}

static void print_score(gf_system *system, unsigned column, uint16_t tens) {
    uint32_t rest = tens * 10U;
    for (unsigned digit = SCORE_DIGITS; digit-- > 0; rest /= 10) {
        gf_spend(system, COST_PANEL_DIGIT);
        put(system, PANEL, SCORE_ROW, column + digit, GF_WHITE, (uint8_t)('0' + rest % 10));
    }
}

void shmup_update_panel(gf_system *system, shmup_game *game, bool everything) {
    if (everything || game->on_panel.score != game->tally.score) {
        game->on_panel.score = game->tally.score;
        print_score(system, SCORE_COLUMN, game->tally.score);
    }
    if (everything || game->on_panel.best != game->hiscore.best) {
        game->on_panel.best = game->hiscore.best;
        print_score(system, BEST_COLUMN, game->hiscore.best);
    }
    if (everything || game->on_panel.lives != game->lives) {
        game->on_panel.lives = game->lives;
        for (unsigned i = 0; i < ICON_CELLS; i++) {
            put(system, PANEL, LIVES_ROW, ICON_COLUMN + i, GF_CYAN,
                i < game->lives ? LIFE_ICON : WATER);
        }
    }
}
