/* The verdict on a capture: whether a model shows the same, when, and if not, why. */
#ifndef GF_VERIFY_VERIFY_H
#define GF_VERIFY_VERIFY_H

#include "verify/diagnose.h"
#include "verify/evidence.h"

/* Zero means default. */
typedef struct gf_question {
    gf_setup *setup;
    bool region_given; /* else the capture may tell */
    bool range_given;
    gf_range range;
    const char *chargen, *palette, *window; /* as for the flags */
    const char *const *paths;
    int path_count;
    const gf_progress *progress;
} gf_question;

/* NULL if there is no verdict: the capture is unreadable, only its font differs, or the model
 * cannot say. */
gf_verdict *gf_verify(const gf_question *question, gf_error *error);

#endif
