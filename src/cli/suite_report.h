/* What `test` and `accept` print. */
#ifndef GF_CLI_SUITE_REPORT_H
#define GF_CLI_SUITE_REPORT_H

#include "cli/command.h"
#include "goldens/junit.h"
#include "goldens/suite.h"

/* Zeroed to begin with; free its junit. */
typedef struct gf_suite_report {
    const char *folder;
    unsigned counts[GF_CASE_OUTCOMES];
    gf_error first_error;
    gf_junit junit;
} gf_suite_report;

/* Runs the folder, fixture and region that the arguments name, and prints each case that needs a
 * word and then the totals. */
gf_exit gf_suite_run_and_report(const gf_args *args, gf_suite_action action,
                                gf_suite_report *report, gf_error *error);

#endif
