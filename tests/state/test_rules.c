/* Getting and setting a C program's variables, and calling its functions. */
#include "state/kinds.h"
#include "support/support.h"

#include <goldframe/check.h>

#include <string.h>

START_TEST(every_kind_of_variable_reads_as_c_has_it) {
    static const struct {
        const char *name;
        int64_t value;
    } cases[] = {{"score", 40000},
                 {"lives", -3},
                 {"distance", -100000},
                 {"seed", 4000000000},
                 {"paused", 1},
                 {"mode", 5},
                 {"OVER", -1},
                 {"enemies[0].dx", -1},
                 {"enemies[0].x", -300},
                 {"enemies[0].alive", 1},
                 {"enemies[0].tilt", -8},
                 {"enemies[0].wide", 511},
                 {" enemies [ 1 ] . tilt ", 7},
                 {"enemies[1].wide", 256},
                 {"striped[2].x", -2},
                 {"striped[3].dx", 3},
                 {"board[0][2]", 3},
                 {"board[1][19]", 9},
                 {"halves.word", 0x1234},
                 {"halves.high", 0x12},
                 {"head.next->value", 2},
                 {"target->x", 300},
                 {"target[1].x", 0},
                 {"screen", 0x400},
                 {"table[2]", 9},
                 {"count.calls", 10},
                 {"kinds.c:twin", 1},
                 {"twin.c:twin", 2},
                 {"kinds.c:exit_status", 77}};
    gf_run *run = start_kinds(NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const int64_t value = gf_get(run, "%s", cases[i].name);
        ck_assert_msg(value == cases[i].value, "%s is %ld", cases[i].name, (long)value);
    }
    ck_assert_double_eq(gf_get_float(run, "speed"), 1.5);
    ck_assert_int_eq(gf_get(run, "target"), gf_get(run, "&enemies[1]"));
    ck_assert_int_eq(gf_get(run, "step"), gf_get(run, "count"));

    /* Byte N of every element lies together: four of dx, four low bytes of x, four high ones. */
    const uint16_t striped = gf_get(run, "&striped");
    gf_set(run, "striped[1].x = 0x1234");
    ck_assert_int_eq(gf_load(gf_run_system(run), striped + 4 + 1), 0x34);
    ck_assert_int_eq(gf_load(gf_run_system(run), striped + 8 + 1), 0x12);
    end_kinds(run);
}
END_TEST

START_TEST(the_program_sees_what_is_set_and_a_copy_does_not) {
    gf_run *run = start_kinds(NULL);
    gf_run *copy = gf_run_copy(run);
    gf_set(run, "enemies[0].tilt = %d", 3);
    ck_assert_int_eq(gf_get(run, "enemies[0].tilt"), 3);
    ck_assert_int_eq(gf_get(run, "enemies[0].alive"), 1);
    ck_assert_int_eq(gf_get(run, "enemies[0].wide"), 511);
    gf_set(run, "speed = -0.25");
    ck_assert_double_eq(gf_call(run, "half(speed)").real, -0.125);
    gf_set(run, "target = &striped[2]");
    gf_call(run, "hit(target, 5)");
    ck_assert_int_eq(gf_get(run, "striped[2].x"), -7);
    ck_assert_int_eq(gf_get(run, "target->x"), -7);

    int64_t number = 0;
    gf_set(run, "mode = OVER");
    ck_assert(gf_run_to(run, 3) && gf_run_number(run, "exit_status", &number) && number == 6);
    ck_assert(gf_run_to(copy, 3) && !gf_run_number(copy, "exit_status", &number));
    ck_assert(gf_run_number(copy, "enemies[0].tilt", &number) && number == -8);
    gf_run_free(copy);
    end_kinds(run);
}
END_TEST

START_TEST(a_static_function_can_be_called) {
    gf_run *run = start_kinds(NULL);
    ck_assert_int_eq(gf_call(run, "add_points(7)").value, -7);
    gf_assert_text(run, 0, 0, "7");
    ck_assert_int_eq(gf_call(run, "add_points(-9)").value, 9);
    ck_assert_int_eq(gf_get(run, "score"), 39998);
    ck_assert_int_eq(gf_call(run, "negate(5)").value, -5);
    ck_assert_int_eq(gf_call(run, "negate(lives)").value, 3);
    ck_assert_int_eq(gf_call(run, "scale(distance, 2.5f)").value, -250000);
    ck_assert_int_eq(gf_call(run, "hit(enemies, 200)").value, 1);
    ck_assert_int_eq(gf_get(run, "enemies[0].x"), -500);
    ck_assert_int_eq(gf_call(run, "sum(table, 3)").value, 24);
    ck_assert_int_eq(gf_call(run, "x_of(enemies[1])").value, 300);
    ck_assert_int_eq(gf_call(run, "x_of(striped[2])").value, -2);
    ck_assert_int_eq(gf_get(run, "enemies[1].x"), 300);
    ck_assert_int_eq(gf_call(run, "second()").value, gf_get(run, "&enemies[1]"));

    ck_assert(gf_run_to(run, 4));
    const int64_t calls = gf_get(run, "count.calls");
    gf_call(run, "count()");
    ck_assert(gf_run_to(run, 6));
    ck_assert_int_eq(gf_get(run, "count.calls"), calls + 2);
    end_kinds(run);
}
END_TEST

START_TEST(a_call_tells_its_cycles) {
    gf_run *run = start_kinds(NULL);
    const uint64_t none = gf_call(run, "fill(0)").cycles;
    const uint64_t one = gf_call(run, "fill(1)").cycles;
    const uint64_t before = gf_now(gf_run_system(run));
    const gf_call_result ten = gf_call(run, "fill(10)");
    ck_assert_uint_gt(one, none);
    ck_assert_uint_eq(ten.cycles - none, 10 * (one - none));
    ck_assert_uint_eq(ten.wall_cycles, gf_now(gf_run_system(run)) - before);
    end_kinds(run);
}
END_TEST

static bool attempt(gf_run *run, const char *text, gf_error *error) {
    gf_call_result result;
    int64_t value;
    return strchr(text, '(')   ? gf_game_call(run, text, &result, error)
           : strchr(text, '=') ? gf_game_set(run, text, error)
                               : gf_game_get(run, text, &value, error);
}

static void check_refused(gf_run *run, const char *text, const char *message) {
    gf_error error = {""};
    ck_assert_msg(!attempt(run, text, &error), "%s was taken", text);
    ck_assert_msg(strstr(error.message, message) != NULL, "%s: %s", text, error.message);
}

START_TEST(a_mistake_is_named) {
    static const char *const cases[][2] = {
        {"scor", "no variable 'scor'; it has: score, lives,"},
        {"Score", "of that name it has: score"},
        {"twin", "of that name it has: kinds.c:twin, twin.c:twin"},
        {"calls", "of that name it has: count.calls"},
        {"", "a value is missing"},
        {"enemies", "has the type enemy[3]; name one of its parts"},
        {"enemies[3].x", "enemies[3].x: the type enemy[3] has no element 3"},
        {"enemies[-1].x", "an index is a number"},
        {"enemies[1", "an index is a number"},
        {"enemies[1].y", "no member 'y'; it has: dx, x, alive, tilt, wide"},
        {"score->x", "is no pointer"},
        {"score + 1", "only [N], .member and ->member"},
        {"tail.next->value", "the pointer is NULL"},
        {"target[2].x", "that is outside enemies"},
        {"screen[52224]", "$D000 is not RAM"},
        {"speed", "speed is a float; get it with gf_get_float"},
        {"Canvas[5]", "macros and the library's constants are not known"},
        {"&enemies[0].tilt", "has no address"},
        {"lives = 128", "lives: its type is signed char, which holds -128 to 127 and not 128"},
        {"score = -1", "holds 0 to 65535"},
        {"score = 010", "could be octal"},
        {"score = 1x", "'1x' is not a number"},
        {"score = 0.5", "cannot hold 0.5"},
        {"paused = 2", "holds 0 to 1"},
        {"enemies[0].tilt = 8", "holds -8 to 7"},
        {"table[0] = 1", "it is const"},
        {"board[0] = 1", "its type is char[20]"},
        {"target = &head", "its type is enemy *, and the value's is struct node *"},
        {"step = forever", "whose address the program never takes"},
        {"hits(target, 1)", "no function 'hits'; it has: count, add_points, hit,"},
        {"score()", "no function 'score'"},
        {"hit(target)", "hit: it takes 2 arguments, not 1"},
        {"hit(AT(1, 2), 3)", "cannot hold a macro"},
        {"count(1)", "it takes 0 arguments, not 1"},
        {"hit(target,)", "hit: argument 2: a value is missing"},
        {"hit(target, 256)", "argument 2: its type is unsigned char, which holds 0 to 255"},
        {"hit(enemies[0], 1)", "argument 1: its type is enemy *, and the value's is enemy"},
        {"x_of(1)", "its type is enemy, which cannot hold 1"},
        {"count(", "is not NAME(ARGUMENTS)"},
        {"make()", "make returns a struct"},
        {"fill(21)", "a store at byte 40 of board"},
        {"score", "failed at tick 0"},
    };
    gf_run *run = start_kinds(NULL);
    gf_run *other = gf_run_copy(run);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        check_refused(run, cases[i][0], cases[i][1]);
    }
    check_refused(other, "forever()", "is still in this loop");
    gf_run_free(other);
    end_kinds(run);

    other = start_run(&(gf_run_desc){.model = built_in_models[0]});
    check_refused(other, "score", "is not a C program");
    gf_run_free(other);
}
END_TEST

START_TEST(a_lasting_doubt_fails_a_test_unless_it_is_allowed) {
    for (int allowed = 0; allowed <= 1; allowed++) {
        gf_error error;
        gf_game_desc desc = kinds_desc();
        desc.allow_doubts = allowed;
        gf_game *game = gf_game_open(&desc, &error);
        ck_assert_ptr_nonnull(game);
        gf_run *run = start_run(&(gf_run_desc){.model = gf_game_model(game), .with_picture = true});
        gf_call_result result;
        int64_t value = 0;
        ck_assert_int_eq(gf_call(run, "cell_of_row(2)").value, 9);
        ck_assert_int_eq(gf_game_call(run, "cell_of_row(200)", &result, &error), allowed);
        ck_assert(allowed || strstr(error.message, "a read outside table") != NULL);
        ck_assert_int_eq(gf_keeps_budget(run, 3, 100000, 0, &error), allowed);
        ck_assert_int_eq(gf_game_get(run, "score", &value, &error), allowed);
        ck_assert_int_eq(gf_has_cell(run, 0, 0, ' ', GF_ANY, &error), allowed);
        ck_assert_int_eq(gf_has_pixel(run, 0, 0, 14, &error), allowed);
        gf_run_free(run);
        gf_game_close(game);
    }
}
END_TEST

int main(void) {
    needs(TRANSLATOR);
    return RUN_TESTS(every_kind_of_variable_reads_as_c_has_it,
                     the_program_sees_what_is_set_and_a_copy_does_not,
                     a_static_function_can_be_called, a_call_tells_its_cycles, a_mistake_is_named,
                     a_lasting_doubt_fails_a_test_unless_it_is_allowed);
}
