/* A split screen: grey dots, a readout that is not where the registers say, and marked pixels. */
#include "support/verifying.h"

#include "c64/colours.h"

#include <goldframe/c64.h>

#include <stdlib.h>

enum { COST_DELAY };
enum { OPTION_VALUE, OPTION_TRICK };
enum { SPLIT_LINE = 100, READOUT_ROW = 2, STILL_FROM = 10 };

static void at_top(gf_system *system, void *state);

static void at_split(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, COST_DELAY);
    gf_store(system, GF_C64_BACKGROUND(0), GF_RED);
    gf_store(system, GF_C64_CONTROL_X, 0x08);
    if (gf_option_number(system, OPTION_TRICK)) {
        gf_store(system, GF_C64_CONTROL_Y, 0x18 + SPLIT_LINE % 8); /* a late bad line */
    }
    gf_c64_raster_interrupt(system, 0, at_top);
}

static void at_top(gf_system *system, void *state) {
    (void)state;
    gf_store(system, GF_C64_BACKGROUND(0), GF_BLUE);
    gf_store(system, GF_C64_CONTROL_X, 0x08 + 5);
    gf_store(system, GF_C64_CONTROL_Y, 0x1B);
    gf_c64_raster_interrupt(system, SPLIT_LINE, at_split);
}

static void boot(gf_system *system, void *state) {
    (void)state;
    const int value = gf_option_number(system, OPTION_VALUE);
    gf_store(system, GF_C64_SCREEN + 40 * READOUT_ROW, '0' + value / 10);
    gf_store(system, GF_C64_SCREEN + 40 * READOUT_ROW + 1, '0' + value % 10);
    gf_store(system, GF_C64_COLOUR_RAM + 999, GF_YELLOW);
    gf_store(system, GF_C64_SCREEN + 999, 0xA0);
    gf_c64_raster_interrupt(system, 0, at_top);
}

static void tick(gf_system *system, void *state) {
    unsigned *ticks = state;
    if (++*ticks <= STILL_FROM) {
        gf_store(system, GF_C64_SCREEN + 400 + *ticks, *ticks);
    }
}

static const gf_model split = {
    .name = "split",
    .machine = &gf_c64,
    .state_size = sizeof(unsigned),
    .boot = boot,
    .tick = tick,
    .cost_names = (const char *const[]){"split.delay", NULL},
    .costs = "split.delay 20\n",
    .options =
        (const gf_option[]){{"value", "", "99", .max = 99}, {"trick", "", "0", .max = 1}, {0}},
    .readouts = (const gf_readout[]){{"time", READOUT_ROW, 0, 2, .tolerance = 1}, {0}},
};

static outcome verify_shot(const char *model_option, gf_buffer shot) {
    gf_setup *setup = new_setup(&split, "pal", model_option);
    const outcome result = verify_bytes(about_ticks(setup, 0, 20), shot);
    gf_setup_release(setup);
    return result;
}

static gf_buffer shot_with(const char *option, uint32_t tick_shown) {
    gf_setup *setup = new_setup(&split, "pal", option);
    gf_still *still = new_still(setup, GF_AT_TICK, tick_shown);
    const gf_buffer shot = screenshot_of(still);
    free(still);
    gf_setup_release(setup);
    return shot;
}

START_TEST(a_scrolled_readout_is_read_and_99_is_next_to_00) {
    ck_assert_int_eq(verify_shot(NULL, shot_with("value=0", 5)).status, 0);
    ck_assert_int_eq(verify_shot(NULL, shot_with("value=98", 5)).status, 0);
    const outcome result = verify_shot(NULL, shot_with("value=1", 5));
    ck_assert_int_eq(result.status, 1);
    ck_assert_int_eq(result.readouts, 1);
    ck_assert_int_eq(result.cells, 0);
    ck_assert_int_eq(result.finding.tick, 5);
}
END_TEST

START_TEST(ticks_that_look_alike_are_a_range) {
    const outcome result = verify_shot(NULL, shot_with(NULL, 15));
    ck_assert_int_eq(result.finding.tick, STILL_FROM);
    ck_assert_int_eq(result.finding.last_alike, 20);
}
END_TEST

static outcome verify_spoilt(bool marked) {
    gf_setup *setup = new_setup(&split, "pal", "trick=1");
    gf_still *still = new_still(setup, GF_AT_TICK, 5);
    int x = GF_RASTER_MAX_WIDTH - 1;
    while (x > 0 && !gf_raster_is_unknown(&still->raster, SPLIT_LINE + 1, x)) {
        x--;
    }
    ck_assert_int_gt(x, 0);
    still->raster.pixels[SPLIT_LINE + 1][x + !marked] ^= 1;
    const outcome result = verify_shot("trick=1", screenshot_of(still));
    free(still);
    gf_setup_release(setup);
    return result;
}

START_TEST(a_marked_pixel_may_be_anything_but_its_neighbour_is_judged) {
    const outcome result = verify_spoilt(true);
    ck_assert_int_eq(result.status, 0);
    ck_assert(result.finding.has_marks);
    ck_assert_int_eq(verify_spoilt(false).status, 1);
}
END_TEST

START_TEST(only_an_8565_has_grey_dots) {
    gf_setup *setup = new_setup(&split, "pal", NULL);
    gf_still *still = new_still(setup, GF_AT_TICK, 5);
    gf_picture dotted = picture_of(still);
    uint8_t *dot = memchr(still->raster.pixels[SPLIT_LINE], GF_LIGHT_GREY, GF_RASTER_MAX_WIDTH);
    ck_assert_ptr_nonnull(dot);
    *dot = GF_BLUE;
    gf_picture clean = picture_of(still);
    for (unsigned is_6569 = 0; is_6569 <= 1; is_6569++) {
        gf_palette palette;
        gf_c64_builtin_palette(is_6569, &palette);
        ck_assert_int_eq(verify_shot(NULL, png_of(&dotted, &palette)).status, is_6569);
        ck_assert_int_eq(verify_shot(NULL, png_of(&clean, &palette)).status, !is_6569);
    }
    gf_picture_free(&dotted);
    gf_picture_free(&clean);
    free(still);
    gf_setup_release(setup);
}
END_TEST

int main(void) {
    return RUN_TESTS(
        a_scrolled_readout_is_read_and_99_is_next_to_00, ticks_that_look_alike_are_a_range,
        a_marked_pixel_may_be_anything_but_its_neighbour_is_judged, only_an_8565_has_grey_dots);
}
