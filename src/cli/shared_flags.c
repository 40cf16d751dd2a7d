#include "cli/shared_flags.h"

#include "base/error.h"
#include "capture/palette.h"
#include "run/setup_files.h"

#include <goldframe/c64.h>

#include <string.h>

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
        return gf_setup_load_costs(setup, value, error);
    }
    return strcmp(name, "chargen") != 0 || gf_setup_load_chargen(setup, value, error);
}

gf_setup *gf_args_setup(const gf_args *args, gf_error *error) {
    const gf_model *model = gf_model_find(args->models, args->operands[0], error);
    gf_setup *setup = model != NULL ? gf_setup_new(model, error) : NULL;
    bool applied = setup != NULL;
    for (int i = 0; applied && i < args->flag_count; i++) {
        applied = apply_flag(setup, args->flags[i].name, args->flags[i].value, error);
    }
    if (!applied || !gf_setup_load_save(setup, error)) {
        gf_setup_release(setup);
        return NULL;
    }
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
