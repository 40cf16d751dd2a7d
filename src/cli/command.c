#include "cli/command.h"

#include "base/limits.h"
#include "base/text.h"
#include "platform/files.h"
#include "platform/inputs.h"
#include "run/watch.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { OPERAND = 1, FIRST_LONG_FLAG = 256 };

/* In the order of gf_shared_flags. */
static const gf_flag shared_flags[] = {
    {"region", "NAME", "pal (default) or ntsc; C64 also ntsc-old, pal-6569, ntsc-8562, pal-n", 0},
    {"set", "KEY=VALUE...", "set one of the model's options; repeatable", 0},
    {"input", "SCRIPT", "the buttons and keys held on each tick", 0},
    {"costs", "FILE...", "cycle costs to use in place of the built-in ones", 0},
    {"chargen", "FILE", "a C64 character ROM to use in place of the built-in font", 0},
    {"palette", "NAME|FILE.vpl", "the C64's colours; 'list' names the built-in ones", 0},
};
/* Of every command that takes a MODEL or a GAME.c. */
static const gf_flag game_flags[] = {
    {"compiler", "NAME", "the compiler of a C program: oscar64 (default) or cc65", 0},
    {"include", "DIR...", "look there for its headers; repeatable", 'I'},
    {"define", "NAME[=VALUE]...", "define a macro for it; repeatable", 'D'},
    {"with", "FILE.c...", "another of its files, or stand-ins for its functions; repeatable", 0},
    {"allow-overruns", NULL, "let it store outside an array, with a warning", 0},
};
static const gf_flag help_flag = {"help", NULL, "show this help", 'h'};

gf_flag_list gf_command_flags(const gf_command *command) {
    gf_flag_list list = {0};
    for (const gf_flag *flag = command->flags; flag && flag->name; flag++) {
        list.flags[list.count++] = flag;
    }
    for (size_t i = 0; i < GF_COUNT(shared_flags); i++) {
        if (command->shared_flags >> i & 1) {
            list.flags[list.count++] = &shared_flags[i];
        }
    }
    const bool takes_game =
        strstr(command->usage, "MODEL") != NULL || strstr(command->usage, "GAME.c") != NULL;
    for (size_t i = 0; takes_game && i < GF_COUNT(game_flags); i++) {
        list.flags[list.count++] = &game_flags[i];
    }
    list.flags[list.count++] = &help_flag;
    return list;
}

/* The model that may go unnamed: that of a program with no other, in a command that needs one. */
static const gf_model *only_model(const gf_args *args) {
    const bool needs_model = strncmp(args->command->usage, "MODEL", strlen("MODEL")) == 0;
    return needs_model && args->models[0] != NULL && args->models[1] == NULL ? args->models[0]
                                                                             : NULL;
}

/* Examples name built-in models, which a user's own program does not have, or a game.c. */
static void print_example(const gf_args *args, const char *example) {
    gf_text rest = gf_text_of(example);
    gf_text name;
    const bool names_model =
        gf_text_next_word(&rest, "", &name) && strstr(args->command->usage, "MODEL") != NULL;
    const gf_model *const *model = args->models;
    while (*model != NULL && !gf_text_is(name, (*model)->name)) {
        model++;
    }
    printf("  %s %s%s", args->program, args->command->name, example[0] != '\0' ? " " : "");
    const bool has_own =
        args->models[0] != NULL && (only_model(args) || !gf_text_is(name, "game.c"));
    if (names_model && *model == NULL && has_own) {
        printf("%s%s\n", args->models[0]->name, example + name.length);
    } else {
        printf("%s\n", example);
    }
}

static void print_help(const gf_args *args) {
    const gf_command *command = args->command;
    printf("Usage: %s %s %s\n\n%s\n\nOptions:\n", args->program, command->name, command->usage,
           command->description);
    const gf_flag_list list = gf_command_flags(command);
    for (int i = 0; i < list.count; i++) {
        const gf_flag *flag = list.flags[i];
        const char letter[] = {'-', flag->letter, ',', ' ', '\0'};
        char left[64];
        snprintf(left, sizeof left, "%s--%s %s", flag->letter ? letter : "", flag->name,
                 flag->value ? flag->value : "");
        printf("  %-24s %s\n", left, flag->help);
    }
    if (only_model(args) != NULL) {
        printf("\nMODEL is %s, and may be left out.\n", only_model(args)->name);
    }
    printf("\nExamples:\n");
    for (const char *const *example = command->examples; *example != NULL; example++) {
        print_example(args, *example);
    }
}

static const gf_flag *find_flag(const gf_flag_list *list, int code) {
    for (int i = 0; i < list->count; i++) {
        if (code == FIRST_LONG_FLAG + i || (code != 0 && code == list->flags[i]->letter)) {
            return list->flags[i];
        }
    }
    return NULL;
}

/* getopt_long takes any unambiguous prefix, which a later flag could turn into something else. */
static bool is_spelled_out(const char *typed, const gf_flag *flag) {
    return strncmp(typed, "--", 2) != 0 || strcspn(typed + 2, "=") == strlen(flag->name);
}

static bool is_repeatable(const gf_flag *flag) {
    return flag->value != NULL && strstr(flag->value, "...") != NULL;
}

/* Of two values only one could count, and an empty one is most often an unset shell variable. */
static bool add_flag(gf_args *args, const gf_flag *flag, const char *value, gf_error *error) {
    const char *earlier = gf_arg(args, flag->name);
    if (earlier != NULL && !is_repeatable(flag)) {
        return strcmp(earlier, value) == 0 ||
               gf_error_set(error, "--%s is given twice, as '%s' and as '%s'; give it once",
                            flag->name, earlier, value);
    }
    if (flag->value != NULL && value[0] == '\0') {
        return gf_error_set(error, "--%s needs a value, and has an empty one", flag->name);
    }
    args->flags[args->flag_count].name = flag->name;
    args->flags[args->flag_count++].value = value;
    return true;
}

/* Goes on past a mistake, so that `prepare` has every flag that can be made out. */
static bool parse(gf_args *args, int argc, char **argv, gf_error *error) {
    const gf_flag_list list = gf_command_flags(args->command);
    struct option options[GF_MAX_FLAGS + 1] = {{0}};
    char letters[2 * GF_MAX_FLAGS + 3] = "-:"; /* operands in place; ':' for a missing value */
    for (int i = 0, used = 2; i < list.count; i++) {
        const gf_flag *flag = list.flags[i];
        options[i] = (struct option){flag->name, flag->value != NULL, NULL, FIRST_LONG_FLAG + i};
        if (flag->letter != 0) {
            letters[used++] = flag->letter;
        }
        if (flag->letter != 0 && flag->value != NULL) {
            letters[used++] = ':';
        }
    }
    bool parsed = true;
    gf_error later;
    opterr = 0;
    optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, letters, options, NULL)) != -1;
         at = optind) {
        const gf_flag *flag = find_flag(&list, code);
        gf_error *mistake = parsed ? error : &later;
        if (code == OPERAND) {
            args->operands[args->operand_count++] = optarg;
        } else if (code == ':') {
            parsed = gf_error_set(mistake, "%s needs a value", argv[at]);
        } else if (flag == NULL || !is_spelled_out(argv[at], flag) ||
                   args->flag_count == GF_MAX_ARGUMENTS) {
            parsed = gf_error_set(mistake, "unknown option '%s'; '%s %s --help' lists them",
                                  argv[at], args->program, args->command->name);
        } else {
            parsed &= add_flag(args, flag, flag->value != NULL ? optarg : "", mistake);
        }
    }
    while (optind < argc) {
        args->operands[args->operand_count++] = argv[optind++];
    }
    return parsed;
}

/* Where there is room for one more operand, a first one that is not the model's name is a file. */
static void supply_only_model(gf_args *args) {
    const gf_model *model = only_model(args);
    if (model == NULL || args->operand_count >= args->command->max_operands ||
        (args->operand_count > 0 && (gf_text_is(gf_text_of(args->operands[0]), model->name) ||
                                     gf_names_game(args->operands[0])))) {
        return;
    }
    memmove(args->operands + 1, args->operands,
            (size_t)args->operand_count++ * sizeof args->operands[0]);
    args->operands[0] = model->name;
}

static bool check_operands(const gf_args *args, gf_error *error) {
    const gf_command *command = args->command;
    if (args->operand_count > command->max_operands) {
        return gf_error_set(error, "unexpected '%s'; usage: %s %s %s",
                            args->operands[command->max_operands], args->program, command->name,
                            command->usage);
    }
    return args->operand_count >= command->min_operands ||
           gf_error_set(error, "missing arguments; usage: %s %s %s", args->program, command->name,
                        command->usage);
}

static gf_exit run_guarded(const gf_args *args, gf_exit (*run)(const gf_args *, gf_error *),
                           gf_error *error) {
    if (!gf_watch_start(args->program, args->command->name, GF_EXIT_NOT_DONE, error)) {
        return GF_EXIT_NOT_DONE;
    }
    gf_inputs_remember();
    const gf_exit status = run(args, error);
    gf_inputs_forget();
    gf_watch_stop();
    return status;
}

static gf_exit parse_and_run(gf_args *args, char **argv,
                             gf_exit (*run)(const gf_args *, gf_error *), gf_error *error) {
    const gf_command *command = args->command;
    if (args->argc > GF_MAX_ARGUMENTS) {
        gf_error_set(error, "more than %d arguments", GF_MAX_ARGUMENTS);
        return GF_EXIT_NOT_DONE;
    }
    const bool parsed = parse(args, args->argc, argv, error);
    if (parsed && gf_arg(args, "help") != NULL) {
        print_help(args);
        return GF_EXIT_DONE;
    }
    gf_error later;
    const bool prepared =
        command->prepare == NULL || command->prepare(args, parsed ? error : &later);
    supply_only_model(args);
    return parsed && prepared && check_operands(args, error) ? run_guarded(args, run, error)
                                                             : GF_EXIT_NOT_DONE;
}

gf_exit gf_command_run(const gf_command *command, gf_exit (*run)(const gf_args *, gf_error *),
                       const char *program_path, int argc, char **argv,
                       const gf_model *const *models) {
    gf_game *game = NULL;
    gf_args args = {.game = &game,
                    .program_path = program_path,
                    .program = gf_path_name(program_path),
                    .argc = argc,
                    .argv = argv,
                    .models = models,
                    .command = command};
    gf_error error = {""};
    gf_exit status = parse_and_run(&args, argv, run, &error);
    gf_game_close(game);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != GF_EXIT_NOT_DONE) {
        gf_error_set(&error, "cannot write to standard output: %s", strerror(errno));
        status = GF_EXIT_NOT_DONE;
    }
    if (status == GF_EXIT_NOT_DONE) {
        fprintf(stderr, "%s %s: %s\n", args.program, command->name, error.message);
        if (command->refusal != NULL) {
            printf("%s %s\n", command->refusal, error.message);
        }
    }
    return status;
}

const char *gf_arg(const gf_args *args, const char *name) {
    for (int i = args->flag_count - 1; i >= 0; i--) {
        if (strcmp(args->flags[i].name, name) == 0) {
            return args->flags[i].value;
        }
    }
    return NULL;
}

bool gf_arg_number(const gf_args *args, const char *name, uint64_t min, uint64_t max,
                   uint64_t *value, gf_error *error) {
    const char *text = gf_arg(args, name);
    return text == NULL || (gf_text_number(gf_text_of(text), max, value) && *value >= min) ||
           gf_error_set(error, "--%s: '%s' is not a whole number from %" PRIu64 " to %" PRIu64,
                        name, text, min, max);
}

bool gf_arg_required(const gf_args *args, const char *name, gf_error *error) {
    return gf_arg(args, name) != NULL ||
           gf_error_set(error, "--%s is required; usage: %s %s %s", name, args->program,
                        args->command->name, args->command->usage);
}
