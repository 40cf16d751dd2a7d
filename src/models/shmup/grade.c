/* The end of the graded run: its eighteen facts, the result and the frame meter. */
#include "shmup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RESULT_ROW = 9, RESULT_COLUMN = 1, PASSED = 1, FAILED = 2 };

uint32_t shmup_kills(const shmup_tally *tally) {
    return tally->kills[DART] + tally->kills[SAUCER] + tally->kills[BUG];
}

static int compare_cycles(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

void shmup_read_meter(const shmup_meter *meter, uint32_t *worst, uint32_t *typical) {
    uint32_t sorted[METER_FRAMES] = {0};
    memcpy(sorted, meter->samples, meter->count * sizeof *sorted);
    qsort(sorted, meter->count, sizeof *sorted, compare_cycles);
    *worst = sorted[meter->count > 0 ? meter->count - 1 : 0];
    *typical = sorted[meter->count / 2];
}

static bool screen_equals_map(gf_system *system, uint32_t rows_scrolled) {
    for (unsigned cell = 0; cell < FIELD_ROWS * GF_C64_COLUMNS; cell++) {
        if (gf_load(system, (uint16_t)(shmup_screen(rows_scrolled) + cell)) !=
            shmup_river_cell(rows_scrolled, cell / GF_C64_COLUMNS, cell % GF_C64_COLUMNS)) {
            return false;
        }
    }
    return true;
}

static bool score_matches_kills(const shmup_tally *tally) {
    uint32_t score = 0;
    for (shmup_type type = DART; type < TYPES; type++) {
        score += tally->kills[type] * shmup_points(type);
    }
    return score == tally->score;
}

static bool has_bug_at(const shmup_game *game, int hx, int y) {
    for (unsigned i = 0; i < POOL; i++) {
        const shmup_enemy *enemy = &game->enemies[i];
        if (enemy->status == FLYING && enemy->type == BUG && enemy->hx == hx && enemy->y == y) {
            return true;
        }
    }
    return false;
}

static bool parade_is_complete(const shmup_game *game) {
    int in_place = 0;
    for (int hx = 30; hx <= 126; hx += 24) {
        in_place += has_bug_at(game, hx, 72) + has_bug_at(game, hx, 102);
    }
    return shmup_flyers(game) == 10 && in_place == 10;
}

static bool file_returns(gf_system *system, shmup_game *game, uint16_t expected) {
    uint16_t best = 0;
    shmup_stop_interrupts(system);
    shmup_write_hiscore(system, game);
    const bool sound = shmup_read_hiscore(system, game, &best);
    shmup_start_interrupts(system);
    return sound && best == expected;
}

/* 0 if all hold. The self-test fails because its ship starts elsewhere, not because it is told to.
 */
static uint8_t first_false_fact(gf_system *system, shmup_game *game) {
    const shmup_tally *tally = &game->tally;
    const bool file_is_right = file_returns(system, game, 45);
    const bool facts[] = {
        [1] = screen_equals_map(system, game->scroll.rows),
        [2] = tally->deaths == 1,
        [3] = game->lives == 2,
        [4] = score_matches_kills(tally),
        [5] = tally->score == 45,
        [6] = shmup_kills(tally) == 5,
        [7] = tally->waves == shmup_waves_due(game->scroll.rows),
        [8] = (gf_load(system, GF_C64_CONTROL_Y) & 7) == 3,
        [9] = (gf_load(system, GF_C64_MEMORY) & 0xFE) == shmup_memory_register(game->scroll),
        [10] = game->sprites.shown == 11,
        [11] = parade_is_complete(game),
        [12] = game->ship.hx == shmup_start_hx(game) - 24 && game->ship.y == 176,
        [13] = game->sound.effects_played > 0,
        [14] = file_is_right,
        [15] = tally->overruns == 0,
        [16] = tally->bad_restores == 0,
        [17] = tally->fired == 10,
        [18] = tally->struck == 1,
    };
    for (size_t fact = 1; fact < sizeof facts / sizeof facts[0]; fact++) {
        if (!facts[fact]) {
            return (uint8_t)fact;
        }
    }
    return 0;
}

static void print_result(gf_system *system, const shmup_game *game) {
    const shmup_tally *tally = &game->tally;
    const uint16_t screen = shmup_screen(game->scroll.rows);
    char lines[4][96] = {"RESULT 01 PASS   "};
    if (game->failed_fact != 0) {
        snprintf(lines[0], sizeof lines[0], "RESULT 02 FAIL %02u", game->failed_fact);
    }
    snprintf(lines[1], sizeof lines[1], "SCORE %06u KILLS %02u LIVES %u", tally->score * 10U,
             shmup_kills(tally), game->lives);
    snprintf(lines[2], sizeof lines[2], "SHOWN %02u WAVES %02u SHIP %03d %03d K %u %u %u",
             game->sprites.shown, tally->waves, game->ship.hx, game->ship.y, tally->kills[DART],
             tally->kills[SAUCER], tally->kills[BUG]);
    snprintf(lines[3], sizeof lines[3], "FIRED %02u HIT %u OVERRUNS %02u", tally->fired,
             tally->struck, tally->overruns);
    for (unsigned i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        shmup_print(system, screen, RESULT_ROW + i, RESULT_COLUMN, GF_WHITE, lines[i]);
    }
}

static unsigned five_digits(uint32_t number) {
    return number < 99999 ? number : 99999;
}

static void print_meter(gf_system *system, const shmup_game *game) {
    uint32_t worst;
    uint32_t typical;
    char line[48];
    shmup_read_meter(&game->meter, &worst, &typical);
    snprintf(line, sizeof line, "F%05u W%05u T%05u", game->meter.count, five_digits(worst),
             five_digits(typical));
    shmup_print(system, shmup_screen(game->scroll.rows), METER_ROW, METER_COLUMN, GF_WHITE, line);
}

/* The checking is no part of the game, and only its printing is charged. */
void shmup_grade(gf_system *system, shmup_game *game) {
    game->failed_fact = first_false_fact(system, game);
    gf_store(system, GF_C64_BORDER, game->failed_fact == 0 ? GF_GREEN : GF_RED);
    gf_store(system, VERDICT, game->failed_fact == 0 ? PASSED : FAILED);
    print_result(system, game);
    print_meter(system, game);
}
