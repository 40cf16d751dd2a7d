#include <goldframe/main.h>

#include "cli/overview.h"
#include "platform/files.h"
#include "platform/host.h"

#include <string.h>

static const gf_command *find_command(const char *name) {
    const gf_command *const *command = gf_commands;
    while (*command != NULL && strcmp(name, (*command)->name) != 0) {
        command++;
    }
    return *command;
}

int gf_main(int argc, char **argv, const gf_model *const *models) {
    gf_host_start(&argc, &argv);
    const char *program = gf_path_name(argv[0]);
    if (argc < 2) {
        fprintf(stderr, "%s: no command given; '%s --help' lists them\n", program, program);
        return GF_EXIT_NOT_DONE;
    }
    const bool wants_help = strcmp(argv[1], "help") == 0;
    const char *name = argv[wants_help && argc > 2 ? 2 : 1];
    const gf_command *command = find_command(name);
    if (command != NULL && wants_help) {
        char help[] = "--help";
        return (int)gf_command_run(command, command->run, argv[0], 2,
                                   (char *[]){argv[2], help, NULL}, models);
    }
    if (command != NULL) {
        return (int)gf_command_run(command, command->run, argv[0], argc - 1, argv + 1, models);
    }
    if (strcmp(name, "--version") == 0) {
        printf("goldframe %s\n", GF_VERSION);
    } else if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 ||
               strcmp(name, "help") == 0) {
        gf_print_overview(program);
    } else {
        gf_error error;
        gf_error_set(&error, "unknown command '%s'; '%s --help' lists them", name, program);
        fprintf(stderr, "%s: %s\n", program, error.message);
        return GF_EXIT_NOT_DONE;
    }
    return fflush(stdout) == 0 ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}
