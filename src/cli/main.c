#include <goldframe/main.h>

#include "base/limits.h"
#include "cli/command.h"
#include "platform/files.h"

#include <string.h>

#define GF_COMMAND(name) extern const gf_command gf_command_##name;
#include "commands.inc"
#undef GF_COMMAND

static const gf_command *const commands[] = {
#define GF_COMMAND(name) &gf_command_##name,
#include "commands.inc"
#undef GF_COMMAND
};

static void print_overview(const char *program) {
    static const char *const headings[GF_GROUP_COUNT] = {
        [GF_GROUP_LOOK] = "Look at a model",
        [GF_GROUP_COMPARE] = "Compare with captures of the real build",
        [GF_GROUP_GOLDENS] = "Keep goldens",
        [GF_GROUP_EMULATOR] = "Drive the real build in VICE",
        [GF_GROUP_START] = "Start your own",
    };
    printf("Usage: %s COMMAND [ARGUMENTS]\n\n"
           "Golden screens and raster budgets for 8-bit games, without an emulator.\n",
           program);
    for (unsigned group = 0; group < GF_GROUP_COUNT; group++) {
        printf("\n%s:\n", headings[group]);
        for (size_t i = 0; i < GF_COUNT(commands); i++) {
            if (commands[i]->group == group) {
                printf("  %-10s %s\n", commands[i]->name, commands[i]->summary);
            }
        }
    }
    printf("\n'%s COMMAND --help' has options and examples; --version prints the version.\n"
           "Exit status: 0 done or matched, 1 differs or over budget, 2 nothing was compared.\n",
           program);
}

static const gf_command *find_command(const char *name) {
    for (size_t i = 0; i < GF_COUNT(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

int gf_main(int argc, char **argv, const gf_model *const *models) {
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
        print_overview(program);
    } else {
        gf_error error;
        gf_error_set(&error, "unknown command '%s'; '%s --help' lists them", name, program);
        fprintf(stderr, "%s: %s\n", program, error.message);
        return GF_EXIT_NOT_DONE;
    }
    return fflush(stdout) == 0 ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}
