#include "cli/suite_report.h"

#include "goldens/fixture.h"
#include "platform/same_file.h"

#include <string.h>

static const struct {
    const char *label; /* NULL to print only a case that has details */
    const char *total;
    gf_junit_result result;
} outcomes[GF_CASE_OUTCOMES] = {
    [GF_CASE_MATCHES] = {NULL, "matched", GF_JUNIT_PASS},
    [GF_CASE_DIFFERS] = {"DIFFERS", "different", GF_JUNIT_FAILURE},
    [GF_CASE_MISSING] = {"MISSING", "missing", GF_JUNIT_FAILURE},
    [GF_CASE_CREATED] = {"NEW", "new", GF_JUNIT_FAILURE},
    [GF_CASE_DOUBTFUL] = {"DOUBTFUL", "doubtful", GF_JUNIT_FAILURE},
    [GF_CASE_ORPHANED] = {"ORPHANED", "orphaned", GF_JUNIT_FAILURE},
    [GF_CASE_BROKEN] = {"ERROR", "in error", GF_JUNIT_ERROR},
    [GF_CASE_ACCEPTED] = {"accepted", "accepted", GF_JUNIT_PASS},
    [GF_CASE_UNCHANGED] = {NULL, "unchanged", GF_JUNIT_PASS},
};

/* One change often breaks every golden, and the first few say it all. */
enum { MAX_DETAILED = 3 };

static void print_indented(const gf_buffer *details) {
    gf_lines lines = {.rest = gf_text_of(gf_buffer_text(details))};
    gf_text line;
    while (gf_lines_next(&lines, &line)) {
        gf_error printable;
        gf_error_set(&printable, "%.*s", (int)line.length, line.start);
        printf("    %s\n", printable.message);
    }
}

static void report_case(void *context, const char *folder, const char *name,
                        const gf_case_result *result) {
    gf_suite_report *report = context;
    const unsigned earlier = report->counts[result->outcome]++;
    if (result->outcome == GF_CASE_BROKEN && earlier == 0) {
        report->first_error = result->summary;
        if (strstr(result->summary.message, name) == NULL) {
            gf_error_prefix(&report->first_error, "%s/%s", folder, name);
        }
    }
    gf_junit_add(&report->junit,
                 &(gf_junit_case){folder, name, outcomes[result->outcome].result,
                                  result->summary.message, gf_buffer_text(&result->details)});
    const char *label = outcomes[result->outcome].label;
    if (label != NULL || result->details.size > 0) {
        gf_error place;
        gf_error_set(&place, "%s/%s", folder, name);
        printf("%-8s %s%s%s\n", label != NULL ? label : outcomes[result->outcome].total,
               place.message, result->summary.message[0] != '\0' ? ": " : "",
               result->summary.message);
    }
    if (result->outcome != GF_CASE_DIFFERS || earlier < MAX_DETAILED) {
        print_indented(&result->details);
    }
    fflush(stdout); /* the next case may crash */
}

static bool choose_folder(const gf_args *args, gf_suite_report *report, gf_error *error) {
    report->folder = args->operand_count > 0 ? args->operands[0] : gf_goldens_folder();
    return args->operand_count > 0 || strcmp(report->folder, "goldens") != 0 ||
           !gf_is_folder("tests/goldens") || gf_is_same_file("goldens", "tests/goldens") ||
           gf_error_set(error, "both goldens and tests/goldens are here; name one of them");
}

gf_exit gf_suite_run_and_report(const gf_args *args, gf_suite_action action,
                                gf_suite_report *report, gf_error *error) {
    const gf_suite suite = {.models = args->models,
                            .action = action,
                            .only = gf_arg(args, "only"),
                            .region = gf_arg(args, "region"),
                            .report = report_case,
                            .context = report};
    if (!choose_folder(args, report, error) || !gf_suite_run(&suite, report->folder, error)) {
        gf_junit_add(&report->junit, &(gf_junit_case){report->folder, GF_MANIFEST_FILE,
                                                      GF_JUNIT_ERROR, error->message, ""});
        return GF_EXIT_NOT_DONE;
    }
    const char *separator = "";
    for (int outcome = 0; outcome < GF_CASE_OUTCOMES; outcome++) {
        if (report->counts[outcome] > 0) {
            printf("%s%u %s", separator, report->counts[outcome], outcomes[outcome].total);
            separator = ", ";
        }
    }
    puts(separator[0] != '\0' ? "" : "There are no candidates; 'test' writes them.");
    if (report->counts[GF_CASE_BROKEN] > 0) {
        *error = report->first_error;
        return GF_EXIT_NOT_DONE;
    }
    return report->junit.counts[GF_JUNIT_FAILURE] > 0 ? GF_EXIT_DIFFERS : GF_EXIT_DONE;
}
