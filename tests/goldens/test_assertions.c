/* Expected values are the real overlay build's: tests/reference/overlay/ticks-pal.csv. */
#include "goldens/scratch.h"
#include "support/support.h"

#include "platform/files.h"

#include <goldframe/c64.h>
#include <goldframe/check.h>

#include <stdlib.h>
#include <string.h>

extern const gf_model overlay_model;

#define ASSERT_FAILS(cause, function, ...)                                        \
    do {                                                                          \
        gf_error error = {""};                                                    \
        ck_assert(!function(__VA_ARGS__, &error));                                \
        ck_assert_msg(strstr(error.message, cause) != NULL, "%s", error.message); \
    } while (0)

static gf_run *overlay_at(uint32_t tick) {
    gf_run *run = start_run(&(gf_run_desc){.model = &overlay_model});
    ck_assert(gf_run_to(run, tick));
    return run;
}

START_TEST(cells_and_text) {
    gf_run *run = overlay_at(250);
    gf_assert_cell(run, 2, 9, 0xA0, GF_GREY);
    gf_assert_cell(run, 0, 0, GF_C64_CODE('T'), GF_ANY);
    gf_assert_cell(run, 20, 12, GF_ANY, GF_YELLOW);
    gf_assert_text(run, 0, 0, "TICK 00250 ");
    gf_assert_text(run, 2, 8, " █ ");
    gf_assert_text(run, 24, 35, "LINES");
    ASSERT_FAILS("row 2, column 9 has code $A0", gf_has_cell, run, 2, 9, 0x20, GF_GREY);
    ASSERT_FAILS("has colour 12, not 11", gf_has_cell, run, 2, 9, 0xA0, GF_DARK_GREY);
    ASSERT_FAILS("not inside", gf_has_cell, run, 25, 0, GF_ANY, GF_ANY);
    ASSERT_FAILS("reads \"00250\", not \"00251\"", gf_has_text, run, 0, 5, "00251");
    ASSERT_FAILS("not inside", gf_has_text, run, 0, 39, "  ");
    ASSERT_FAILS("empty", gf_has_text, run, 0, 0, "");
    gf_fail(gf_run_system(run), "on purpose");
    ASSERT_FAILS("on purpose", gf_has_text, run, 0, 0, "TICK");
    ASSERT_FAILS("on purpose", gf_keeps_budget, run, 1, UINT64_MAX, 0);
    gf_run_free(run);
}
END_TEST

START_TEST(budgets) {
    gf_run *run = overlay_at(0);
    gf_assert_budget(run, 151, 4000, 0);
    gf_run *slow = gf_run_copy(run);
    gf_run *late = gf_run_copy(run);
    gf_assert_budget(run, 10, 25000, 1);
    ck_assert_uint_eq(gf_run_tick(run), 161);
    ASSERT_FAILS("tick 152 took", gf_keeps_budget, slow, 10, 19656, 1);
    ASSERT_FAILS("tick 152 brought the lost frames to 1", gf_keeps_budget, late, 10, 25000, 0);
    ASSERT_FAILS("not 0", gf_keeps_budget, run, 0, 25000, 0);
    gf_run_free(run);
    gf_run_free(slow);
    gf_run_free(late);
}
END_TEST

START_TEST(goldens) {
    enter_scratch();
    gf_run *run = overlay_at(99);
    setenv("CI", "true", 1);
    ASSERT_FAILS("no golden", gf_matches_golden, run, "a.txt");
    ck_assert(!gf_file_exists("a.txt") && gf_file_exists("a.candidate.txt"));
    unsetenv("CI");
    ASSERT_FAILS("no golden", gf_matches_golden, run, "a.txt");
    gf_assert_golden(run, "a.txt");
    ck_assert(!gf_file_exists("a.candidate.txt"));

    gf_run *changed = gf_run_copy(run);
    gf_store(gf_run_system(changed), GF_C64_COLOUR_RAM + 999, GF_RED);
    ASSERT_FAILS("a.candidate.txt: row 24, column 39: expected", gf_matches_golden, changed,
                 "a.txt");
    gf_assert_golden(changed, "a.candidate.txt");
    gf_assert_golden(run, "a.txt");
    ASSERT_FAILS("ends in .txt", gf_matches_golden, run, "a.png");
    gf_run_free(changed);
    gf_run_free(run);
    remove_scratch();
}
END_TEST

/* Run by Check in a process of its own, which the macro must end as a failure. */
START_TEST(a_wrong_text) {
    gf_assert_text(overlay_at(0), 0, 0, "TOCK");
}
END_TEST

static bool the_macros_can_fail(void) {
    Suite *suite = suite_create("inner");
    TCase *tests = tcase_create("inner");
    tcase_set_timeout(tests, 0);
    tcase_add_test(tests, a_wrong_text);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_SILENT);
    TestResult **results = srunner_results(runner);
    const bool failed = tr_rtype(results[0]) == CK_FAILURE && strstr(tr_msg(results[0]), "TOCK");
    free(results);
    srunner_free(runner);
    return failed;
}

int main(void) {
    return the_macros_can_fail() ? RUN_TESTS(cells_and_text, budgets, goldens) : EXIT_FAILURE;
}
