/* Score, lines and level, kept as decimal digits because the C64 divides slowly. */
#include "blocks.h"

#include <string.h>

enum { UNITS = DIGITS - 1, HUNDREDS = DIGITS - 3, LINES_PER_LEVEL = 10 };

/* Adds up to 246 at one digit. A number that would overflow stays at all nines. */
static void add(gf_system *system, blocks *game, uint8_t number, uint8_t place, uint8_t amount) {
    register uint8_t *digits = game->numbers[number];
    GF_LOCAL uint8_t sum, carry, i;
    for (carry = amount, i = (uint8_t)(place + 1); carry != 0 && i != 0;) {
        GF_SPEND(system, COST_ADD_DIGIT);
        --i;
        sum = digits[i];
        sum += carry;
        for (carry = 0; sum >= 10; ++carry) {
            GF_SPEND(system, COST_CARRY);
            sum -= 10;
        }
        digits[i] = sum;
    }
    if (carry != 0) {
        memset(digits, 9, DIGITS);
    }
    blocks_draw_number(system, game, number);
}

static void next_level(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_LEVEL);
    ++game->level;
    add(system, game, NUMBER_LEVEL, UNITS, 1);
}

void blocks_reset_score(gf_system *system, register blocks *game) {
    memset(game->numbers, 0, NUMBER_BEST * sizeof(game->numbers[0]));
    game->level = 0;
    game->lines_to_level = LINES_PER_LEVEL;
    next_level(system, game);
    blocks_draw_number(system, game, NUMBER_SCORE);
    blocks_draw_number(system, game, NUMBER_LINES);
}

void blocks_score_drop(gf_system *system, blocks *game) {
    add(system, game, NUMBER_SCORE, UNITS, game->drop_points);
}

void blocks_score_rows(gf_system *system, register blocks *game) {
    static const uint8_t hundreds[PIECE_CELLS] = {1, 3, 5, 8};
    add(system, game, NUMBER_SCORE, HUNDREDS,
        (uint8_t)(hundreds[game->full_count - 1] * game->level));
    add(system, game, NUMBER_LINES, UNITS, game->full_count);
    if (game->full_count >= game->lines_to_level) {
        game->lines_to_level += LINES_PER_LEVEL;
        if (game->level != LAST_LEVEL) {
            next_level(system, game);
        }
    }
    game->lines_to_level -= game->full_count;
}

/* It does the same work either way, so one lost game is enough to calibrate it. */
bool blocks_keep_best(gf_system *system, register blocks *game) {
    const bool is_new = memcmp(game->numbers[NUMBER_SCORE], game->numbers[NUMBER_BEST], DIGITS) > 0;
    memmove(game->numbers[NUMBER_BEST], game->numbers[is_new ? NUMBER_SCORE : NUMBER_BEST], DIGITS);
    blocks_draw_number(system, game, NUMBER_BEST);
    return is_new;
}
