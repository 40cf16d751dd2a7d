/* The program that these tests start is this one, with an argument that says what to do. */
#include "support/support.h"

#include "platform/child.h"
#include "platform/host.h"
#include "platform/process.h"
#include "platform/program.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static gf_path self;
static gf_error error;

static int play_part(char **argv) {
    if (strcmp(argv[1], "echo") == 0) {
        for (argv += 2; *argv != NULL; argv++) {
            printf("[%s]\n", *argv);
        }
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[1], "log") == 0) {
        puts("dropped");
        FILE *log = fopen(argv[2], "wb");
        return log != NULL && fputs("logged\n", log) >= 0 && fclose(log) == 0 ? 3 : 4;
    }
    sleep(600);
    return EXIT_SUCCESS;
}

START_TEST(arguments_arrive_as_they_were_given) {
    gf_process *process = gf_process_start((const char *const[]){self.text, "echo", "", "a b", "\"",
                                                                 "C:\\a b\\", "\\\\\"x\\", "*.none",
                                                                 "%PATH% & ^", "Zoë Жук", NULL},
                                           &error);
    gf_buffer printed = {0};
    ck_assert(process != NULL && gf_process_finish(process, &printed));
    ck_assert_str_eq(
        gf_buffer_text(&printed),
        "[]\n[a b]\n[\"]\n[C:\\a b\\]\n[\\\\\"x\\]\n[*.none]\n[%PATH% & ^]\n[Zoë Жук]\n");
    gf_buffer_free(&printed);
}
END_TEST

START_TEST(a_childs_log_and_status_are_reported) {
    gf_child *child =
        gf_child_start((const char *const[]){self.text, "log", GF_CHILD_ERRORS, NULL}, &error);
    gf_buffer text = {0};
    ck_assert(child != NULL && gf_child_ended(child, 600000));
    gf_child_describe(child, &text);
    ck_assert_str_eq(gf_buffer_text(&text), "exited with status 3 after printing 'logged'");
    gf_buffer_free(&text);
    gf_child_stop(child);
}
END_TEST

START_TEST(a_child_that_goes_on_can_be_stopped) {
    gf_child *child = gf_child_start((const char *const[]){self.text, "wait", NULL}, &error);
    ck_assert(child != NULL && !gf_child_ended(child, 50) && !gf_child_has_printed(child));
    gf_child_stop(child);
}
END_TEST

START_TEST(a_missing_program_is_named) {
    ck_assert(gf_process_start((const char *const[]){"no-such-tool", NULL}, &error) == NULL);
    ck_assert_str_eq(error.message, "no-such-tool: cannot start: No such file or directory");
}
END_TEST

int main(int argc, char **argv) {
    gf_host_start(&argc, &argv);
    if (argc > 1) {
        return play_part(argv);
    }
    return gf_program_find(&self, argv[0], &error)
               ? RUN_TESTS(arguments_arrive_as_they_were_given,
                           a_childs_log_and_status_are_reported,
                           a_child_that_goes_on_can_be_stopped, a_missing_program_is_named)
               : EXIT_FAILURE;
}
