#include "goldens/fixture_game.h"

#include "platform/resolve.h"
#include "platform/same_file.h"
#include "runtime/entry.h"

#include <string.h>

static bool holds_paths(gf_recipe_list list) {
    return list == GF_RECIPE_WITH || list == GF_RECIPE_INCLUDES;
}

/* The text, and for a path where it leads from the manifest. */
static bool spell_out(gf_path *value, const gf_fixture_folder *folder, gf_text text, bool is_path,
                      gf_error *error) {
    gf_path written;
    return gf_path_format(is_path ? &written : value, error, "%.*s", (int)text.length,
                          text.start) &&
           (!is_path || gf_path_beside(value, folder->manifest_path.text, written.text, error));
}

static bool add_build(gf_recipe *recipe, const gf_fixture_folder *folder,
                      const gf_fixture_build *build, gf_error *error) {
    if (build->compiler.length > 0) {
        const char *own = recipe->desc.compiler;
        if (own == NULL || !gf_text_is(build->compiler, own)) {
            recipe->desc.compiler_path = NULL;
        }
        recipe->desc.compiler = gf_recipe_keep(recipe, build->compiler);
    }
    recipe->desc.allow_overruns |= build->allows_overruns;
    for (size_t i = 0; i < build->setting_count; i++) {
        const gf_game_setting *setting = &build->settings[i];
        gf_path value;
        if (!spell_out(&value, folder, setting->value, holds_paths(setting->list), error)) {
            return false;
        }
        gf_recipe_add(recipe, setting->list, gf_text_of(value.text));
    }
    return !recipe->failed || gf_error_set(error, "out of memory");
}

static const gf_model *open_game(gf_fixture_folder *folder, const gf_fixture *fixture,
                                 const gf_game_desc *desc, gf_error *error) {
    if (folder->game_of != fixture) {
        gf_recipe recipe = {0};
        gf_recipe_copy(&recipe, desc);
        gf_game_close(folder->game);
        folder->game = add_build(&recipe, folder, &folder->manifest.shared, error) &&
                               add_build(&recipe, folder, &fixture->build, error)
                           ? gf_game_open(&recipe.desc, error)
                           : NULL;
        folder->game_of = folder->game != NULL ? fixture : NULL;
        gf_recipe_free(&recipe);
    }
    return folder->game != NULL ? gf_game_model(folder->game) : NULL;
}

/* A program made by goldframe_add_game knows where the translator is. */
static const char *known_translator(const gf_model *const *models) {
    return models[0] != NULL && models[0]->program != NULL ? models[0]->program->translator : NULL;
}

const gf_model *gf_fixture_model(gf_fixture_folder *folder, const gf_fixture *fixture,
                                 const gf_model *const *models, gf_error *error) {
    gf_path name;
    if (!spell_out(&name, folder, fixture->model, false, error)) {
        return NULL;
    }
    const gf_model *model = gf_model_find(models, name.text, error);
    if (model == NULL && gf_names_game(name.text)) {
        const gf_game_desc desc = {.source = name.text, .translator = known_translator(models)};
        return spell_out(&name, folder, fixture->model, true, error)
                   ? open_game(folder, fixture, &desc, error)
                   : NULL;
    }
    if (model != NULL && model->program != NULL) {
        return open_game(folder, fixture, model->program, error);
    }
    const gf_fixture_build *build = &fixture->build;
    if (model != NULL &&
        (build->compiler.length > 0 || build->allows_overruns || build->setting_count > 0)) {
        gf_error_set(error,
                     "compiler, with, include, define, pin and 'allow overruns' are only for a "
                     "model that is a C program, and %s is not",
                     model->name);
        return NULL;
    }
    return model;
}

static bool is_item(const gf_fixture_folder *folder, const gf_game_setting *setting,
                    const char *item) {
    gf_path value;
    gf_error ignored; /* the fixture's first run reports it */
    return spell_out(&value, folder, setting->value, holds_paths(setting->list), &ignored) &&
           (strcmp(value.text, item) == 0 ||
            (holds_paths(setting->list) && gf_is_same_file(value.text, item)));
}

static bool is_shared(const gf_fixture_folder *folder, gf_recipe_list list, const char *item) {
    const gf_fixture_build *shared = &folder->manifest.shared;
    bool found = false;
    for (size_t i = 0; i < shared->setting_count; i++) {
        found |= shared->settings[i].list == list && is_item(folder, &shared->settings[i], item);
    }
    return found;
}

/* A fixture cannot take a shared setting away, so it would pin another build than the one seen. */
static bool has_all_shared(const gf_fixture_folder *folder, const gf_game_desc *desc,
                           gf_error *error) {
    const gf_fixture_build *shared = &folder->manifest.shared;
    for (size_t i = 0; i < shared->setting_count; i++) {
        const gf_game_setting *setting = &shared->settings[i];
        bool found = setting->list == GF_RECIPE_PINS;
        for (const char *const *item = gf_game_list(desc, setting->list); *item != NULL; item++) {
            found |= is_item(folder, setting, *item);
        }
        if (!found) {
            return gf_error_set(error, "%s gives every fixture '%s %.*s', and this run lacks it",
                                folder->manifest_path.text, gf_game_setting_key(setting->list),
                                GF_TEXT_ARGS(setting->value));
        }
    }
    return true;
}

/* A path becomes relative to the manifest, so that the project can move. */
static bool keep_value(gf_text *kept, gf_game_lines *lines, const gf_fixture_folder *folder,
                       const char *value, bool is_path, gf_error *error) {
    gf_path relative;
    if (is_path && !gf_path_relative(&relative, folder->path, value, error)) {
        return false;
    }
    *kept =
        gf_text_of(gf_recipe_keep(&lines->strings, gf_text_of(is_path ? relative.text : value)));
    return gf_manifest_can_hold(kept->start, error);
}

static bool describe_lists(const gf_fixture_folder *folder, const gf_game_desc *desc,
                           gf_game_lines *lines, gf_error *error) {
    for (gf_recipe_list list = 0; list < GF_RECIPE_LISTS; list++) {
        for (const char *const *item = gf_game_list(desc, list); *item != NULL; item++) {
            gf_game_setting setting = {.list = list};
            if (is_shared(folder, list, *item)) {
                continue;
            }
            if (!keep_value(&setting.value, lines, folder, *item, holds_paths(list), error)) {
                return false;
            }
            gf_buffer_append(&lines->settings, &setting, sizeof setting);
        }
    }
    return !(lines->settings.failed || lines->strings.failed) ||
           gf_error_set(error, "out of memory");
}

bool gf_fixture_describe_game(const gf_fixture_folder *folder, const gf_game *game,
                              gf_fixture *fixture, gf_game_lines *lines, gf_error *error) {
    const gf_game_desc *desc = &game->recipe.desc;
    if (!has_all_shared(folder, desc, error)) {
        return false;
    }
    if (desc->name != NULL) {
        fixture->model = gf_text_of(desc->name);
        return true;
    }
    const bool described = keep_value(&fixture->model, lines, folder, desc->source, true, error) &&
                           describe_lists(folder, desc, lines, error);
    fixture->build = (gf_fixture_build){
        .compiler = gf_text_of(desc->compiler != NULL ? desc->compiler : "oscar64"),
        .allows_overruns = desc->allow_overruns,
        .settings = (const void *)lines->settings.bytes,
        .setting_count = lines->settings.size / sizeof(gf_game_setting)};
    return described;
}

void gf_game_lines_free(gf_game_lines *lines) {
    gf_recipe_free(&lines->strings);
    gf_buffer_free(&lines->settings);
}
