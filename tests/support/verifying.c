#include "support/verifying.h"

#include "image/png_write.h"

#include <stdlib.h>
#include <unistd.h>

gf_setup *new_setup(const gf_model *model, const char *region, const char *option) {
    gf_error error;
    gf_setup *setup = gf_setup_new(model, &error);
    ck_assert_msg(setup != NULL && gf_setup_region(setup, region, &error) &&
                      (option == NULL || gf_setup_option(setup, option, &error)),
                  "%s", error.message);
    return setup;
}

const gf_model *built_in_model(const char *name) {
    gf_error error;
    const gf_model *model = gf_model_find(built_in_models, name, &error);
    ck_assert_ptr_nonnull(model);
    return model;
}

gf_still *new_still(gf_setup *setup, gf_moment_kind kind, uint64_t number) {
    gf_error error;
    gf_still *still = calloc(1, sizeof *still);
    ck_assert_msg(gf_still_of(still, setup, (gf_moment){kind, number}, true, &error), "%s",
                  error.message);
    return still;
}

gf_picture picture_of(const gf_still *still) {
    gf_error error;
    gf_picture picture;
    ck_assert(gf_still_picture(still, NULL, &picture, &error));
    return picture;
}

gf_buffer png_of(const gf_picture *picture, const gf_palette *palette) {
    gf_buffer png = {0};
    gf_png_write(picture, palette, &png);
    return png;
}

gf_buffer screenshot_of(const gf_still *still) {
    const gf_config *config = &still->setup->config;
    gf_palette palette;
    config->machine->default_palette(config->region, &palette);
    gf_picture picture = picture_of(still);
    const gf_buffer png = png_of(&picture, &palette);
    gf_picture_free(&picture);
    return png;
}

gf_question about_ticks(gf_setup *setup, uint64_t first, uint64_t last) {
    return (gf_question){.setup = setup,
                         .region_given = true,
                         .range_given = true,
                         .range = {GF_AT_TICK, first, last}};
}

outcome verify_bytes(gf_question question, gf_buffer capture) {
    char path[] = BUILD_DIR "/capture-XXXXXX";
    const int file = mkstemp(path);
    ck_assert(write(file, capture.bytes, capture.size) == (ssize_t)capture.size);
    close(file);
    gf_buffer_free(&capture);
    question.paths = (const char *const[]){path};
    question.path_count = 1;
    unsetenv("C64_CHARGEN");

    outcome result = {.status = 2};
    gf_verdict *verdict = gf_verify(&question, &result.error);
    unlink(path);
    if (verdict != NULL) {
        result.status = !verdict->match;
        result.finding = verdict->attempt.finding;
        result.window = gf_screenshot_in_file(&verdict->capture.shot, verdict->capture.shot.place);
        result.cells = verdict->comparison.cells;
        result.readouts = verdict->comparison.readouts;
        snprintf(result.diagnosis, sizeof result.diagnosis, "%s",
                 verdict->diagnosis_count > 0 ? gf_diagnosis_name(verdict->diagnoses) : "");
        gf_buffer text = {0};
        gf_verdict_write(verdict, &text);
        gf_verdict_write_json(verdict, &text);
        ck_assert(!text.failed);
        gf_error_set(&result.error, "%.100s", gf_buffer_text(&text));
        gf_buffer_free(&text);
    }
    gf_verdict_free(verdict);
    return result;
}
