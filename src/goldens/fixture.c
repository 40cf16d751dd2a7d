#include "goldens/fixture.h"

#include "base/error.h"
#include "goldens/fixture_game.h"
#include "run/setup_files.h"

#include <inttypes.h>
#include <string.h>

bool gf_has_manifest(const char *folder) {
    gf_path path;
    gf_error unused;
    return gf_path_format(&path, &unused, "%s/" GF_MANIFEST_FILE, folder) &&
           gf_file_exists(path.text);
}

const char *gf_goldens_folder(void) {
    if (gf_has_manifest(".")) {
        return ".";
    }
    return !gf_is_folder("goldens") && gf_is_folder("tests/goldens") ? "tests/goldens" : "goldens";
}

bool gf_fixture_folder_open(gf_fixture_folder *folder, const char *path, gf_error *error) {
    *folder = (gf_fixture_folder){.path = path};
    const char *file = folder->manifest_path.text;
    if (!gf_path_format(&folder->manifest_path, error, "%s/" GF_MANIFEST_FILE, path)) {
        return false;
    }
    return !gf_file_exists(file) ||
           (gf_file_read(file, &folder->text, error) &&
            (gf_manifest_parse(&folder->manifest, folder->text.bytes, folder->text.size, error) ||
             gf_error_prefix(error, "%s", file)));
}

void gf_fixture_folder_close(gf_fixture_folder *folder) {
    gf_game_close(folder->game);
    folder->game = NULL;
    gf_manifest_free(&folder->manifest);
    gf_buffer_free(&folder->text);
}

unsigned gf_fixture_regions(const gf_fixture *fixture) {
    return GF_MAX(fixture->region_count, 1U);
}

static bool terminate(gf_path *string, gf_text text, gf_error *error) {
    return gf_path_format(string, error, "%.*s", (int)text.length, text.start);
}

typedef bool loader(gf_setup *setup, const char *path, gf_error *error);

static bool load_beside(gf_setup *setup, const gf_fixture_folder *folder, gf_text name,
                        loader *load, gf_error *error) {
    gf_path string;
    gf_path path;
    return name.length == 0 ||
           (terminate(&string, name, error) &&
            gf_path_beside(&path, folder->manifest_path.text, string.text, error) &&
            load(setup, path.text, error));
}

/* The saved file is only ever read, so that a fixture starts the same each time. */
static bool load_save(gf_setup *setup, const char *path, gf_error *error) {
    gf_path assignment;
    return (gf_file_exists(path) || gf_error_set(error, "%s: there is no such file", path)) &&
           gf_path_format(&assignment, error, "%s=%s", setup->model->save_option, path) &&
           gf_setup_option(setup, assignment.text, error) && gf_setup_load_save(setup, error);
}

static bool apply(gf_setup *setup, const gf_fixture_folder *folder, const gf_fixture *fixture,
                  unsigned region, gf_error *error) {
    gf_path string;
    for (unsigned i = 0; i < fixture->option_count; i++) {
        if (!terminate(&string, fixture->options[i], error) ||
            !gf_setup_option(setup, string.text, error)) {
            return false;
        }
    }
    return (fixture->region_count == 0 || (terminate(&string, fixture->regions[region], error) &&
                                           gf_setup_region(setup, string.text, error))) &&
           load_beside(setup, folder, fixture->input, gf_setup_load_input, error) &&
           load_beside(setup, folder, fixture->costs, gf_setup_load_costs, error) &&
           load_beside(setup, folder, gf_text_of(gf_setup_save_path(setup)), load_save, error);
}

gf_setup *gf_fixture_setup(gf_fixture_folder *folder, const gf_fixture *fixture, unsigned region,
                           const gf_model *const *models, gf_error *error) {
    const gf_model *model = gf_fixture_model(folder, fixture, models, error);
    gf_setup *setup = model != NULL ? gf_setup_new(model, error) : NULL;
    if (setup == NULL || !apply(setup, folder, fixture, region, error)) {
        gf_setup_release(setup);
        gf_error_prefix(error, "%s: line %u: fixture %s", folder->manifest_path.text, fixture->line,
                        fixture->name);
        return NULL;
    }
    setup->audit_tick = 1;
    return setup;
}

gf_case_name gf_case_name_of(const gf_fixture *fixture, const gf_region *region, gf_moment moment) {
    gf_case_name name;
    snprintf(name.text, sizeof name.text, "%s.%s.%s-%05" PRIu64, fixture->name, region->name,
             gf_moment_word(moment.kind), moment.number);
    return name;
}
