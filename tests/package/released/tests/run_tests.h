/* The end of each test program's main. */
#ifndef RUN_TESTS_H
#define RUN_TESTS_H

#include <check.h>

static inline int run_tests(TCase *tests) {
    Suite *suite = suite_create("sokoban");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}

#endif
