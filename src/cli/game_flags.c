#include "cli/game_flags.h"

#include "base/limits.h"
#include "run/setup.h"
#include "runtime/entry.h"

#include <string.h>

static const char *const *list_values(const gf_args *args, const char *name, const char **values) {
    size_t count = 0;
    for (int i = 0; i < args->flag_count; i++) {
        if (strcmp(args->flags[i].name, name) == 0) {
            values[count++] = args->flags[i].value;
        }
    }
    values[count] = NULL;
    return values;
}

void gf_game_args_read(gf_game_args *game, const gf_args *args) {
    const gf_game_desc *own = args->models[0] != NULL ? args->models[0]->program : NULL;
    if (!gf_names_game(args->operands[0])) {
        gf_error unused;
        const gf_model *model = gf_model_find(args->models, args->operands[0], &unused);
        game->desc = model != NULL && model->program != NULL ? *model->program : (gf_game_desc){0};
        return;
    }
    game->desc = (gf_game_desc){.source = args->operands[0],
                                .translator = own != NULL ? own->translator : NULL,
                                .compiler = gf_arg(args, "compiler"),
                                .with = list_values(args, "with", game->with),
                                .includes = list_values(args, "include", game->includes),
                                .definitions = list_values(args, "define", game->definitions),
                                .allow_overruns = gf_arg(args, "allow-overruns") != NULL};
}

const gf_model *gf_args_game(const gf_args *args, gf_error *error) {
    if (*args->game != NULL) {
        return gf_game_model(*args->game);
    }
    gf_game_args given;
    gf_game_args_read(&given, args);
    gf_game *game = gf_game_open(&given.desc, error);
    if (game == NULL) {
        return NULL;
    }
    for (const char *const *warning = game->image->warnings; *warning != NULL; warning++) {
        fprintf(stderr, "%s %s: warning: %s\n", args->program, args->command->name, *warning);
    }
    *args->game = game;
    return gf_game_model(game);
}

bool gf_args_lack_game_flags(const gf_args *args, gf_error *error) {
    static const char *const names[] = {"compiler", "with", "include", "define", "allow-overruns"};
    for (size_t i = 0; i < GF_COUNT(names); i++) {
        if (gf_arg(args, names[i]) != NULL) {
            return gf_error_set(
                error, "--%s is only for a MODEL that is a C program, such as game.c", names[i]);
        }
    }
    return true;
}
