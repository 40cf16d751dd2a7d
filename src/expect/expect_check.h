/* Grades a PAL and an NTSC screenshot against an expect.json. */
#ifndef GF_EXPECT_EXPECT_CHECK_H
#define GF_EXPECT_EXPECT_CHECK_H

#include "expect/expect.h"

typedef struct gf_expect_request {
    const char *path;
    const char *pictures[GF_EXPECT_REGIONS];
    const char *chargen, *palette; /* as for the flags; may be NULL */
} gf_expect_request;

/* Zeroed to begin with; free its buffers. They hold whole lines, safe for a terminal. */
typedef struct gf_expect_grades {
    gf_buffer lines; /* notes, then PASS or FAIL for each check and region */
    gf_buffer warnings;
    unsigned passed, failed;
} gf_expect_grades;

/* False if it cannot grade. */
bool gf_expect_check(const gf_expect_request *request, gf_expect_grades *grades, gf_error *error);

#endif
