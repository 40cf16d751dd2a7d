#include "cli/shared_flags.h"

#include "base/error.h"
#include "capture/palette.h"
#include "cli/game_flags.h"
#include "platform/inputs.h"
#include "run/setup_files.h"

#include <goldframe/c64.h>

#include <string.h>

static bool load_costs(gf_setup *setup, const char *path, gf_error *error) {
    const bool loaded = gf_setup_load_costs(setup, path, error);
    if (loaded && setup->outdated_costs[0] != '\0') {
        fprintf(stderr,
                "warning: %s: these functions have changed or gone since it was "
                "written, so their costs are estimates again: %s\n",
                path, setup->outdated_costs);
    }
    return loaded;
}

static bool apply_flag(gf_setup *setup, const char *name, const char *value, gf_error *error) {
    if (strcmp(name, "region") == 0) {
        return gf_setup_region(setup, value, error);
    }
    if (strcmp(name, "set") == 0) {
        return gf_setup_option(setup, value, error);
    }
    if (strcmp(name, "input") == 0) {
        return gf_setup_load_input(setup, value, error);
    }
    if (strcmp(name, "costs") == 0) {
        return load_costs(setup, value, error);
    }
    return strcmp(name, "chargen") != 0 || gf_setup_load_chargen(setup, value, error);
}

const gf_model *gf_args_model(const gf_args *args, gf_error *error) {
    if (gf_names_game(args->operands[0])) {
        return gf_args_game(args, error);
    }
    const gf_model *model = gf_args_lack_game_flags(args, error)
                                ? gf_model_find(args->models, args->operands[0], error)
                                : NULL;
    return model != NULL && model->program != NULL ? gf_args_game(args, error) : model;
}

static gf_text key_of(const char *assignment) {
    gf_text key;
    gf_text value;
    gf_text_split(gf_text_of(assignment), "=", &key, &value);
    return gf_text_trim(key);
}

/* Only the last of two values for one option would count. */
static bool is_set_once(const gf_args *args, int index, gf_error *error) {
    const char *assignment = args->flags[index].value;
    char key[sizeof(gf_assignment)];
    snprintf(key, sizeof key, "%.*s", GF_TEXT_ARGS(key_of(assignment)));
    for (int i = 0; i < index; i++) {
        const char *earlier = args->flags[i].value;
        if (strcmp(args->flags[i].name, "set") == 0 && gf_text_is(key_of(earlier), key) &&
            strcmp(earlier, assignment) != 0) {
            return gf_error_set(error, "--set gives %s twice, as '%s' and as '%s'; give it once",
                                key, earlier, assignment);
        }
    }
    return true;
}

gf_setup *gf_args_setup(const gf_args *args, gf_error *error) {
    const gf_model *model = gf_args_model(args, error);
    gf_setup *setup = model != NULL ? gf_setup_new(model, error) : NULL;
    bool applied = setup != NULL;
    for (int i = 0; applied && i < args->flag_count; i++) {
        const char *name = args->flags[i].name;
        applied = (strcmp(name, "set") != 0 || is_set_once(args, i, error)) &&
                  apply_flag(setup, name, args->flags[i].value, error);
    }
    if (!applied || !gf_inputs_spare(gf_setup_save_path(setup), error) ||
        !gf_setup_load_save(setup, error)) {
        gf_setup_release(setup);
        return NULL;
    }
    setup->audit_tick = 1;
    return setup;
}

bool gf_args_palette(const gf_args *args, const gf_config *config, gf_palette *palette,
                     gf_error *error) {
    const char *name = gf_arg(args, "palette");
    if (name == NULL) {
        config->machine->default_palette(config->region, palette);
        return true;
    }
    if (config->machine != &gf_c64) {
        return gf_error_set(error, "--palette gives a C64's 16 colours; the %s has its own",
                            config->machine->title);
    }
    return gf_palette_load(palette, name, error);
}
