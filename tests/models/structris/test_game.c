/* The rules of Structris. */
#include "models/structris/game.h"
#include "run/run.h"
#include "support/playing.h"
#include "support/support.h"

#include "player.h"

#include <stdio.h>
#include <string.h>

static gf_run *start_level(int level, int seed, const char *region) {
    char options[2][32];
    snprintf(options[0], sizeof options[0], "level=%d", level);
    snprintf(options[1], sizeof options[1], "seed=%d", seed);
    return start_run(&(gf_run_desc){&structris_model, region,
                                    .options = (const char *[]){options[0], options[1], NULL}});
}

static void fill(gf_run *run, int left, int top, int width, int height) {
    for (int i = 0; i < width * height; i++) {
        gf_store(run->system, structris_cell_address(left + i % width, top + i / width), 0x33);
    }
}

START_TEST(an_idle_player_dies_on_the_fourth_tick_after_the_bottom_row) {
    static const int ticks[] = {41, 39, 37, 35, 33, 31, 29, 27, 25, 23};
    for (int level = 1; level <= 20; level++) {
        for (int seed = 0; seed < 4; seed++) {
            gf_run *run = start_level(level, seed, seed % 2 ? "ntsc" : "pal");
            hold(run, 0, ticks[(level - 1) % 10] - 1);
            ck_assert_int_eq(number(run, "dead"), 0);
            hold(run, 0, 1);
            ck_assert_int_eq(number(run, "dead"), 1);
            ck_assert_int_eq(number(run, "level"), level);
            gf_run_free(run);
        }
    }
}
END_TEST

/* Each tick of play must bring the next piece or the end of the level nearer. */
static int levels_finished(int level, int seed, bool careful) {
    enum { TICKS = 1200, PATIENCE = 60 };
    gf_run *run = start_level(level, seed, "ntsc");
    const structris_game *game = gf_run_state(run);
    uint64_t random = (uint64_t)seed;
    uint8_t wandering = 0;
    int finished = 0;
    for (int waited = 0; gf_run_tick(run) < TICKS; waited++) {
        const structris_game before = *game;
        wandering = random_below(&random, 4) == 0 ? random_below(&random, 16) : wandering;
        const uint8_t move = careful ? careful_move(run) : wandering;
        hold(run, game->phase == STRUCTRIS_DEAD ? (game->held ^ GF_FIRE) & GF_FIRE : move, 1);
        if (game->launcher.pieces != before.launcher.pieces || game->phase != before.phase) {
            waited = 0;
        }
        finished += game->level > before.level;
        ck_assert_msg(waited < PATIENCE, "level %d, seed %d stalls at tick %u", level, seed,
                      gf_run_tick(run));
        ck_assert_uint_eq(gf_run_timing(run)->lost_frames, 0);
    }
    ck_assert_ptr_null(run->system->doubt.what);
    gf_run_free(run);
    return finished;
}

START_TEST(no_seeded_run_stalls) {
    int finished = 0;
    for (int level = 1; level <= 10; level++) {
        levels_finished(level, level, false);
        finished += levels_finished(level, 100 + level, true);
    }
    ck_assert_int_ge(finished, 5);
}
END_TEST

START_TEST(the_launcher_leaves_any_plateau) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 20000; trial++) {
        structris_launcher launcher = {.random = trial};
        structris_launcher_reset(&launcher, 5 + random_below(&seed, 10), 12);
        for (int column = 1; column <= launcher.columns; column++) {
            launcher.heights[column] = 12 + random_below(&seed, 3);
        }
        launcher.heights[1 + random_below(&seed, launcher.columns)] = 11;
        const int player = 1 + random_below(&seed, launcher.columns);
        for (int tick = 0; tick < 12 && launcher.pieces == 0; tick++) {
            structris_launcher_step(&launcher, player);
        }
        ck_assert_uint_eq(launcher.pieces, 1);
    }
}
END_TEST

/* Launches at column 3 and names the piece by the slices that come out, such as "6:121". */
static void launch(int left, int right, uint32_t seed, char name[16]) {
    structris_launcher launcher = {
        .random = seed, .columns = 5, .height_limit = 9, .heights = {[2] = left, [4] = right}};
    const int rise[3] = {left, 0, right};
    int rows[3] = {0};
    int colour = 0;
    for (int step = 0; step < 4; step++) {
        ck_assert_int_eq(structris_launcher_step(&launcher, 3).column, 0);
    }
    for (int tick = 0; launcher.step == STRUCTRIS_EMIT; tick++) {
        const structris_slice slice = structris_launcher_step(&launcher, 3);
        ck_assert(slice.colours[0] | slice.colours[1] | slice.colours[2]);
        for (int side = 0; side < 3; side++) {
            if (slice.colours[side] != 0) {
                ck_assert_int_eq(tick, 3 * rise[side] + rows[side]++);
                colour = slice.colours[side];
            }
        }
    }
    for (int side = 0; side < 3; side++) {
        ck_assert_int_eq(3 * launcher.heights[2 + side], 3 * rise[side] + rows[side]);
    }
    snprintf(name, 16, "%c:%c%c%c", '0' + colour, '0' + rows[0] / 3, '0' + rows[1] / 3,
             '0' + rows[2] / 3);
}

START_TEST(pieces_are_picked_evenly_from_the_table) {
    enum { TRIALS = 600 };
    static const char *const table[16] = {"1:112 2:211 6:121 7:111",
                                          "4:121",
                                          "2:031",
                                          "1:310 2:130 3:220",
                                          "5:121",
                                          "6:121",
                                          "4:220 6:130",
                                          "4:220 6:130",
                                          "1:130",
                                          "1:130",
                                          "1:130 2:031",
                                          "1:130",
                                          "1:031 2:013 3:022",
                                          "5:022 6:031",
                                          "2:031",
                                          "7:030"};
    for (int entry = 0; entry < 16; entry++) {
        int picked[4] = {0};
        for (uint32_t seed = 0; seed < TRIALS; seed++) {
            char name[16];
            launch(entry / 4, entry % 4, seed, name);
            const char *found = strstr(table[entry], name);
            ck_assert_msg(found != NULL, "%s is not among %s", name, table[entry]);
            picked[(found - table[entry]) / 6]++;
        }
        const int choices = (int)(strlen(table[entry]) + 1) / 6;
        for (int i = 0; i < choices; i++) {
            ck_assert_int_gt(picked[i], TRIALS / choices * 3 / 4);
        }
    }
}
END_TEST

START_TEST(the_player_stays_in_the_well_and_below_row_2) {
    gf_run *run = start_level(10, 1, "pal");
    hold(run, GF_DOWN, 1);
    ck_assert_int_eq(number(run, "y"), 19);
    hold(run, GF_LEFT, 8);
    ck_assert_int_eq(number(run, "x"), 11);
    ((structris_game *)gf_run_state(run))->launcher.height_limit = 0;
    hold(run, GF_UP, 25);
    ck_assert_int_eq(number(run, "y"), 2);
    hold(run, 0, 3);
    ck_assert_int_eq(number(run, "y"), 2);
    gf_run_free(run);
}
END_TEST

START_TEST(a_falling_piece_pushes_the_player_down) {
    gf_run *run = start_level(1, 1, "pal");
    hold(run, GF_UP, 2);
    fill(run, 16, 34, 2, 1);
    hold(run, 0, 2);
    ck_assert_int_eq(number(run, "y"), 37);
    ck_assert_int_eq(number(run, "dead"), 0);
    hold(run, GF_LEFT, 1);
    ck_assert_int_eq(number(run, "dead"), 1);
    gf_run_free(run);
}
END_TEST

START_TEST(three_full_rows_score_and_the_goal_beats_death) {
    gf_run *run = start_level(1, 1, "pal");
    structris_game *game = gf_run_state(run);
    hold(run, GF_UP, 6);
    fill(run, 2, 32, 28, 6);
    const int height = game->launcher.heights[8];
    hold(run, 0, 2);
    ck_assert_int_eq(number(run, "score"), 0);
    hold(run, 0, 1);
    ck_assert_int_eq(number(run, "score"), 1);
    ck_assert_int_eq(number(run, "rows"), 1);
    ck_assert_int_eq(game->launcher.heights[8], height - 1);
    ck_assert_uint_eq(structris_cell(run->system, 2, 34), 0);
    ck_assert_uint_eq(structris_cell(run->system, 2, 35), 0x33);

    /* The goal is met, and the player is buried with no row left to delete. */
    game->rows_deleted = 7 * 3;
    fill(run, 2, 30, 28, 8);
    gf_store(run->system, structris_cell_address(2, 37), 0);
    hold(run, 0, 1);
    ck_assert_int_eq(number(run, "dead"), 0);
    ck_assert_int_eq(game->phase, STRUCTRIS_DRAINING);
    while (game->phase != STRUCTRIS_PLAYING) {
        hold(run, 0, 1);
    }
    ck_assert_int_eq(number(run, "level"), 2);
    ck_assert_int_eq(number(run, "goal"), 9);
    ck_assert_int_eq(number(run, "score"), 1);
    hold(run, 0, 38);
    ck_assert_int_eq(number(run, "dead"), 0);
    hold(run, 0, 1);
    ck_assert_int_eq(number(run, "dead"), 1);
    gf_run_free(run);
}
END_TEST

START_TEST(death_offers_the_same_level_the_first_or_the_end) {
    for (int choice = 0; choice < 3; choice++) {
        gf_run *run = start_level(5, 1, "pal");
        ((structris_game *)gf_run_state(run))->score = 9;
        hold(run, GF_FIRE, 40); /* a button that was already down chooses nothing */
        for (int i = 0; i < choice; i++) {
            hold(run, GF_RIGHT, 2);
            hold(run, 0, 1);
        }
        hold(run, 0, 1);
        ck_assert_int_eq(number(run, "dead"), 1);
        hold(run, GF_FIRE, 1);
        ck_assert_int_eq(number(run, "dead"), choice == 2);
        ck_assert_int_eq(number(run, "level"), choice == 1 ? 1 : 5);
        ck_assert_int_eq(number(run, "score"), choice == 2 ? 9 : 0);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(the_player_blinks_from_level_11) {
    for (int level = 1; level <= 21; level += 10) {
        gf_run *run = start_level(level, 1, "pal");
        int shown = 0;
        for (int tick = 1; tick <= 30; tick++) {
            hold(run, 0, 1);
            shown += structris_cell(run->system, 16, 37) == STRUCTRIS_PLAYER;
        }
        ck_assert_int_eq(shown, level == 1 ? 30 : level == 11 ? 2 : 1);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(an_empty_first_level_takes_over_three_frames) {
    gf_run *run = start_level(1, 1, "pal");
    hold(run, 0, 1);
    const gf_timing first = *gf_run_timing(run);
    ck_assert_uint_ge(first.cycles, 14 * 38 * 153);
    ck_assert_uint_lt(first.cycles, 83000);
    ck_assert_uint_gt(first.wall_cycles, 3 * 35568);
    hold(run, 0, 1);
    ck_assert_uint_eq(gf_run_timing(run)->frame, first.frame + 6);
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(
        an_idle_player_dies_on_the_fourth_tick_after_the_bottom_row, no_seeded_run_stalls,
        the_launcher_leaves_any_plateau, pieces_are_picked_evenly_from_the_table,
        the_player_stays_in_the_well_and_below_row_2, a_falling_piece_pushes_the_player_down,
        three_full_rows_score_and_the_goal_beats_death,
        death_offers_the_same_level_the_first_or_the_end, the_player_blinks_from_level_11,
        an_empty_first_level_takes_over_three_frames);
}
