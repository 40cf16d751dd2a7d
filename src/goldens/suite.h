/* Testing or accepting every fixture in a folder of goldens. */
#ifndef GF_GOLDENS_SUITE_H
#define GF_GOLDENS_SUITE_H

#include "goldens/fixture_case.h"

typedef enum gf_suite_action {
    GF_SUITE_TEST,
    GF_SUITE_ACCEPT,  /* the candidates that are there */
    GF_SUITE_REFRESH, /* what the models show now */
} gf_suite_action;

typedef struct gf_suite {
    const gf_model *const *models;
    gf_suite_action action;
    const char *only;   /* a fixture's name, or NULL for all */
    const char *region; /* or NULL for all */
    /* Told of each case, and when testing of each orphan. */
    void (*report)(void *context, const char *folder, const char *name,
                   const gf_case_result *result);
    void *context;
} gf_suite;

/* Takes the folder and all those below it. False if a manifest is wrong or empty, which is
 * found before any file is written, or if there is no case to run. */
bool gf_suite_run(const gf_suite *suite, const char *folder, gf_error *error);

#endif
