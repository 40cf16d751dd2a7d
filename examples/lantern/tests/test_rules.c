/* The rules of lantern.c, which knows nothing of these tests. */
#include <goldframe/check.h>
#include <goldframe/games/lantern.h>

static gf_game *game;
static gf_run *run;

static void start_playing(void) {
    gf_error error;
    game = gf_game_open(&lantern_game, &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    run = gf_run_new(&(gf_run_desc){.model = gf_game_model(game)}, &error);
    ck_assert_msg(run != NULL, "%s", error.message);
    gf_run_press(run, GF_FIRE);
    ck_assert_int_eq(gf_get(run, "playing"), 1);
}

static void stop(void) {
    gf_run_free(run);
    gf_game_close(game);
}

START_TEST(a_firefly_scores_and_feeds_the_flame) {
    gf_set(run, "score = 41");
    gf_set(run, "flame = 100");
    gf_call(run, "catch_fly(&actors[1])");
    ck_assert_int_eq(gf_get(run, "flame"), 124);
    gf_call(run, "draw()");
    gf_assert_text(run, 0, 1, "SCORE 042");
    gf_assert_text(run, 0, 31, "BEST 042");
}
END_TEST

START_TEST(a_bat_hurts_once_and_can_end_the_game) {
    gf_set(run, "flame = 60");
    gf_call(run, "meet_bat()");
    gf_call(run, "meet_bat()");
    ck_assert_int_eq(gf_get(run, "flame"), 12);
    gf_set(run, "safe_for = 0");
    gf_call(run, "meet_bat()");
    ck_assert_int_eq(gf_get(run, "flame"), 0);
    ck_assert_int_eq(gf_get(run, "playing"), 0);
}
END_TEST

START_TEST(the_lantern_is_27_pixels_wide_to_the_touch) {
    gf_set(run, "actors[1].y = actors[0].y");
    for (int across = -14; across <= 14; across++) {
        gf_set(run, "actors[1].x = %d", (int)gf_get(run, "actors[0].x") + across);
        ck_assert_int_eq(gf_call(run, "touches_lantern(&actors[1])").value,
                         across != -14 && across != 14);
    }
}
END_TEST

START_TEST(speed_has_a_limit_and_dies_away) {
    ck_assert_int_eq(gf_call(run, "steer(-11, 1, 0)").value, -12);
    ck_assert_int_eq(gf_call(run, "steer(-12, 1, 0)").value, -12);
    ck_assert_int_eq(gf_call(run, "steer(-12, 0, 0)").value, -11);
}
END_TEST

START_TEST(the_sprites_are_placed_before_the_beam_comes_back) {
    enum { NTSC_BORDER = (263 - 256 + 50) * 65 };
    ck_assert_uint_lt(gf_call(run, "draw_sprites()").cycles, NTSC_BORDER);
}
END_TEST

int main(void) {
    TCase *tests = tcase_create("rules");
    tcase_add_checked_fixture(tests, start_playing, stop);
    tcase_set_timeout(tests, 60); /* the first test after an edit translates the game */
    tcase_add_test(tests, a_firefly_scores_and_feeds_the_flame);
    tcase_add_test(tests, a_bat_hurts_once_and_can_end_the_game);
    tcase_add_test(tests, the_lantern_is_27_pixels_wide_to_the_touch);
    tcase_add_test(tests, speed_has_a_limit_and_dies_away);
    tcase_add_test(tests, the_sprites_are_placed_before_the_beam_comes_back);

    Suite *suite = suite_create("lantern");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
