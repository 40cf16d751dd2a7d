#include "models/bintris/rules.h"
#include "support/support.h"

#include <string.h>

enum { BOTTOM = BINTRIS_ROWS - 1, QUIET_FRAME = 1, DESCENT_FRAME = 32 };

static bintris_game game_at(uint8_t score) {
    bintris_game game;
    bintris_start(&game, 7, score);
    return game;
}

static void fill(bintris_game *game, unsigned row, uint8_t value) {
    game->occupied[row] = (1U << game->width) - 1;
    game->values[row] = value;
}

static void tap(bintris_game *game, uint8_t buttons) {
    bintris_advance(game, QUIET_FRAME, buttons);
    bintris_advance(game, QUIET_FRAME, 0);
}

static void drop_and_lock(bintris_game *game) {
    tap(game, GF_DOWN);
    ck_assert(bintris_advance(game, DESCENT_FRAME, 0).locked);
}

static void sit_out_collapse(bintris_game *game) {
    const bintris_game before = *game;
    for (int frame = 1; frame < 30; frame++) {
        bintris_advance(game, DESCENT_FRAME, GF_LEFT | GF_FIRE);
        ck_assert_int_eq(game->status, BINTRIS_COLLAPSING);
        ck_assert_mem_eq(game->occupied, before.occupied, BINTRIS_ROWS);
        ck_assert_int_eq(game->score, before.score);
    }
    bintris_advance(game, QUIET_FRAME, 0);
}

/* Leaves the falling bit to complete the bottom row of an otherwise empty board. */
static void clear_a_row(bintris_game *game) {
    const uint8_t gap = bintris_column_mask(game, game->column);
    fill(game, BOTTOM, game->targets[0] & ~gap);
    game->occupied[BOTTOM] &= ~gap;
    game->bit = (game->targets[0] & gap) != 0;
    drop_and_lock(game);
    sit_out_collapse(game);
}

START_TEST(the_bit_descends_on_multiples_of_16_and_locks_one_descent_later) {
    bintris_game game = game_at(0);
    ck_assert(game.width == 3 && game.row == 0 && game.column == 1);
    game.bit = 1;
    for (unsigned frame = 1; frame < 256; frame++) {
        bintris_advance(&game, frame, 0);
        ck_assert_int_eq(game.row, frame / 16);
    }
    ck_assert_int_eq(game.occupied[BOTTOM], 0);
    bintris_advance(&game, 0, 0);
    ck_assert(game.occupied[BOTTOM] == 2 && game.values[BOTTOM] == 2 && game.row == 0);
}
END_TEST

START_TEST(a_held_stick_repeats_every_8_frames_and_stops_at_the_wall) {
    bintris_game game = game_at(40);
    for (int frame = 0; frame < 50; frame++) {
        bintris_advance(&game, QUIET_FRAME, GF_LEFT);
        ck_assert_int_eq(game.column, frame < 24 ? 3 - frame / 8 : 0);
    }
    for (int i = 0; i < 10; i++) {
        tap(&game, GF_RIGHT);
    }
    ck_assert_int_eq(game.column, 7);
}
END_TEST

START_TEST(a_dropped_bit_can_slide_but_not_into_another) {
    bintris_game game = game_at(0);
    game.occupied[BOTTOM] = 6;
    game.occupied[BOTTOM - 1] = 4;
    tap(&game, GF_FIRE);
    ck_assert_int_eq(game.row, BOTTOM - 1);
    tap(&game, GF_LEFT);
    ck_assert_int_eq(game.column, 1);
    tap(&game, GF_RIGHT);
    ck_assert(!bintris_advance(&game, DESCENT_FRAME, 0).locked);
    ck_assert(game.column == 2 && game.row == BOTTOM);
}
END_TEST

START_TEST(bits_come_in_mixed_groups_of_four_and_four) {
    bintris_game game = game_at(0);
    bool seen[256] = {false};
    int orders = 0;
    for (int group = 0; group < 1000; group++) {
        unsigned order = 0, ones = 0;
        for (int i = 0; i < 8; i++) {
            order = order << 1 | game.bit;
            ones += game.bit;
            drop_and_lock(&game);
            game.occupied[BOTTOM] = game.values[BOTTOM] = 0;
        }
        ck_assert_int_eq(ones, 4);
        orders += !seen[order];
        seen[order] = true;
    }
    ck_assert_int_eq(orders, 70); /* 8 choose 4 */
}
END_TEST

START_TEST(targets_take_every_value_of_the_width) {
    bool seen[256] = {false};
    for (uint32_t seed = 0; seed < 500; seed++) {
        bintris_game game;
        bintris_start(&game, seed, 13);
        seen[game.targets[seed % BINTRIS_TARGETS]] = true;
    }
    for (int value = 0; value < 256; value++) {
        ck_assert_int_eq(seen[value], value < 32);
    }
}
END_TEST

START_TEST(the_highest_match_goes_first_and_the_check_runs_again) {
    bintris_game game = game_at(0);
    memcpy(game.targets, (uint8_t[]){6, 3, 3}, BINTRIS_TARGETS);
    fill(&game, BOTTOM, 6);
    fill(&game, BOTTOM - 1, 3);
    game.bit = 1;
    drop_and_lock(&game);
    ck_assert(game.matched_row == BOTTOM - 1 && game.matched_target == 1);
    sit_out_collapse(&game);
    ck_assert(game.score == 1 && game.targets[0] == 6 && game.targets[2] == 3);
    ck_assert(game.status == BINTRIS_COLLAPSING && game.matched_row == BOTTOM);
    sit_out_collapse(&game);
    ck_assert(game.score == 2 && game.status == BINTRIS_FALLING && game.column == 1);
    ck_assert(game.occupied[BOTTOM] == 2 && game.values[BOTTOM] == 2);
    ck_assert_int_eq(game.occupied[BOTTOM - 1], 0);
}
END_TEST

START_TEST(rows_that_are_not_full_or_not_wanted_stay) {
    bintris_game game = game_at(0);
    memcpy(game.targets, (uint8_t[]){0, 2, 4}, BINTRIS_TARGETS);
    fill(&game, BOTTOM, 1);
    drop_and_lock(&game); /* alone in its row, it reads 0 or 2 */
    ck_assert_int_eq(game.status, BINTRIS_FALLING);
    game.targets[2] = 1;
    drop_and_lock(&game);
    ck_assert(game.status == BINTRIS_COLLAPSING && game.matched_row == BOTTOM);
}
END_TEST

START_TEST(the_board_widens_at_each_quota_and_the_game_ends_after_255) {
    bintris_game game = game_at(0);
    for (int score = 1; score <= 255; score++) {
        const uint8_t width = game.width;
        clear_a_row(&game);
        ck_assert_int_eq(game.score, score);
        ck_assert_int_eq(game.width, 3 + (score >= 6) + (score >= 13) + (score >= 21) +
                                         (score >= 30) + (score >= 40));
        ck_assert_int_eq(game.width, game_at(score).width);
        ck_assert(game.status == BINTRIS_FALLING && game.column == game.width / 2);
        ck_assert(game.width == width || game.group_left == 7);
    }
    clear_a_row(&game);
    ck_assert(game.status == BINTRIS_COMPLETED && game.score == 255);
}
END_TEST

START_TEST(a_new_level_starts_empty) {
    bintris_game game = game_at(5);
    fill(&game, BOTTOM, game.targets[0]);
    drop_and_lock(&game);
    sit_out_collapse(&game);
    ck_assert_int_eq(game.width, 4);
    ck_assert_mem_eq(game.occupied, (uint8_t[BINTRIS_ROWS]){0}, BINTRIS_ROWS);
}
END_TEST

START_TEST(the_game_is_lost_when_the_starting_cell_is_taken) {
    bintris_game game = game_at(0);
    for (int bit = 0; bit < BINTRIS_ROWS; bit++) {
        ck_assert_int_eq(game.status, BINTRIS_FALLING);
        drop_and_lock(&game);
    }
    ck_assert_int_eq(game.status, BINTRIS_LOST);
    ck_assert(!bintris_advance(&game, DESCENT_FRAME, GF_LEFT).locked);
}
END_TEST

START_TEST(a_match_made_in_the_top_row_empties_it) {
    bintris_game game = game_at(0);
    memset(game.occupied, 2, BINTRIS_ROWS);
    game.occupied[0] = 0;
    fill(&game, BOTTOM, game.targets[0]);
    drop_and_lock(&game);
    sit_out_collapse(&game);
    ck_assert(game.status == BINTRIS_FALLING && game.occupied[0] == 0 && game.occupied[1] == 2);
}
END_TEST

int main(void) {
    return RUN_TESTS(
        the_bit_descends_on_multiples_of_16_and_locks_one_descent_later,
        a_held_stick_repeats_every_8_frames_and_stops_at_the_wall,
        a_dropped_bit_can_slide_but_not_into_another, bits_come_in_mixed_groups_of_four_and_four,
        targets_take_every_value_of_the_width,
        the_highest_match_goes_first_and_the_check_runs_again,
        rows_that_are_not_full_or_not_wanted_stay,
        the_board_widens_at_each_quota_and_the_game_ends_after_255, a_new_level_starts_empty,
        the_game_is_lost_when_the_starting_cell_is_taken, a_match_made_in_the_top_row_empties_it);
}
