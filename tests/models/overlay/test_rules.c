/* The playfield's rules alone: sequence, spawn, fall and lock. */
#include "models/overlay/rules.h"
#include "support/support.h"

#include <string.h>

extern const gf_model overlay_model;

static gf_run *run;
static overlay_game game;

/* The run only lends its clock. */
static gf_system *start(const char *sequence, uint8_t gravity) {
    gf_error error;
    gf_run_free(run);
    run = start_run(&(gf_run_desc){.model = &overlay_model});
    game = (overlay_game){.gravity = gravity};
    gf_playfield_init(&game.field, OVERLAY_WIDTH, OVERLAY_HEIGHT);
    ck_assert(overlay_parse_sequence(sequence, &game.sequence, &error));
    overlay_spawn(gf_run_system(run), &game);
    return gf_run_system(run);
}

static int ticks_to_lock(gf_system *system) {
    int ticks = 1;
    while (!overlay_fall(system, &game)) {
        ticks++;
    }
    return ticks;
}

START_TEST(the_sequence_repeats) {
    gf_system *system = start("t6, J0", 8);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(overlay_piece_letter(&game.piece), i % 2 ? 'J' : 'T');
        ck_assert_int_eq(game.piece.x, i % 2 ? 0 : 6);
        ck_assert_int_eq(game.piece.y, 0);
        overlay_spawn(system, &game);
    }
}

START_TEST(a_piece_enters_the_field_only_when_it_locks) {
    gf_system *system = start("T6", 3);
    for (int tick = 1; tick < 19 * 3; tick++) {
        ck_assert(!overlay_fall(system, &game));
        ck_assert_int_eq(game.piece.y, tick / 3);
    }
    ck_assert_uint_eq(gf_playfield_get(&game.field, 7, 18), GF_EMPTY_TILE);
    ck_assert(overlay_fall(system, &game));
    ck_assert_mem_eq(game.field.tiles + 180, "\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\0\3\3\3\0", 20);
}

START_TEST(ten_squares_fill_a_column_and_the_next_ends_the_game) {
    gf_system *system = start("O0", 1);
    for (int square = 0; square < 10; square++) {
        ck_assert(!game.over);
        ck_assert_int_eq(ticks_to_lock(system), 19 - 2 * square);
        overlay_spawn(system, &game);
    }
    ck_assert(game.over);
}

START_TEST(a_sequence_is_refused_with_its_cause) {
    static const char *const cases[][2] = {{"I7", "outside"}, {"O-2", "outside"}, {"X1", "'X1'"},
                                           {"T", "'T'"},      {"T1x", "'T1x'"},   {" ,", "needs"}};
    overlay_sequence sequence;
    gf_error error;
    ck_assert(overlay_parse_sequence("O-1,I6", &sequence, &error));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ck_assert(!overlay_parse_sequence(cases[i][0], &sequence, &error));
        ck_assert_msg(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}

int main(void) {
    return RUN_TESTS(the_sequence_repeats, a_piece_enters_the_field_only_when_it_locks,
                     ten_squares_fill_a_column_and_the_next_ends_the_game,
                     a_sequence_is_refused_with_its_cause);
}
