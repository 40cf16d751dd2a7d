#include "cli/suite_report.h"
#include "platform/files.h"

static void print_advice(const gf_args *args, const gf_suite_report *report) {
    if (report->counts[GF_CASE_DIFFERS] + report->counts[GF_CASE_MISSING] > 0) {
        gf_error command;
        gf_error_set(&command, "%s accept %s", args->program, report->folder);
        printf("Look at the *.candidate.* and *.diff.png files. If they are right: %s\n",
               command.message);
    }
    if (report->counts[GF_CASE_CREATED] > 0) {
        printf("Look at the new goldens, and keep them if they are right; the next run compares "
               "with them.\n");
    }
}

static gf_exit run(const gf_args *args, gf_error *error) {
    gf_suite_report report = {0};
    gf_exit status = gf_suite_run_and_report(args, GF_SUITE_TEST, &report, error);
    print_advice(args, &report);
    if (gf_arg(args, "junit") != NULL) {
        gf_buffer xml = {0};
        gf_junit_write(&report.junit, "goldens", &xml);
        if (!gf_file_write(gf_arg(args, "junit"), &xml, error)) {
            status = GF_EXIT_NOT_DONE;
        }
        gf_buffer_free(&xml);
    }
    gf_junit_free(&report.junit);
    return status;
}

const gf_command gf_command_test = {
    .name = "test",
    .group = GF_GROUP_GOLDENS,
    .summary = "compare every fixture in a folder with its goldens",
    .usage = "[DIR] [--junit FILE]",
    .description =
        "Runs the fixtures in DIR/manifest.txt, or in each folder of DIR, and compares text\n"
        "and picture with their goldens. DIR is by default ., goldens or tests/goldens.\n"
        "A difference leaves a candidate and a diff beside the golden, never over it.\n"
        "A missing golden is written, unless CI is set, and fails that run. A manifest:\n"
        "\n"
        "    goldframe-manifest 1\n"
        "    fixture first-moves\n"
        "        model   MODEL\n"
        "        regions pal ntsc\n"
        "        set     KEY=VALUE\n"
        "        input   moves.input\n"
        "        ticks   0 100..400/100\n"
        "        frames  60",
    .examples = (const char *const[]){"", "tests/goldens --junit goldens.xml",
                                      "--only first-moves --region ntsc", NULL},
    .flags = (const gf_flag[]){{"junit", "FILE", "also write a JUnit XML report", 0},
                               {"only", "FIXTURE", "test just this fixture", 0},
                               {"region", "NAME", "test just this region", 0},
                               {0}},
    .max_operands = 1,
    .run = run,
};
