#include "goldens/fixture_save.h"
#include "estimates/spread_report.h"

#include "goldens/fixture_case.h"
#include "goldens/fixture_game.h"
#include "platform/folders.h"
#include "runtime/entry.h"

#include <stdlib.h>
#include <string.h>

typedef struct saver {
    gf_fixture_folder folder;
    gf_fixture fixture;
    gf_assignment options[GF_FIXTURE_MAX_OPTIONS];
    gf_case_name input_file, costs_file, save_file;
    gf_game_lines game_lines;
    gf_still still;
} saver;

static bool is_taken(const saver *s, const gf_listing *files) {
    bool taken = gf_manifest_find(&s->folder.manifest, s->fixture.name) != NULL;
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->names[i];
        taken |= gf_text_is((gf_text){file, strcspn(file, ".")}, s->fixture.name);
    }
    return taken;
}

static bool choose_name(saver *s, const char *name, gf_error *error) {
    gf_listing files;
    if (!gf_folder_list(s->folder.path, &files, error)) {
        return false;
    }
    const bool chosen =
        name == NULL ||
        (gf_fixture_name(&s->fixture, gf_text_of(name), error) &&
         (!is_taken(s, &files) ||
          gf_error_set(error, "%s already has a fixture or file named %s", s->folder.path, name)));
    for (unsigned number = 1; name == NULL && (number == 1 || is_taken(s, &files)); number++) {
        snprintf(s->fixture.name, sizeof s->fixture.name, "saved-%u", number);
    }
    gf_listing_free(&files);
    return chosen;
}

/* Writes NAME.ENDING and frees the contents. */
static bool write_part(saver *s, gf_case_name *file, const char *ending, gf_buffer *contents,
                       gf_error *error) {
    snprintf(file->text, sizeof file->text, "%s.%s", s->fixture.name, ending);
    gf_path path;
    const bool written = gf_path_format(&path, error, "%s/%s", s->folder.path, file->text) &&
                         gf_file_write(path.text, contents, error);
    gf_buffer_free(contents);
    return written;
}

static bool describe_options(saver *s, const gf_setup *setup, gf_error *error) {
    gf_fixture *fixture = &s->fixture;
    gf_assignment option;
    for (unsigned i = 0; gf_setup_changed_option(setup, i, &option); i++) {
        if (!gf_manifest_can_hold(option.text, error)) {
            return false;
        }
        s->options[i] = option;
        fixture->options[fixture->option_count++] = gf_text_of(s->options[i].text);
    }
    return true;
}

static bool write_input(saver *s, const gf_input *input, gf_error *error) {
    gf_buffer text = {0};
    gf_input_write(input, &text);
    if (text.size == 0 && !text.failed) {
        return true;
    }
    const bool written = write_part(s, &s->input_file, "input", &text, error);
    s->fixture.input = gf_text_of(s->input_file.text);
    return written;
}

static bool write_costs(saver *s, const gf_setup *setup, gf_error *error) {
    gf_setup *usual = gf_setup_new(setup->model, error);
    /* An estimate that a file repeated would count as measured. */
    gf_costs costs = {.cycles = setup->config.costs,
                      .named = setup->model->game != NULL ? setup->measured : NULL};
    const size_t size = setup->config.cost_count * sizeof *costs.cycles;
    memcpy(costs.basis, setup->costs_basis, sizeof costs.basis);
    bool written = usual != NULL;
    if (written &&
        (memcmp(costs.cycles, usual->config.costs, size) != 0 ||
         (costs.named != NULL && memchr(costs.named, true, setup->config.cost_count) != NULL))) {
        gf_buffer text = {0};
        gf_costs_write(&costs, setup->model, NULL, &text);
        written = write_part(s, &s->costs_file, "costs", &text, error);
        s->fixture.costs = gf_text_of(s->costs_file.text);
    }
    gf_setup_release(usual);
    return written;
}

static bool write_save(saver *s, const gf_setup *setup, gf_error *error) {
    if (!setup->save.attached) {
        return true;
    }
    gf_buffer contents = {0};
    gf_buffer_append(&contents, setup->save.bytes, setup->save.size);
    const bool written = write_part(s, &s->save_file, "save", &contents, error);
    gf_assignment *option = &s->options[s->fixture.option_count];
    snprintf(option->text, sizeof option->text, "%s=%s", setup->model->save_option,
             s->save_file.text);
    s->fixture.options[s->fixture.option_count++] = gf_text_of(option->text);
    return written;
}

static bool find_doubt(const gf_still *still, gf_doubt *doubt, gf_error *error) {
    const gf_doubt *in_picture = gf_case_doubt(still);
    gf_spread *spread = gf_case_spread_new(still->setup, error);
    const bool found = spread != NULL && gf_spread_find(spread, still, error);
    if (found) {
        *doubt = in_picture != NULL ? *in_picture : gf_spread_doubt(spread);
    }
    gf_spread_free(spread);
    return found;
}

/* From the files just written, as `test` will read them. */
static bool write_goldens(saver *s, const gf_model *model, gf_doubt *doubt, gf_error *error) {
    const gf_moment moment = s->fixture.moments[0];
    const gf_game_desc *program = model->game != NULL ? &model->game->recipe.desc : NULL;
    const gf_model unopened = {.name = program && program->name ? program->name : "",
                               .program = program};
    const gf_model *const models[] = {program != NULL ? &unopened : model, NULL};
    gf_setup *setup = gf_fixture_setup(&s->folder, &s->fixture, 0, models, error);
    gf_path stem;
    bool written = setup != NULL && gf_still_of(&s->still, setup, moment, true, error) &&
                   gf_path_format(&stem, error, "%s/%s", s->folder.path,
                                  gf_case_name_of(&s->fixture, setup->config.region, moment).text);
    if (written) {
        gf_case_result result = {0};
        gf_case_replace(&s->still, NULL, stem.text, &result);
        gf_buffer_free(&result.details);
        *error = result.summary;
        written = result.outcome != GF_CASE_BROKEN && find_doubt(&s->still, doubt, error);
        s->fixture.allows_doubts = doubt->what != NULL;
    }
    gf_setup_release(setup);
    return written;
}

/* Parsed again first, so that a manifest at its limit is not made unreadable. */
static bool extend_manifest(saver *s, gf_error *error) {
    gf_buffer text = {0};
    gf_buffer_puts(&text,
                   s->folder.text.size > 0 ? gf_buffer_text(&s->folder.text) : GF_MANIFEST_HEADER);
    gf_fixture_write(&s->fixture, &text);
    gf_manifest longer;
    const bool extended = gf_manifest_parse(&longer, text.bytes, text.size, error) &&
                          gf_file_update(s->folder.manifest_path.text, &text, error);
    gf_manifest_free(&longer);
    gf_buffer_free(&text);
    return extended;
}

/* In a folder of folders, a fixture goes into its model's. */
static bool choose_folder(gf_path *path, const char *folder, const gf_model *model,
                          gf_error *error) {
    gf_listing entries;
    if (!gf_folder_make(folder, error) || !gf_folder_list(folder, &entries, error)) {
        return false;
    }
    bool nested = false;
    for (size_t i = 0; i < entries.count; i++) {
        nested |= gf_path_format(path, error, "%s/%s", folder, entries.names[i]) &&
                  gf_has_manifest(path->text);
    }
    gf_listing_free(&entries);
    return nested && !gf_has_manifest(folder)
               ? gf_path_format(path, error, "%s/%s", folder, model->name) &&
                     gf_folder_make(path->text, error)
               : gf_path_format(path, error, "%s", folder);
}

bool gf_fixture_save(const char *folder, const char *name, const gf_setup *setup,
                     const gf_input *input, gf_moment moment, gf_saved_fixture *saved,
                     gf_error *error) {
    if (moment.kind == GF_AT_CYCLE) {
        return gf_error_set(error, "a fixture pins ticks or frames, not cycles");
    }
    saver *s = calloc(1, sizeof *s);
    if (s == NULL) {
        return gf_error_set(error, "out of memory");
    }
    s->fixture = (gf_fixture){.model = gf_text_of(setup->model->name),
                              .region_count = 1,
                              .regions = {gf_text_of(setup->config.region->name)},
                              .moments = &moment,
                              .moment_count = 1};
    s->still.with_state = true;
    s->still.state_form = GF_STATE_TO_PIN;
    const bool done = describe_options(s, setup, error) &&
                      choose_folder(&saved->folder, folder, setup->model, error) &&
                      gf_fixture_folder_open(&s->folder, saved->folder.text, error) &&
                      (setup->model->game == NULL ||
                       gf_fixture_describe_game(&s->folder, setup->model->game, &s->fixture,
                                                &s->game_lines, error)) &&
                      choose_name(s, name, error) && write_input(s, input, error) &&
                      write_costs(s, setup, error) && write_save(s, setup, error) &&
                      write_goldens(s, setup->model, &saved->doubt, error) &&
                      extend_manifest(s, error);
    memcpy(saved->name, s->fixture.name, sizeof saved->name);
    gf_fixture_folder_close(&s->folder);
    gf_game_lines_free(&s->game_lines);
    gf_report_free(&s->still.state);
    free(s);
    return done;
}
