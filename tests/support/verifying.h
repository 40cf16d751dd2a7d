/* Verifying captures that a test holds in memory. These fail the test instead of returning errors.
 */
#ifndef TESTS_VERIFYING_H
#define TESTS_VERIFYING_H

#include "support/support.h"
#include "verify/verify.h"

/* `option` and `region` may be NULL. */
gf_setup *new_setup(const gf_model *model, const char *region, const char *option);
const gf_model *built_in_model(const char *name);
/* With its picture. Free it. */
gf_still *new_still(gf_setup *setup, gf_moment_kind kind, uint64_t number);
gf_picture picture_of(const gf_still *still);
gf_buffer png_of(const gf_picture *picture, const gf_palette *palette);
/* In the still's usual view and palette. */
gf_buffer screenshot_of(const gf_still *still);

/* What the command would report. */
typedef struct outcome {
    int status;
    gf_finding finding;
    int cells, readouts;
    gf_point window;    /* in a screenshot's file */
    char diagnosis[32]; /* the first, or "" */
    gf_error error;
} outcome;

/* Frees the capture. The question needs no paths. */
outcome verify_bytes(gf_question question, gf_buffer capture);
/* A question about ticks `first` to `last`, in the setup's region. */
gf_question about_ticks(gf_setup *setup, uint64_t first, uint64_t last);

#endif
