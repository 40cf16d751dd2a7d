#include "goldens/suite.h"

#include "compare/golden.h"
#include "estimates/spread_report.h"
#include "goldens/fixture.h"
#include "goldens/tree.h"
#include "platform/folders.h"
#include "run/watch.h"
#include "runtime/entry.h"

#include <stdlib.h>
#include <string.h>

typedef struct walk {
    const gf_suite *suite;
    bool rehearsal; /* only checks the manifests */
    size_t selected;
    gf_still *still;
    gf_run *run, *witness; /* of this fixture and region */
    gf_spread *spread;
    gf_fixture_folder folder;
    gf_buffer names; /* a gf_case_name for each case of this folder */
} walk;

static void report(const walk *w, const char *name, gf_case_result *result) {
    w->suite->report(w->suite->context, w->folder.path, name, result);
    gf_buffer_free(&result->details);
}

static void note_doubts(const gf_still *still, bool fail, gf_case_result *result) {
    const gf_region *region = still->setup->config.region;
    gf_doubt_group groups[GF_MAX_DOUBT_GROUPS];
    const int count = gf_raster_doubts(&still->raster, (int)region->lines, region->views, groups);
    for (int i = 0; i < count; i++) {
        gf_doubt_group_print(&groups[i], &result->details);
    }
    const gf_doubt *doubt = gf_case_doubt(still);
    if (count == 0 && doubt != NULL) {
        gf_buffer_printf(&result->details,
                         "warning: the real build may differ since %s in frame %u\n", doubt->what,
                         doubt->frame);
    }
    if (doubt != NULL && fail && result->outcome == GF_CASE_MATCHES) {
        result->outcome = GF_CASE_DOUBTFUL;
        gf_error_set(&result->summary, "it matches, but the picture is in doubt; to keep it "
                                       "anyway, add 'allow doubts' to the fixture");
    }
}

static void note_warnings(const gf_game *game, gf_case_result *result) {
    for (const char *const *warning = game->image->warnings; *warning != NULL; warning++) {
        gf_buffer_printf(&result->details, "warning: %s\n", *warning);
    }
}

static void note_spread(const gf_spread *spread, bool fails, gf_case_result *result) {
    gf_spread_write_warning(spread, &result->details);
    if (result->outcome == GF_CASE_DIFFERS && !gf_spread_is_empty(spread)) {
        gf_buffer_puts(&result->details,
                       "Any edit that changes the game's cycles can change those places too. If "
                       "nothing else differs, accept the new golden.\n");
    }
    if (fails && !gf_spread_is_empty(spread) && result->outcome == GF_CASE_MATCHES) {
        result->outcome = GF_CASE_DOUBTFUL;
        gf_error_set(
            &result->summary,
            "it matches, but depends on estimated costs; to keep it anyway, add 'allow doubts' to the fixture");
    }
}

static void run_case(const walk *w, const gf_fixture *fixture, gf_moment moment, const char *stem,
                     gf_case_result *result) {
    if (!gf_still_take(w->still, w->run, moment, true, NULL, &result->summary) ||
        !gf_spread_find_from(w->spread, w->still, w->run, &result->summary)) {
        result->outcome = GF_CASE_BROKEN;
        return;
    }
    if (w->suite->action == GF_SUITE_TEST) {
        gf_case_test(w->still, w->witness, stem, !gf_in_ci(), result);
    } else {
        gf_case_replace(w->still, w->witness, stem, result);
    }
    note_doubts(w->still, !fixture->allows_doubts, result);
    note_spread(w->spread, !fixture->allows_doubts, result);
}

static bool is_selected(const char *wanted, gf_text name) {
    return wanted == NULL || gf_text_is(name, wanted);
}

static bool run_region(walk *w, const gf_fixture *fixture, gf_setup *setup, gf_error *error) {
    const gf_region *region = setup->config.region;
    const bool selected = is_selected(w->suite->only, gf_text_of(fixture->name)) &&
                          is_selected(w->suite->region, gf_text_of(region->name));
    w->run = gf_run_power_on(setup, error);
    w->witness = gf_run_power_on(setup, error);
    w->spread = gf_case_spread_new(setup, error);
    bool ran = w->run != NULL && w->witness != NULL && w->spread != NULL;
    gf_error place;
    gf_error_set(&place, "%s: fixture %s on %s", w->folder.manifest_path.text, fixture->name,
                 region->name);
    gf_watch_place(place.message);
    for (size_t i = 0; ran && i < fixture->moment_count; i++) {
        const gf_case_name name = gf_case_name_of(fixture, region, fixture->moments[i]);
        gf_buffer_append(&w->names, &name, sizeof name);
        w->selected += selected;
        gf_path stem;
        ran = gf_path_format(&stem, error, "%s/%s", w->folder.path, name.text);
        if (ran && selected && !w->rehearsal) {
            gf_case_result result = {0};
            run_case(w, fixture, fixture->moments[i], stem.text, &result);
            if (i == 0 && setup->model->game != NULL) {
                note_warnings(setup->model->game, &result);
            }
            report(w, name.text, &result);
        }
    }
    gf_watch_place("");
    gf_run_free(w->run);
    gf_run_free(w->witness);
    gf_spread_free(w->spread);
    return ran;
}

static bool run_fixture(walk *w, const gf_fixture *fixture, gf_error *error) {
    bool ran = true;
    for (unsigned region = 0; ran && region < gf_fixture_regions(fixture); region++) {
        gf_setup *setup = gf_fixture_setup(&w->folder, fixture, region, w->suite->models, error);
        ran = setup != NULL && run_region(w, fixture, setup, error);
        gf_setup_release(setup);
    }
    return ran;
}

/* By its name, or by its first line if it has been renamed. Folders without a manifest may hold the
 * freely named goldens of unit tests. */
static bool is_golden(const walk *w, const char *name) {
    const char *ending = gf_path_extension(name);
    const bool is_text = strcmp(ending, ".txt") == 0;
    if ((!is_text && strcmp(ending, ".png") != 0) || strstr(name, ".candidate.") != NULL ||
        strstr(name, ".diff.") != NULL) {
        return false;
    }
    if (strstr(name, ".tick-") != NULL || strstr(name, ".frame-") != NULL) {
        return true;
    }
    gf_path path;
    gf_error unused;
    gf_buffer contents = {0};
    const bool golden = is_text && gf_has_manifest(w->folder.path) &&
                        gf_path_format(&path, &unused, "%s/%s", w->folder.path, name) &&
                        gf_file_read(path.text, &contents, &unused) &&
                        gf_golden_detect(contents.bytes, contents.size);
    gf_buffer_free(&contents);
    return golden;
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const gf_case_name *)left)->text, ((const gf_case_name *)right)->text);
}

static bool has_case(const walk *w, const char *file) {
    gf_case_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)(gf_path_extension(file) - file), file);
    return w->names.size > 0 && bsearch(&name, w->names.bytes, w->names.size / sizeof name,
                                        sizeof name, by_name) != NULL;
}

static bool report_orphans(walk *w, gf_error *error) {
    gf_listing files;
    if (!gf_folder_list(w->folder.path, &files, error)) {
        return false;
    }
    if (w->names.size > 0) {
        qsort(w->names.bytes, w->names.size / sizeof(gf_case_name), sizeof(gf_case_name), by_name);
    }
    for (size_t i = 0; i < files.count; i++) {
        if (!has_case(w, files.names[i]) && is_golden(w, files.names[i])) {
            gf_case_result result = {.outcome = GF_CASE_ORPHANED};
            gf_error_set(&result.summary,
                         "no fixture names it; delete it, or add it to " GF_MANIFEST_FILE);
            report(w, files.names[i], &result);
        }
    }
    gf_listing_free(&files);
    return true;
}

/* Goes by the files alone, so that it also takes the candidates of unit tests. */
static bool accept_folder(walk *w, const char *path, gf_error *error) {
    gf_listing files;
    bool ran = gf_folder_list(path, &files, error);
    w->folder.path = path;
    for (size_t i = 0; ran && i < files.count; i++) {
        char *name = files.names[i];
        char *ending = strstr(name, ".candidate.");
        gf_text fixture;
        gf_text region;
        gf_text rest = gf_text_of(name);
        gf_text_split(rest, ".", &fixture, &rest);
        gf_text_split(rest, ".", &region, &rest);
        const bool selected =
            is_selected(w->suite->only, fixture) && is_selected(w->suite->region, region);
        w->selected += selected;
        if (ending == NULL || !selected) {
            continue;
        }
        *ending = '\0';
        gf_path stem;
        gf_case_result result = {0};
        ran = gf_path_format(&stem, error, "%s/%s", path, name);
        if (ran && gf_case_accept(stem.text, &result)) {
            report(w, name, &result);
        }
    }
    gf_listing_free(&files);
    return ran;
}

static bool run_manifest(walk *w, const char *path, gf_error *error) {
    bool ran = gf_fixture_folder_open(&w->folder, path, error);
    if (ran && w->folder.manifest.count == 0 && gf_has_manifest(path)) {
        ran = gf_error_set(error, "%s: it has no fixture; add one, or delete it",
                           w->folder.manifest_path.text);
    }
    for (size_t i = 0; ran && i < w->folder.manifest.count; i++) {
        ran = run_fixture(w, &w->folder.manifest.fixtures[i], error);
    }
    ran = ran && (!w->names.failed || gf_error_set(error, "out of memory"));
    if (ran && !w->rehearsal && w->suite->action == GF_SUITE_TEST && w->suite->only == NULL) {
        ran = report_orphans(w, error);
    }
    gf_buffer_free(&w->names);
    gf_fixture_folder_close(&w->folder);
    return ran;
}

/* Under a lock, so that commands which run at once do not take each other's candidates. */
static bool run_folder(void *context, const char *path, gf_error *error) {
    walk *w = context;
    const int lock = gf_folder_lock(path);
    const bool ran = w->suite->action == GF_SUITE_ACCEPT ? accept_folder(w, path, error)
                                                         : run_manifest(w, path, error);
    gf_folder_unlock(lock);
    w->folder.path = NULL;
    return ran;
}

static bool explain_emptiness(const gf_suite *suite, const char *folder, gf_error *error) {
    if (suite->only == NULL && suite->region == NULL) {
        return gf_error_set(error, "%s: no " GF_MANIFEST_FILE " with a fixture is in this folder",
                            folder);
    }
    return gf_error_set(error, "%s: there is no fixture%s%s%s%s", folder, suite->only ? " " : "",
                        suite->only ? suite->only : "", suite->region ? " on " : "",
                        suite->region ? suite->region : "");
}

bool gf_suite_run(const gf_suite *suite, const char *folder, gf_error *error) {
    gf_path path;
    const size_t length = gf_path_trimmed_length(folder);
    walk w = {.suite = suite, .rehearsal = suite->action != GF_SUITE_ACCEPT};
    if (!gf_path_format(&path, error, "%.*s", (int)length, folder) ||
        !gf_tree_visit(path.text, run_folder, &w, error)) {
        return false;
    }
    if (suite->action == GF_SUITE_ACCEPT) {
        return w.selected > 0 || (suite->only == NULL && suite->region == NULL) ||
               explain_emptiness(suite, path.text, error);
    }
    if (w.selected == 0) {
        return explain_emptiness(suite, path.text, error);
    }
    w.rehearsal = false;
    w.still = calloc(1, sizeof *w.still);
    if (w.still == NULL) {
        return gf_error_set(error, "out of memory");
    }
    w.still->with_state = true;
    w.still->state_form = GF_STATE_TO_PIN;
    const bool ran = gf_tree_visit(path.text, run_folder, &w, error);
    gf_report_free(&w.still->state);
    free(w.still);
    return ran;
}
