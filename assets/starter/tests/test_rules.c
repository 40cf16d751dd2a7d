/* The rules need no machine, so these tests call them directly. */
#include "game.h"
#include "run_tests.h"

static game_state load_level(uint8_t level) {
    game_state game = {0};
    rules_init(&game);
    rules_start_level(&game, level);
    while (game.phase == LOADING) {
        rules_load_square(&game);
    }
    return game;
}

/* Makes moves such as "rrdl", and returns the outcome of the last. */
static outcome walk(game_state *game, const char *moves) {
    outcome last = BLOCKED;
    for (; *moves != '\0'; moves++) {
        last = rules_move(game, (int8_t)((*moves == 'r') - (*moves == 'l')),
                          (int8_t)((*moves == 'd') - (*moves == 'u')));
    }
    return last;
}

START_TEST(a_wall_stops_the_player_and_costs_no_move) {
    game_state game = load_level(0);
    ck_assert_int_eq(walk(&game, "l"), WALKED);
    ck_assert_int_eq(walk(&game, "l"), BLOCKED);
    ck_assert_int_eq(game.player.x, 2);
    ck_assert_str_eq(game.moves, "001");
}
END_TEST

START_TEST(a_crate_moves_unless_a_wall_or_a_crate_is_behind_it) {
    game_state game = load_level(0);
    ck_assert_int_eq(walk(&game, "urd"), BLOCKED);
    ck_assert_int_eq(walk(&game, "ldr"), PUSHED);
    ck_assert_int_eq(gf_playfield_get(&game.field, 4, 3), FLOOR);
    ck_assert_int_eq(gf_playfield_get(&game.field, 5, 3), CRATE);
    ck_assert_int_eq(walk(&game, "rrr"), BLOCKED);
}
END_TEST

START_TEST(a_level_is_solved_when_every_crate_is_on_a_goal) {
    game_state game = load_level(0);
    walk(&game, "rrrllldrr");
    ck_assert_int_eq(game.crates_left, 1);
    ck_assert_int_eq(game.phase, PLAYING);
    walk(&game, "r");
    ck_assert_int_eq(game.phase, SOLVED);
}
END_TEST

START_TEST(a_crate_that_leaves_its_goal_counts_again) {
    game_state game = load_level(0);
    walk(&game, "rrrurd");
    ck_assert_int_eq(game.crates_left, 1); /* from one goal to the next */
    ck_assert_int_eq(gf_playfield_get(&game.field, 7, 3), GOAL);
    walk(&game, "d");
    ck_assert_int_eq(game.crates_left, 2);
}
END_TEST

START_TEST(every_level_has_a_goal_for_each_crate) {
    const game_state game = load_level((uint8_t)_i);
    int empty_goals = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        empty_goals += game.field.tiles[i] == GOAL;
    }
    ck_assert_int_gt(game.crates_left, 0);
    ck_assert_int_eq(empty_goals, game.crates_left);
}
END_TEST

int main(void) {
    TCase *tests = tcase_create("rules");
    tcase_add_test(tests, a_wall_stops_the_player_and_costs_no_move);
    tcase_add_test(tests, a_crate_moves_unless_a_wall_or_a_crate_is_behind_it);
    tcase_add_test(tests, a_level_is_solved_when_every_crate_is_on_a_goal);
    tcase_add_test(tests, a_crate_that_leaves_its_goal_counts_again);
    tcase_add_loop_test(tests, every_level_has_a_goal_for_each_crate, 0, level_count);
    return run_tests(tests);
}
