/* Assertions for tests written with Check. Their arguments are those of goldframe/assertions.h. */
#ifndef GOLDFRAME_CHECK_H
#define GOLDFRAME_CHECK_H

#include <goldframe/assertions.h>

#include <check.h>

#define GF_ASSERT_(function, ...)                                               \
    do {                                                                        \
        gf_error gf_assert_error_ = {""};                                       \
        const bool gf_assert_holds_ = function(__VA_ARGS__, &gf_assert_error_); \
        ck_assert_msg(gf_assert_holds_, "%s", gf_assert_error_.message);        \
    } while (0)

#define gf_assert_cell(run, row, column, code, colour) \
    GF_ASSERT_(gf_has_cell, run, row, column, code, colour)
#define gf_assert_text(run, row, column, text) GF_ASSERT_(gf_has_text, run, row, column, text)
#define gf_assert_pixel(run, x, y, colour) GF_ASSERT_(gf_has_pixel, run, x, y, colour)
#define gf_assert_area(run, x, y, width, height, colour) \
    GF_ASSERT_(gf_has_area, run, x, y, width, height, colour)
#define gf_assert_golden(run, path) GF_ASSERT_(gf_matches_golden, run, path)
#define gf_assert_budget(run, ticks, max_cycles, max_lost_frames) \
    GF_ASSERT_(gf_keeps_budget, run, ticks, max_cycles, max_lost_frames)

#endif
