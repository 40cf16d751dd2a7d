#include "models/blocks/bot.h"
#include "support/playing.h"
#include "support/support.h"

#include <string.h>

static blocks *game_of(gf_run *run) {
    return gf_run_state(run);
}

/* Long enough for every kick to be tried, and too short for gravity to act. */
static void tap(gf_run *run, uint8_t buttons) {
    hold(run, buttons, 1);
    hold(run, 0, 4);
}

static int until(gf_run *run, blocks_phase phase, uint8_t buttons) {
    int ticks = 0;
    for (; game_of(run)->phase != phase; ticks++) {
        ck_assert_int_lt(ticks, 2000);
        hold(run, buttons, 1);
    }
    return ticks;
}

static gf_run *start_game(const char *region, const char *option) {
    gf_run *run = start_run(&(gf_run_desc){
        .model = &blocks_model, .region = region, .options = (const char *[]){option, NULL}});
    hold(run, GF_FIRE, 1);
    until(run, PHASE_ENTRY, 0);
    return run;
}

static void bring(gf_run *run, uint8_t kind) {
    until(run, PHASE_ENTRY, 0);
    game_of(run)->next = kind;
    until(run, PHASE_FALL, 0);
}

static gf_run *start_with(uint8_t kind) {
    gf_run *run = start_game(NULL, NULL);
    bring(run, kind);
    return run;
}

static void fill_but_column(gf_run *run, int y, int gap) {
    blocks *game = game_of(run);
    gf_playfield_fill_row(&game->field, y, 2);
    gf_playfield_set(&game->field, gap, y, GF_EMPTY_TILE);
    gf_overlay_paint_row(gf_run_system(run), &blocks_well, &game->field, y);
}

/* An upright I falls in column 5. */
static void drop_into_rows(gf_run *run, int rows) {
    bring(run, KIND_I);
    for (int y = 0; y < WELL_HEIGHT; y++) {
        gf_playfield_fill_row(&game_of(run)->field, y, GF_EMPTY_TILE);
    }
    for (int y = WELL_HEIGHT - rows; y < WELL_HEIGHT; y++) {
        fill_but_column(run, y, 5);
    }
    tap(run, GF_FIRE);
    hold(run, GF_UP, 1);
}

START_TEST(only_fire_leaves_the_title) {
    gf_run *run = start_run(&(gf_run_desc){.model = &blocks_model});
    hold(run, GF_UP | GF_DOWN | GF_LEFT | GF_RIGHT, 300);
    ck_assert_int_eq(game_of(run)->phase, PHASE_TITLE);
    hold(run, GF_FIRE, 1);
    until(run, PHASE_FALL, GF_FIRE);
    hold(run, GF_FIRE, 5);
    ck_assert_int_eq(number(run, "turn"), 0); /* it was never pressed again */
    gf_run_free(run);
}
END_TEST

START_TEST(each_bag_holds_all_seven_and_seeds_differ) {
    static const char *const seeds[] = {"seed=1", "seed=2", "seed=256", "seed=65535"};
    uint8_t dealt[4][100 * KINDS];
    for (int i = 0; i < 4; i++) {
        gf_run *run = start_game(NULL, seeds[i]);
        int first[KINDS] = {0};
        unsigned seen = 0;
        for (int n = 0; n < 100 * KINDS; n++) {
            dealt[i][n] =
                n == 0 ? game_of(run)->next : blocks_deal(gf_run_system(run), game_of(run));
            first[dealt[i][n]] += n % KINDS == 0;
            seen = (n % KINDS == 0 ? 0 : seen) | 1U << dealt[i][n];
            ck_assert(n % KINDS != KINDS - 1 || seen == 127);
        }
        for (int kind = 0; kind < KINDS; kind++) {
            ck_assert_int_gt(first[kind], 3); /* 14 are expected */
        }
        ck_assert(i == 0 || memcmp(dealt[i], dealt[i - 1], 2 * KINDS) != 0);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(each_turn_is_a_quarter_clockwise) {
    for (int shape = 0; shape < KINDS * TURNS; shape++) {
        const int kind = shape / TURNS;
        const gf_offset *from = blocks_shapes[kind][shape % TURNS];
        const gf_offset *to = blocks_shapes[kind][(shape + 1) % TURNS];
        unsigned turned = 0;
        unsigned next = 0;
        for (int i = 0; i < PIECE_CELLS; i++) {
            const int last = kind == KIND_I ? 3 : 2;
            turned |= 1U << (kind == KIND_O ? 4 * from[i].y + from[i].x
                                            : 4 * from[i].x + last - from[i].y);
            next |= 1U << (4 * to[i].y + to[i].x);
            ck_assert(i == 0 || from[i].y >= from[i - 1].y); /* the search for full rows needs it */
        }
        ck_assert_uint_eq(turned, next);
    }
}
END_TEST

START_TEST(turns_kick_off_walls) {
    static const struct {
        uint8_t kind, turns, side;
        int at_wall, kicked;
    } cases[] = {{KIND_T, 1, GF_LEFT, -1, 0},
                 {KIND_T, 3, GF_RIGHT, 8, 7},
                 {KIND_I, 1, GF_LEFT, -2, 0},
                 {KIND_I, 3, GF_RIGHT, 8, 6}};
    for (int i = 0; i < 4; i++) {
        gf_run *run = start_with(cases[i].kind);
        for (int turn = 0; turn < cases[i].turns; turn++) {
            tap(run, GF_FIRE);
        }
        hold(run, cases[i].side, 40);
        ck_assert_int_eq(number(run, "x"), cases[i].at_wall);
        tap(run, GF_FIRE);
        ck_assert_int_eq(number(run, "turn"), (cases[i].turns + 1) % TURNS);
        ck_assert_int_eq(number(run, "x"), cases[i].kicked);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(a_turn_with_no_room_changes_nothing) {
    gf_run *run = start_with(KIND_I);
    tap(run, GF_FIRE);
    for (int y = 0; y < WELL_HEIGHT; y++) {
        fill_but_column(run, y, 5);
    }
    tap(run, GF_FIRE);
    ck_assert_int_eq(number(run, "turn"), 1);
    ck_assert_int_eq(number(run, "x"), SPAWN_X);
    ck_assert_int_eq(number(run, "y"), 0);
    gf_run_free(run);
}
END_TEST

START_TEST(a_held_side_repeats_after_a_delay) {
    gf_run *run = start_with(KIND_O);
    for (int tick = 0; tick < 25; tick++) { /* at once, after 200 ms, and then every 60 ms */
        hold(run, GF_RIGHT, 1);
        ck_assert_int_eq(number(run, "x"),
                         SPAWN_X + 1 + (tick >= 10) + (tick >= 13) + (tick >= 16));
    }
    tap(run, GF_LEFT | GF_RIGHT);
    ck_assert_int_eq(number(run, "x"), 7);
    gf_run_free(run);
}
END_TEST

START_TEST(a_turn_and_a_move_in_one_tick_both_happen) {
    gf_run *run = start_with(KIND_T);
    tap(run, GF_FIRE | GF_LEFT);
    ck_assert_int_eq(number(run, "turn"), 1);
    ck_assert_int_eq(number(run, "x"), SPAWN_X - 1);
    gf_run_free(run);
}
END_TEST

START_TEST(drops_score_by_the_row) {
    gf_run *run = start_with(KIND_O);
    hold(run, GF_UP | GF_LEFT, 1);
    ck_assert_int_eq(game_of(run)->piece.y, 18);
    ck_assert_int_eq(game_of(run)->piece.x, SPAWN_X);
    bring(run, KIND_O);
    ck_assert_int_eq(number(run, "score"), 2 * 18);
    hold(run, GF_DOWN, 9); /* at once, and then every other tick */
    ck_assert_int_eq(number(run, "y"), 5);
    until(run, PHASE_ENTRY, GF_DOWN);
    ck_assert_int_eq(number(run, "score"), 2 * 18 + 16);
    gf_run_free(run);
}
END_TEST

START_TEST(turning_cannot_keep_a_piece_from_locking) {
    for (int kind = 0; kind < KINDS; kind++) {
        gf_run *run = start_with(kind);
        for (int tick = 0; game_of(run)->phase == PHASE_FALL; tick++) {
            ck_assert_int_lt(tick, 1200);
            hold(run, tick % 2 ? 0 : GF_FIRE, 1);
        }
        gf_run_free(run);
    }
}
END_TEST

START_TEST(clears_score_by_size_and_level) {
    static const int points[] = {0, 100, 300, 500, 800};
    gf_run *run = start_game(NULL, NULL);
    int score = 0;
    int lines = 0;
    for (int round = 0; round < 100; round++) {
        const int rows = 1 + round % 4;
        const int level = lines < 190 ? 1 + lines / 10 : LAST_LEVEL;
        drop_into_rows(run, rows);
        score += game_of(run)->drop_points + points[rows] * level;
        lines += rows;
        ck_assert_int_eq(number(run, "level"), level);
        until(run, PHASE_ENTRY, 0);
        ck_assert_int_eq(number(run, "score"), score);
        ck_assert_int_eq(number(run, "lines"), lines);
    }
    memset(game_of(run)->numbers[NUMBER_SCORE], 9, 3);
    drop_into_rows(run, 4);
    until(run, PHASE_ENTRY, 0);
    ck_assert_int_eq(number(run, "score"), 999999);
    gf_run_free(run);
}
END_TEST

START_TEST(rows_between_full_ones_survive) {
    gf_run *run = start_game(NULL, NULL);
    gf_playfield *field = &game_of(run)->field;
    drop_into_rows(run, 4);
    gf_playfield_set(field, 0, 18, GF_EMPTY_TILE);
    gf_playfield_set(field, 1, 16, GF_EMPTY_TILE);
    gf_playfield_set(field, 9, 0, 3);
    until(run, PHASE_ENTRY, 0);
    uint8_t expected[WELL_HEIGHT][WELL_WIDTH] = {[2] = {[9] = 3},
                                                 [18] = {2, 0, 2, 2, 2, 1, 2, 2, 2, 2},
                                                 [19] = {0, 2, 2, 2, 2, 1, 2, 2, 2, 2}};
    ck_assert_mem_eq(field->tiles, expected, sizeof expected);
    ck_assert_int_eq(number(run, "lines"), 2);
    gf_run_free(run);
}
END_TEST

static void lose(gf_run *run, uint8_t buttons) {
    for (int tick = 0; game_of(run)->phase != PHASE_OVER; tick++) {
        ck_assert_int_lt(tick, 20000);
        hold(run, tick % 2 ? 0 : buttons, 1);
    }
}

START_TEST(a_restart_keeps_only_the_best_score) {
    gf_run *run = start_game(NULL, NULL);
    lose(run, GF_UP);
    const int64_t best = number(run, "score");
    ck_assert_int_gt(best, 0);
    ck_assert_int_eq(number(run, "best"), best);
    tap(run, GF_FIRE);
    until(run, PHASE_FALL, 0);
    ck_assert_mem_eq(game_of(run)->field.tiles, (uint8_t[200]){0}, 200);
    lose(run, 0);
    ck_assert_int_eq(number(run, "score"), 0);
    ck_assert_int_eq(number(run, "best"), best);
    gf_run_free(run);
}
END_TEST

START_TEST(both_regions_fall_at_the_same_speed) {
    for (int level = 1; level <= LAST_LEVEL; level++) {
        double seconds[2];
        for (int ntsc = 0; ntsc < 2; ntsc++) {
            gf_run *run = start_game(ntsc ? "ntsc" : "pal", NULL);
            game_of(run)->level = level;
            bring(run, KIND_O);
            seconds[ntsc] = until(run, PHASE_LOCK, 0) / (ntsc ? 60.0 : 50.0);
            gf_run_free(run);
        }
        ck_assert_double_eq_tol(seconds[0], seconds[1], 0.021); /* one tick */
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(only_fire_leaves_the_title, each_bag_holds_all_seven_and_seeds_differ,
                     each_turn_is_a_quarter_clockwise, turns_kick_off_walls,
                     a_turn_with_no_room_changes_nothing, a_held_side_repeats_after_a_delay,
                     a_turn_and_a_move_in_one_tick_both_happen, drops_score_by_the_row,
                     turning_cannot_keep_a_piece_from_locking, clears_score_by_size_and_level,
                     rows_between_full_ones_survive, a_restart_keeps_only_the_best_score,
                     both_regions_fall_at_the_same_speed);
}
