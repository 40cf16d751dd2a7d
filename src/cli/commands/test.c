#include "cli/suite_report.h"
#include "platform/files.h"
#include "platform/shell.h"
#include "platform/streams.h"

#include <string.h>

static bool write_junit(const gf_junit *junit, const char *path, gf_error *error) {
    gf_buffer xml = {0};
    gf_junit_write(junit, "goldens", &xml);
    const bool written = gf_file_write(path, &xml, error);
    gf_buffer_free(&xml);
    return written;
}

/* Whether nothing but an earlier report is lost by writing there. */
static bool is_free_for_report(const char *path) {
    gf_buffer old = {0};
    gf_error unused;
    const bool is_free =
        !gf_file_exists(path) ||
        (gf_file_read(path, &old, &unused) && (old.size == 0 || gf_buffer_text(&old)[0] == '<'));
    gf_buffer_free(&old);
    return is_free;
}

/* Until the real report replaces it, the file says that the run failed. So it does if the run is
 * refused, crashes or is killed. A file that is no report may be an input, and is left alone. */
static bool void_old_report(const gf_args *args, gf_error *error) {
    const char *path = gf_arg(args, "junit");
    if (path == NULL || gf_is_stream(path)) {
        return true;
    }
    if (!is_free_for_report(path)) {
        return gf_text_is(gf_text_of(gf_path_extension(path)), ".xml") ||
               gf_error_set(error, "--junit %s would replace a file that is not a report", path);
    }
    gf_junit unfinished = {0};
    gf_junit_add(&unfinished, &(gf_junit_case){"goldens", "run", GF_JUNIT_ERROR,
                                               "it did not finish; standard error says why", ""});
    const bool written = write_junit(&unfinished, path, error);
    gf_junit_free(&unfinished);
    return written;
}

/* The command that accepts what this run tested, to be pasted into a shell. */
static void print_accept_command(const gf_args *args, const char *folder) {
    gf_buffer command = {0};
    gf_buffer_put_word(&command, args->program_path);
    gf_buffer_puts(&command, folder[0] == '-' ? " accept ./" : " accept ");
    gf_buffer_put_word(&command, folder);
    for (int i = 0; i < args->flag_count; i++) {
        if (strcmp(args->flags[i].name, "junit") != 0) {
            gf_buffer_printf(&command, " --%s ", args->flags[i].name);
            gf_buffer_put_word(&command, args->flags[i].value);
        }
    }
    if (!command.failed) {
        gf_make_printable((char *)command.bytes);
        printf("Look at the *.candidate.* and *.diff.png files. If they are right: %s\n",
               gf_buffer_text(&command));
    }
    gf_buffer_free(&command);
}

static void print_advice(const gf_args *args, const gf_suite_report *report) {
    if (report->counts[GF_CASE_DIFFERS] + report->counts[GF_CASE_MISSING] > 0) {
        print_accept_command(args, report->folder);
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
    const char *junit = gf_arg(args, "junit");
    if (junit != NULL && !write_junit(&report.junit, junit, error)) {
        status = GF_EXIT_NOT_DONE;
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
        "Runs the fixtures of every manifest.txt in DIR or below it, and compares text\n"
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
    .prepare = void_old_report,
    .run = run,
};
