/* These run the whole model, and look at its screen and its clock. */
#include "game.h"
#include "run_tests.h"

#include <goldframe/check.h>

extern const gf_model sokoban_model;

/* The top left character of the square where level 1 puts the player. */
enum { START_ROW = 12, START_COLUMN = 16, EYE = 0xAE, CRATE_CORNER = 0xCD };
enum { LOADING_TICKS = 35 };

/* A run in which the first level is on screen. */
static gf_run *start(const char *region, const char *input) {
    gf_error error = {""};
    const gf_run_desc desc = {
        .model = &sokoban_model, .region = region, .input = input, .with_picture = true};
    gf_run *run = gf_run_new(&desc, &error);
    ck_assert_msg(run != NULL, "%s", error.message);
    ck_assert(gf_run_to(run, LOADING_TICKS));
    return run;
}

START_TEST(a_push_moves_the_player_and_the_crate_and_leaves_no_trail) {
    gf_run *run = start("pal", NULL);
    gf_assert_cell(run, START_ROW, START_COLUMN, EYE, GF_CYAN);
    ck_assert(gf_run_press(run, GF_RIGHT));
    gf_assert_cell(run, START_ROW, START_COLUMN, ' ', GF_BLACK);
    gf_assert_cell(run, START_ROW, START_COLUMN + 2, EYE, GF_CYAN);
    gf_assert_cell(run, START_ROW, START_COLUMN + 4, CRATE_CORNER, GF_YELLOW);
    gf_assert_text(run, 3, 21, "MOVES 001");
    gf_run_free(run);
}
END_TEST

START_TEST(a_held_direction_repeats_and_fire_starts_again) {
    gf_run *run = start("pal", "40..50 right\n 60 fire");
    ck_assert(gf_run_to(run, 49));
    gf_assert_text(run, 3, 21, "MOVES 001");
    ck_assert(gf_run_step(run));
    gf_assert_text(run, 3, 21, "MOVES 002");
    ck_assert(gf_run_to(run, 60 + LOADING_TICKS));
    gf_assert_text(run, 3, 10, "LEVEL 1    MOVES 000");
    gf_assert_cell(run, START_ROW, START_COLUMN, EYE, GF_CYAN);
    gf_run_free(run);
}
END_TEST

/* The picture, unlike the cells, shows what the beam drew: borders and sprites too. */
START_TEST(the_border_is_dark_grey) {
    gf_run *run = start("pal", NULL);
    gf_assert_area(run, 0, 0, 384, 35, GF_DARK_GREY);
    gf_run_free(run);
}
END_TEST

START_TEST(a_push_takes_under_nine_tenths_of_an_ntsc_frame) {
    gf_run *run = start("ntsc", "40..70 right");
    gf_assert_budget(run, 50, 263 * 65 * 9 / 10, 0);
    gf_run_free(run);
}
END_TEST

int main(void) {
    TCase *tests = tcase_create("screen");
    tcase_add_test(tests, a_push_moves_the_player_and_the_crate_and_leaves_no_trail);
    tcase_add_test(tests, a_held_direction_repeats_and_fire_starts_again);
    tcase_add_test(tests, the_border_is_dark_grey);
    tcase_add_test(tests, a_push_takes_under_nine_tenths_of_an_ntsc_frame);
    return run_tests(tests);
}
