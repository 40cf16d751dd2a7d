/* What a command declares about itself, and the arguments it is given. */
#ifndef GF_CLI_COMMAND_H
#define GF_CLI_COMMAND_H

#include "runtime/recipe.h"

#include <stdio.h>

typedef enum gf_exit {
    GF_EXIT_DONE = 0,     /* or everything matched */
    GF_EXIT_DIFFERS = 1,  /* compared, and something differs or is over budget */
    GF_EXIT_NOT_DONE = 2, /* nothing was compared; the error says why */
} gf_exit;

typedef struct gf_flag {
    const char *name;
    const char
        *value; /* what help calls its value, with "..." if it may be repeated; NULL for a switch */
    const char *help;
    char letter;
} gf_flag;

/* Flags that mean the same in every command. */
typedef enum gf_shared_flags {
    GF_TAKES_REGION = 1,
    GF_TAKES_SET = 2,
    GF_TAKES_INPUT = 4,
    GF_TAKES_COSTS = 8,
    GF_TAKES_CHARGEN = 16,
    GF_TAKES_PALETTE = 32,
    GF_TAKES_ALL = 63,
} gf_shared_flags;

/* Where the overview lists a command. */
typedef enum gf_command_group {
    GF_GROUP_LOOK,
    GF_GROUP_COMPARE,
    GF_GROUP_GOLDENS,
    GF_GROUP_EMULATOR,
    GF_GROUP_START,
    GF_GROUP_COUNT,
} gf_command_group;

enum { GF_MAX_ARGUMENTS = 256, GF_MAX_FLAGS = 40 };

typedef struct gf_args {
    const char *program_path; /* argv[0] */
    const char *program;      /* its last part, for messages */
    int argc;                 /* the arguments as typed, from the command's name on */
    char *const *argv;
    const gf_model *const *models;
    gf_game **game; /* the C program that the command has opened, if any */
    const struct gf_command *command;
    int operand_count;
    const char *operands[GF_MAX_ARGUMENTS];
    int flag_count;
    struct {
        const char *name, *value;
    } flags[GF_MAX_ARGUMENTS];
} gf_args;

/* Each file in commands/ defines one, as gf_command_FILE. */
typedef struct gf_command {
    const char *name;
    gf_command_group group;
    const char *summary;
    const char *usage; /* after the command's name */
    const char *description;
    const char *const *examples; /* each after the command's name; ends with NULL */
    const gf_flag *flags;        /* ends with an unnamed one */
    unsigned shared_flags;
    int min_operands, max_operands;
    const char *refusal; /* if set, a line that starts so repeats the error on standard output */
    /* Optional: comes first, and even if the arguments are wrong. What it reads is not an input. */
    bool (*prepare)(const gf_args *args, gf_error *error);
    gf_exit (*run)(const gf_args *args, gf_error *error);
} gf_command;

typedef struct gf_flag_list {
    int count;
    const gf_flag *flags[GF_MAX_FLAGS];
} gf_flag_list;

/* Its own, then the shared ones, then --help. */
gf_flag_list gf_command_flags(const gf_command *command);

/* Parses argv, which starts at the command's name, and runs `run`. It handles --help, prints the
 * error of a run that was not done, and checks that standard output was written. While `run` works,
 * its model is watched and its inputs are kept from being written. */
gf_exit gf_command_run(const gf_command *command, gf_exit (*run)(const gf_args *, gf_error *),
                       const char *program_path, int argc, char **argv,
                       const gf_model *const *models);

/* A flag's value (the last, if it may be repeated), "" for a switch, or NULL if it was not given.
 */
const char *gf_arg(const gf_args *args, const char *name);
/* Leaves `value` as it is if the flag was not given. */
bool gf_arg_number(const gf_args *args, const char *name, uint64_t min, uint64_t max,
                   uint64_t *value, gf_error *error);
/* False, with an error that says so, if the flag was not given. */
bool gf_arg_required(const gf_args *args, const char *name, gf_error *error);

#endif
