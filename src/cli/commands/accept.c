#include "cli/suite_report.h"

static gf_exit run(const gf_args *args, gf_error *error) {
    const gf_suite_action action = gf_arg(args, "fresh") ? GF_SUITE_REFRESH : GF_SUITE_ACCEPT;
    gf_suite_report report = {0};
    const gf_exit status = gf_suite_run_and_report(args, action, &report, error);
    gf_junit_free(&report.junit);
    return status;
}

const gf_command gf_command_accept = {
    .name = "accept",
    .group = GF_GROUP_GOLDENS,
    .summary = "make the candidates that 'test' left the new goldens",
    .usage = "[DIR]",
    .description =
        "Moves each candidate over its golden and removes its diff. DIR is as for 'test'.",
    .examples = (const char *const[]){"", "tests/goldens --only first-moves", "--fresh", NULL},
    .flags = (const gf_flag[]){{"only", "FIXTURE", "accept just this fixture", 0},
                               {"region", "NAME", "accept just this region", 0},
                               {"fresh", NULL, "run the fixtures and accept what they show now", 0},
                               {0}},
    .max_operands = 1,
    .run = run,
};
