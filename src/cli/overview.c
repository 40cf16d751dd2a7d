#include "cli/overview.h"

#define GF_COMMAND(name) extern const gf_command gf_command_##name;
#include "commands.inc"
#undef GF_COMMAND

const gf_command *const gf_commands[] = {
#define GF_COMMAND(name) &gf_command_##name,
#include "commands.inc"
#undef GF_COMMAND
    NULL};

const char *const gf_group_headings[GF_GROUP_COUNT] = {
    [GF_GROUP_LOOK] = "Look at a model",
    [GF_GROUP_COMPARE] = "Compare with captures of the real build",
    [GF_GROUP_GOLDENS] = "Keep goldens",
    [GF_GROUP_EMULATOR] = "Drive the real build in VICE",
    [GF_GROUP_START] = "Start your own",
};

const gf_term gf_exit_statuses[] = {
    {"0", "done, or everything matched"},
    {"1", "something differs or is over budget"},
    {"2", "nothing was compared; standard error has the cause"},
    {0},
};

const gf_term gf_environment[] = {
    {"C64_CHARGEN", "the character ROM that captures show, without --chargen"},
    {"CI", "if set and not empty, 'test' writes no missing golden"},
    {"GOLDFRAME_CACHE", "the folder for translated C programs"},
    {"GOLDFRAME_CLANG", "the clang that translates C programs"},
    {"GOLDFRAME_HANG_SECONDS", "processor time before a tick counts as hung (3; 0 for never)"},
    {0},
};

static void print_terms(const char *heading, const gf_term *terms, int width) {
    printf("\n%s:\n", heading);
    for (; terms->name != NULL; terms++) {
        printf("  %-*s %s\n", width, terms->name, terms->meaning);
    }
}

void gf_print_overview(const char *program) {
    printf("Usage: %s COMMAND [ARGUMENTS]\n\n"
           "Golden screens and raster budgets for 8-bit games, without an emulator.\n"
           "A MODEL is a C program for Oscar64 or cc65, such as game.c, or a name from 'list'.\n",
           program);
    for (unsigned group = 0; group < GF_GROUP_COUNT; group++) {
        printf("\n%s:\n", gf_group_headings[group]);
        for (const gf_command *const *command = gf_commands; *command != NULL; command++) {
            if ((*command)->group == group) {
                printf("  %-10s %s\n", (*command)->name, (*command)->summary);
            }
        }
    }
    print_terms("Exit status", gf_exit_statuses, 2);
    print_terms("Environment", gf_environment, 23);
    printf("\n'%s COMMAND --help' has options and examples; --version prints the version.\n",
           program);
}
