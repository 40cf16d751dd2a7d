/* What a verdict says nothing about, because the capture does not hold it. */
#ifndef GF_VERIFY_OMISSIONS_H
#define GF_VERIFY_OMISSIONS_H

#include "verify/verdict.h"

typedef struct gf_omissions {
    int count;
    const char *what[16];
} gf_omissions;

gf_omissions gf_verdict_omissions(const gf_verdict *verdict);

#endif
