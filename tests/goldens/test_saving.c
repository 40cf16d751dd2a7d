/* Saved fixtures, of a model whose picture depends on all that a fixture must keep. */
#include "goldens/scratch.h"
#include "support/support.h"

#include "goldens/fixture_save.h"
#include "goldens/suite.h"

#include <goldframe/c64.h>

#include <string.h>

enum { OPTION_TRICK = 1, TRICK_LATE_BAD_LINE = 1, TRICK_FAILURE = 2 };

/* A bar in the border, which is in no memory when the tick ends. */
static void tick(gf_system *system, void *state) {
    uint8_t *presses = state;
    uint8_t saved = 0;
    gf_save_read(system, &saved, 1);
    *presses += gf_buttons(system) == GF_FIRE;
    gf_wait_beam(system, 100, 0);
    gf_store(system, GF_C64_BORDER, saved + *presses);
    gf_spend_and_store(system, 0, GF_C64_BORDER, GF_BLACK);
    if (gf_option_number(system, OPTION_TRICK) == TRICK_LATE_BAD_LINE) {
        gf_wait_beam(system, 200, 30);
        gf_store(system, GF_C64_CONTROL_Y, 0x18);
        gf_wait_beam(system, 201, 0);
        gf_store(system, GF_C64_CONTROL_Y, 0x1B);
    } else if (gf_option_number(system, OPTION_TRICK) == TRICK_FAILURE) {
        gf_fail(system, "on purpose");
    }
}

static const gf_model bar_model = {
    .name = "bar",
    .machine = &gf_c64,
    .state_size = 1,
    .tick = tick,
    .cost_names = (const char *const[]){"bar", NULL},
    .costs = "bar 100",
    .options = (const gf_option[]){{.name = "file"},
                                   {.name = "trick", .default_value = "0", .max = 2},
                                   {.name = "title"},
                                   {0}},
    .save_option = "file",
};

typedef struct tally {
    unsigned counts[GF_CASE_OUTCOMES], warnings;
} tally;

static void count(void *context, const char *folder, const char *name,
                  const gf_case_result *result) {
    (void)folder, (void)name;
    tally *total = context;
    total->counts[result->outcome]++;
    total->warnings += strstr(gf_buffer_text(&result->details), "not modelled exactly") != NULL;
}

static tally test_folder(const char *folder) {
    tally total = {0};
    gf_error error = {""};
    const gf_suite suite = {
        .models = (const gf_model *[]){&bar_model, NULL}, .report = count, .context = &total};
    const bool ran = gf_suite_run(&suite, folder, &error);
    ck_assert_msg(ran, "%s", error.message);
    return total;
}

static bool save(const char *folder, const char *name, const char *option,
                 gf_saved_fixture *saved) {
    gf_error error;
    gf_input input = {0};
    gf_setup *setup = gf_setup_new(&bar_model, &error);
    setup->save = (gf_save){.attached = true, .size = 1, .bytes = {2}};
    ck_assert(gf_setup_region(setup, "ntsc", &error) && gf_setup_option(setup, option, &error) &&
              gf_setup_costs(setup, "bar 900", 7, &error) &&
              gf_input_record(&input, 3, (gf_controls){.port2 = GF_FIRE}));
    const bool done =
        gf_fixture_save(folder, name, setup, &input, (gf_moment){GF_AT_TICK, 5}, saved, &error);
    gf_input_free(&input);
    gf_setup_release(setup);
    return done;
}

START_TEST(a_saved_fixture_keeps_its_input_costs_and_saved_file) {
    enter_scratch();
    gf_saved_fixture saved;
    for (int i = 0; i < 4; i++) {
        ck_assert(save("new/goldens", NULL, "title=two words", &saved));
    }
    ck_assert_str_eq(saved.name, "saved-4");
    ck_assert_uint_eq(test_folder("new/goldens").counts[GF_CASE_MATCHES], 4);

    gf_palette palette;
    gf_c64.default_palette(&gf_c64.regions[1], &palette);
    gf_picture picture = read_png(&palette, "new/goldens/saved-4.ntsc.tick-00005.png");
    ck_assert_int_eq(picture.pixels[(110 - 28) * picture.width], 2 + 1);
    gf_picture_free(&picture);

    write_text("new/goldens/saved-1.input", "");
    write_text("new/goldens/saved-2.costs", "bar 1000");
    write_text("new/goldens/saved-3.save", "\7");
    ck_assert_uint_eq(test_folder("new/goldens").counts[GF_CASE_DIFFERS], 3);
    ck_assert(gf_file_exists("new/goldens/saved-1.ntsc.tick-00005.candidate.png"));
    ck_assert(!gf_file_exists("new/goldens/saved-1.ntsc.tick-00005.candidate.txt"));
    remove_scratch();
}
END_TEST

START_TEST(saving_loses_nothing) {
    enter_scratch();
    gf_saved_fixture saved;
    write_text("manifest.txt", "model other\nregions pal # no line end");
    write_text("mine.input", "1 up");
    ck_assert(!save(".", "Mine", "trick=0", &saved));
    ck_assert(!save(".", "../up", "trick=0", &saved));
    ck_assert(!save(".", "hash", "title=#1", &saved));
    ck_assert(save(".", "first", "trick=0", &saved));
    ck_assert(!save(".", "first", "trick=0", &saved));
    ck_assert_uint_eq(test_folder(".").counts[GF_CASE_MATCHES], 1);

    ck_assert(save("all/other", NULL, "trick=0", &saved) && save("all", NULL, "trick=0", &saved));
    ck_assert_str_eq(saved.folder.text, "all/bar");
    ck_assert_uint_eq(test_folder("all").counts[GF_CASE_MATCHES], 2);
    remove_scratch();
}
END_TEST

START_TEST(a_doubtful_picture_passes_only_if_allowed) {
    enter_scratch();
    gf_saved_fixture saved;
    ck_assert(save(".", "a", "trick=1", &saved));
    ck_assert_uint_eq(saved.doubt.line, 200);
    const tally allowed = test_folder(".");
    ck_assert(allowed.counts[GF_CASE_MATCHES] == 1 && allowed.warnings == 1);

    gf_buffer manifest = read_file("manifest.txt");
    *strstr((char *)manifest.bytes, "allow doubts") = '#';
    write_text("manifest.txt", gf_buffer_text(&manifest));
    gf_buffer_free(&manifest);
    ck_assert_uint_eq(test_folder(".").counts[GF_CASE_DOUBTFUL], 1);
    remove_scratch();
}
END_TEST

START_TEST(a_model_that_fails_leaves_no_golden) {
    enter_scratch();
    write_text("manifest.txt", "fixture a\nmodel bar\nset trick=2\nticks 0 3\nframes 9");
    const tally total = test_folder(".");
    ck_assert(total.counts[GF_CASE_CREATED] == 1 && total.counts[GF_CASE_BROKEN] == 2);
    ck_assert(!gf_file_exists("a.pal.tick-00003.txt"));
    remove_scratch();
}
END_TEST

int main(void) {
    return RUN_TESTS(a_saved_fixture_keeps_its_input_costs_and_saved_file, saving_loses_nothing,
                     a_doubtful_picture_passes_only_if_allowed,
                     a_model_that_fails_leaves_no_golden);
}
