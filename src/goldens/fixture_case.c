#include "goldens/fixture_case.h"

#include "base/error.h"
#include "compare/golden.h"
#include "goldens/fixture_compare.h"
#include "image/png_write.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "run/repeat.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT, PICTURE, KINDS };
static const char *const endings[KINDS] = {"txt", "png"};

typedef struct golden_file {
    gf_path golden, candidate;
    gf_outcome outcome;
} golden_file;

typedef struct case_files {
    int count;
    golden_file kinds[KINDS];
    gf_path diff;
} case_files;

typedef enum policy { CANDIDATES_ONLY, CREATE_MISSING, REPLACE } policy;

bool gf_in_ci(void) {
    const char *value = getenv("CI");
    return value != NULL && value[0] != '\0';
}

const gf_doubt *gf_case_doubt(const gf_still *still) {
    const gf_region *region = still->setup->config.region;
    const gf_doubt *drawn = gf_raster_doubt(&still->raster, (int)region->lines, region->views);
    /* A lasting doubt may have come after the beam drew the picture, and changed only the text. */
    const bool is_lasting = still->doubt.lasting && still->setup->model->game != NULL;
    return drawn == NULL && is_lasting ? &still->doubt : drawn;
}

gf_spread *gf_case_spread_new(const gf_setup *setup, gf_error *error) {
    return gf_spread_new(setup, GF_OF_CELLS | GF_OF_REGISTERS | GF_OF_STATE | GF_OF_PIXELS,
                         GF_FIND_ANY, error);
}

static bool name_files(case_files *files, const char *stem, int count, gf_error *error) {
    *files = (case_files){.count = count};
    for (int kind = 0; kind < count; kind++) {
        golden_file *file = &files->kinds[kind];
        if (!gf_path_format(&file->golden, error, "%s.%s", stem, endings[kind]) ||
            !gf_path_format(&file->candidate, error, "%s.candidate.%s", stem, endings[kind])) {
            return false;
        }
    }
    return gf_path_format(&files->diff, error, "%s.diff.png", stem);
}

static bool write_still(const gf_still *still, int kind, const char *path, gf_error *error) {
    gf_buffer contents = {0};
    gf_picture picture = {0};
    if (kind == TEXT) {
        gf_golden_write_still(still, &contents);
    } else if (gf_still_picture(still, NULL, &picture, error)) {
        gf_palette palette;
        still->setup->config.machine->default_palette(still->setup->config.region, &palette);
        gf_png_write(&picture, &palette, &contents);
    } else {
        return false;
    }
    const bool written = gf_file_write(path, &contents, error);
    gf_picture_free(&picture);
    gf_buffer_free(&contents);
    return written;
}

static gf_outcome compare(const gf_still *still, int kind, const case_files *files,
                          gf_buffer *details, gf_error *error) {
    const char *path = files->kinds[kind].golden.text;
    if (!gf_file_exists(path)) {
        return GF_CASE_MISSING;
    }
    gf_buffer golden = {0};
    if (!gf_file_read(path, &golden, error)) {
        return GF_CASE_BROKEN;
    }
    const gf_outcome outcome =
        kind == TEXT ? gf_compare_text_golden(still, &golden, details, error)
                     : gf_compare_picture_golden(still, &golden, files->diff.text, details, error);
    if (outcome == GF_CASE_BROKEN) {
        gf_error_prefix(error, "%s", path);
    }
    gf_buffer_free(&golden);
    return outcome;
}

/* Which of the files have this outcome, in words; NULL if none has. */
static const char *those_with(const case_files *files, gf_outcome outcome) {
    const bool text = files->kinds[TEXT].outcome == outcome;
    const bool picture = files->count > PICTURE && files->kinds[PICTURE].outcome == outcome;
    return text && picture ? "text and picture" : text ? "text" : picture ? "picture" : NULL;
}

static void judge(const case_files *files, policy rule, gf_case_result *result) {
    const char *different = those_with(files, GF_CASE_DIFFERS);
    const char *missing = those_with(files, GF_CASE_MISSING);
    const bool broken = those_with(files, GF_CASE_BROKEN) != NULL;
    if (rule == REPLACE) {
        result->outcome = different || missing || broken ? GF_CASE_ACCEPTED : GF_CASE_UNCHANGED;
        result->summary.message[0] = '\0';
        gf_buffer_free(&result->details);
    } else if (broken) {
        result->outcome = GF_CASE_BROKEN;
    } else if (different != NULL) {
        result->outcome = GF_CASE_DIFFERS;
        gf_error_set(&result->summary, "%s changed%s", different,
                     missing != NULL ? ", and the other golden is missing" : "");
    } else if (missing != NULL) {
        result->outcome = rule == CREATE_MISSING ? GF_CASE_CREATED : GF_CASE_MISSING;
        gf_error_set(&result->summary, "no golden for the %s%s", missing,
                     rule == CREATE_MISSING ? " until now" : "; in CI only a candidate is written");
    }
}

/* An old candidate is removed, so that `accept` cannot take it later. A golden is written as a
 * candidate first, so that a killed run leaves no other kind of file. */
static bool write_files(const gf_still *still, const case_files *files, gf_outcome outcome,
                        gf_error *error) {
    const bool as_golden = outcome == GF_CASE_CREATED || outcome == GF_CASE_ACCEPTED;
    for (int kind = 0; kind < files->count; kind++) {
        const golden_file *file = &files->kinds[kind];
        const char *path = file->candidate.text;
        if (!gf_file_remove(path, error)) {
            return false;
        }
        if (file->outcome != GF_CASE_MATCHES &&
            (!write_still(still, kind, path, error) ||
             (as_golden && !gf_file_move(path, file->golden.text, error)))) {
            return false;
        }
    }
    const bool drew_diff = files->kinds[PICTURE].outcome == GF_CASE_DIFFERS && !as_golden;
    return drew_diff || gf_file_remove(files->diff.text, error);
}

static void run_case(const gf_still *still, gf_run *witness, const char *stem, int count,
                     policy rule, gf_case_result *result) {
    case_files files;
    if (!name_files(&files, stem, count, &result->summary)) {
        result->outcome = GF_CASE_BROKEN;
        return;
    }
    for (int kind = 0; kind < count; kind++) {
        files.kinds[kind].outcome =
            compare(still, kind, &files, &result->details, &result->summary);
    }
    judge(&files, rule, result);
    const bool writes = result->outcome != GF_CASE_MATCHES && result->outcome != GF_CASE_UNCHANGED;
    if ((writes && witness != NULL && !gf_still_repeats(still, witness, &result->summary)) ||
        !write_files(still, &files, result->outcome, &result->summary)) {
        result->outcome = GF_CASE_BROKEN;
    }
}

void gf_case_test(const gf_still *still, gf_run *witness, const char *stem, bool may_create,
                  gf_case_result *result) {
    run_case(still, witness, stem, KINDS, may_create ? CREATE_MISSING : CANDIDATES_ONLY, result);
}

void gf_case_test_text(const gf_still *still, const char *stem, bool may_create,
                       gf_case_result *result) {
    run_case(still, NULL, stem, 1, may_create ? CREATE_MISSING : CANDIDATES_ONLY, result);
}

void gf_case_replace(const gf_still *still, gf_run *witness, const char *stem,
                     gf_case_result *result) {
    run_case(still, witness, stem, KINDS, REPLACE, result);
}

bool gf_case_accept(const char *stem, gf_case_result *result) {
    case_files files;
    bool found = false;
    bool moved = name_files(&files, stem, KINDS, &result->summary);
    for (int kind = 0; moved && kind < KINDS; kind++) {
        const golden_file *file = &files.kinds[kind];
        if (gf_file_exists(file->candidate.text)) {
            found = true;
            moved = gf_file_move(file->candidate.text, file->golden.text, &result->summary);
        }
    }
    moved = moved && (!found || gf_file_remove(files.diff.text, &result->summary));
    result->outcome = moved ? GF_CASE_ACCEPTED : GF_CASE_BROKEN;
    return found || !moved;
}
