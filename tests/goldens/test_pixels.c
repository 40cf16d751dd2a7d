#include "support/verifying.h"

#include <goldframe/c64.h>
#include <goldframe/check.h>

#include <stdlib.h>
#include <string.h>

static void assert_fails(const char *cause, const gf_run *run, int x, int y, int side, int colour) {
    gf_error error = {""};
    ck_assert(!gf_has_area(run, x, y, side, side, colour, &error));
    ck_assert_msg(strstr(error.message, cause) != NULL, "%s", error.message);
}

START_TEST(every_pixel_is_that_of_a_real_screenshot) {
    gf_palette palette;
    gf_c64.default_palette(gf_c64.regions, &palette);
    gf_picture real = read_png(&palette, REFERENCE_DIR "/overlay/pal-654.png");
    gf_run *run =
        start_run(&(gf_run_desc){.model = built_in_model("overlay"), .with_picture = true});
    gf_run_to(run, 654);
    gf_error error;
    /* The field, which has no letters in Commodore's font. */
    for (int y = 35 + 2 * 8; y < 35 + 22 * 8; y++) {
        for (int x = 0; x < 32 + 21 * 8; x++) {
            if (!gf_has_pixel(run, x, y, real.pixels[y * real.width + x], &error)) {
                ck_abort_msg("%s", error.message);
            }
        }
    }
    gf_assert_area(run, 32 + 9 * 8, 35 + 2 * 8, 8, 8, GF_GREY);
    assert_fails("x 103, y 51 has colour 0, not 12", run, 103, 51, 8, GF_GREY);
    assert_fails("not inside the picture of 384 x 272", run, 384, 0, 1, GF_BLACK);
    assert_fails("not inside", run, 0, 0, 0, GF_BLACK);
    gf_picture_free(&real);
    gf_run_free(run);

    run = start_run(&(gf_run_desc){.model = built_in_model("overlay")});
    assert_fails("with_picture", run, 0, 0, 1, GF_BLACK);
    gf_run_free(run);
}
END_TEST

START_TEST(each_machine_shows_what_dump_does_from_the_boot_on_and_in_copies) {
    for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
        gf_run *run = start_run(&(gf_run_desc){*model, .with_picture = true});
        gf_setup *setup = new_setup(*model, NULL, NULL);
        for (uint32_t tick = 0; tick < 4; tick++) {
            gf_still *still = new_still(setup, GF_AT_TICK, tick);
            gf_picture dumped = picture_of(still);
            gf_error error;
            for (int at = 0; at < dumped.width * dumped.height; at++) {
                if (!gf_has_pixel(run, at % dumped.width, at / dumped.width, dumped.pixels[at],
                                  &error)) {
                    ck_abort_msg("%s: %s", (*model)->name, error.message);
                }
            }
            gf_picture_free(&dumped);
            free(still);
            gf_run *copy = gf_run_copy(run);
            gf_run_free(run);
            run = copy;
            gf_run_step(run);
        }
        gf_setup_release(setup);
        gf_run_free(run);
    }
}
END_TEST

static void colour_the_border(gf_system *system, void *state) {
    (void)state;
    gf_wait_beam(system, 100, 0);
    gf_store(system, GF_C64_BORDER, gf_buttons(system) & GF_FIRE ? GF_RED : GF_GREEN);
    gf_wait_beam(system, 110, 0);
    gf_store(system, GF_C64_BORDER, GF_BLACK);
}

START_TEST(a_steered_run_shows_what_its_main_loop_drew_under_the_beam) {
    static const gf_model bars = {.name = "bars", .machine = &gf_c64, .tick = colour_the_border};
    gf_run *run = start_run(&(gf_run_desc){&bars, .with_picture = true});
    gf_run_press(run, GF_FIRE);
    gf_assert_area(run, 0, 100 - 16, 32, 10, GF_RED);
    gf_assert_pixel(run, 0, 110 - 16, GF_BLACK);
    gf_run_press(run, 0);
    gf_assert_area(run, 0, 100 - 16, 32, 10, GF_GREEN);
    gf_fail(gf_run_system(run), "broken");
    assert_fails("broken", run, 0, 100 - 16, 1, GF_GREEN);
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(every_pixel_is_that_of_a_real_screenshot,
                     each_machine_shows_what_dump_does_from_the_boot_on_and_in_copies,
                     a_steered_run_shows_what_its_main_loop_drew_under_the_beam);
}
