/* Assertions for tests written with Check. Their arguments are those of goldframe/assertions.h. */
#ifndef GOLDFRAME_CHECK_H
#define GOLDFRAME_CHECK_H

#include <goldframe/assertions.h>
#include <goldframe/game.h>

#include <check.h>
#include <stdarg.h>
#include <stdio.h>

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

/* For a C program: the functions of goldframe/game.h, with a format and values as for printf. Each
 * returns what it got, or fails the test: gf_call(run, "hit(&enemies[%d], 3)", i).value */
#define gf_get(run, ...) gf_get_(run, gf_request_at_(__FILE__, __LINE__, __VA_ARGS__))
#define gf_get_float(run, ...) gf_get_float_(run, gf_request_at_(__FILE__, __LINE__, __VA_ARGS__))
#define gf_set(run, ...) gf_set_(run, gf_request_at_(__FILE__, __LINE__, __VA_ARGS__))
#define gf_call(run, ...) gf_call_(run, gf_request_at_(__FILE__, __LINE__, __VA_ARGS__))

typedef struct gf_request_ {
    const char *file;
    int line;
    char text[512];
    gf_error error;
} gf_request_;

GF_PRINTF(3)
static inline gf_request_ gf_request_at_(const char *file, int line, const char *format, ...) {
    gf_request_ request = {file, line, "", {""}};
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(request.text, sizeof request.text, format, values);
    va_end(values);
    ck_assert_msg(length < (int)sizeof request.text, "%s:%d: the text is too long", file, line);
    return request;
}

static inline void gf_require_(bool done, const gf_request_ *request) {
    ck_assert_msg(done, "%s:%d: %s", request->file, request->line, request->error.message);
}

static inline int64_t gf_get_(const gf_run *run, gf_request_ request) {
    int64_t value = 0;
    gf_require_(gf_game_get(run, request.text, &value, &request.error), &request);
    return value;
}

static inline double gf_get_float_(const gf_run *run, gf_request_ request) {
    double value = 0;
    gf_require_(gf_game_get_float(run, request.text, &value, &request.error), &request);
    return value;
}

static inline void gf_set_(gf_run *run, gf_request_ request) {
    gf_require_(gf_game_set(run, request.text, &request.error), &request);
}

static inline gf_call_result gf_call_(gf_run *run, gf_request_ request) {
    gf_call_result result = {0, 0, 0, 0};
    gf_require_(gf_game_call(run, request.text, &result, &request.error), &request);
    return result;
}

#endif
