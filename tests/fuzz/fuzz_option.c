/* Each line is one --set. */
#include "fuzz/fuzz.h"
#include "fuzz/sample_model.h"

#include "run/setup.h"

#include <string.h>

extern const gf_model overlay_model;

static void require_round_trip(const gf_setup *setup) {
    gf_error error;
    gf_setup *again = gf_setup_new(setup->model, &error);
    REQUIRE(again != NULL);
    gf_assignment assignment;
    for (unsigned i = 0; gf_setup_changed_option(setup, i, &assignment); i++) {
        REQUIRE(gf_setup_option(again, assignment.text, &error));
    }
    REQUIRE(again->config.fault == setup->config.fault);
    for (unsigned i = 0; i < setup->config.option_count; i++) {
        REQUIRE(again->config.options[i].number == setup->config.options[i].number);
        REQUIRE(strcmp(again->config.options[i].text, setup->config.options[i].text) == 0);
    }
    gf_setup_release(again);
}

static void set_each_line(const gf_model *model, const uint8_t *bytes, size_t size) {
    gf_error error;
    gf_setup *setup = gf_setup_new(model, &error);
    REQUIRE(setup != NULL);
    gf_lines lines;
    gf_text line;
    for (bool open = gf_lines_open(&lines, bytes, size, &error);
         open && gf_lines_next(&lines, &line);) {
        gf_buffer assignment = {0};
        gf_buffer_append(&assignment, line.start, line.length);
        gf_setup_option(setup, gf_buffer_text(&assignment), &error);
        gf_buffer_free(&assignment);
    }
    require_round_trip(setup);
    gf_setup_release(setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    set_each_line(&sample_model, bytes, size);
    set_each_line(&overlay_model, bytes, size);
    return 0;
}
