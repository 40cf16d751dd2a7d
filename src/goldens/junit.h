/* JUnit XML, the test report that CI servers read. */
#ifndef GF_GOLDENS_JUNIT_H
#define GF_GOLDENS_JUNIT_H

#include "base/buffer.h"

typedef enum gf_junit_result { GF_JUNIT_PASS, GF_JUNIT_FAILURE, GF_JUNIT_ERROR } gf_junit_result;

/* The texts may hold any bytes; what XML cannot carry becomes '?'. */
typedef struct gf_junit_case {
    const char *group, *name;
    gf_junit_result result;
    const char *message; /* one line */
    const char *details;
} gf_junit_case;

/* Zeroed, it has no cases. */
typedef struct gf_junit {
    gf_buffer cases;
    unsigned counts[GF_JUNIT_ERROR + 1];
} gf_junit;

void gf_junit_add(gf_junit *report, const gf_junit_case *test);
/* There are no times in it, so that the same results give the same bytes. */
void gf_junit_write(const gf_junit *report, const char *suite, gf_buffer *xml);
void gf_junit_free(gf_junit *report);

#endif
