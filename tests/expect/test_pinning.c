/* What `expect` pins of a scrolled screen with a sprite, a readout and a difference by region. */
#include "support/support.h"

#include "expect/expect_grade.h"
#include "expect/expect_pin.h"

#include <goldframe/c64.h>

#include <stdlib.h>

enum { LOWER_CASE, SPRITE_X, READOUT, SOUND, DOUBT };
#define UPPER_ROW "@ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789"
#define MARKS_ROW "!\"$%&'()*+,-./:;<=>"

static void print(gf_system *system, int row, const char *text, int reversed) {
    for (int i = 0; text[i] != '\0'; i++) {
        gf_store(system, GF_C64_SCREEN + row * 40 + i, GF_C64_CODE(text[i]) | reversed);
    }
}

static void boot(gf_system *system, void *state) {
    (void)state;
    for (int i = 0; i < GF_C64_CELLS; i++) {
        gf_store(system, GF_C64_SCREEN + i, ' ');
        gf_store(system, GF_C64_COLOUR_RAM + i, GF_WHITE);
    }
    print(system, 1, UPPER_ROW, 0);
    print(system, 2, MARKS_ROW, 0x80);
    print(system, 3, gf_option_number(system, READOUT) ? "77" : "11", 0);
    print(system, 4, "UNDER", 0);
    print(system, 6, gf_lines_per_frame(system) == 312 ? "P" : "N", 0);
    print(system, 20, "DOUBTED", 0);
    for (int i = 0; i < 63; i++) {
        gf_store(system, 13 * 64 + i, 0xFF);
    }
    gf_store(system, GF_C64_SCREEN + GF_C64_SPRITE_POINTERS, 13);
    gf_store(system, GF_C64_SPRITE_X(0), 100 + gf_option_number(system, SPRITE_X));
    gf_store(system, GF_C64_SPRITE_Y(0), 150);
    gf_store(system, GF_C64_SPRITE_ENABLE, 1);
    gf_store(system, GF_C64_CONTROL_Y, 0x1F);
    gf_store(system, GF_C64_MEMORY, gf_option_number(system, LOWER_CASE) ? 0x16 : 0x14);
    gf_store(system, GF_C64_BORDER, gf_option_number(system, SOUND) ? GF_GREEN : GF_RED);
}

static void tick(gf_system *system, void *state) {
    (void)state;
    if (gf_option_number(system, DOUBT)) {
        gf_wait_beam(system, 218, 30);
        gf_store(system, GF_C64_CONTROL_Y, 0x1A); /* a late bad line, for two cycles */
        gf_wait_beam(system, 218, 32);
        gf_store(system, GF_C64_CONTROL_Y, 0x1F);
    }
}

#define SWITCH(option, value) \
    { .name = (option), .default_value = (value), .max = 1 }

static const gf_model model = {
    .name = "still-life",
    .machine = &gf_c64,
    .boot = boot,
    .tick = tick,
    .options = (const gf_option[]){SWITCH("lower", "0"),
                                   SWITCH("x", "0"),
                                   SWITCH("readout", "0"),
                                   SWITCH("sound", "1"),
                                   SWITCH("doubt", "0"),
                                   {0}},
    .readouts = (const gf_readout[]){{.name = "time", .row = 3, .digits = 2}, {0}},
};

static gf_setup *set_up(const char *option) {
    gf_error error;
    gf_setup *setup = gf_setup_new(&model, &error);
    ck_assert(gf_setup_option(setup, option, &error));
    return setup;
}

static gf_expect pin(const char *option, gf_doubt *doubt) {
    gf_setup *setup = set_up(option);
    gf_buffer text = {0};
    gf_expect expect;
    gf_error error = {""};
    const bool pinned = gf_expect_pin(setup, 3, &text, doubt, &error) &&
                        gf_expect_parse(&expect, text.bytes, text.size, &error);
    ck_assert_msg(pinned, "%s", error.message);
    gf_buffer_free(&text);
    gf_setup_release(setup);
    return expect;
}

static int failures(const gf_expect *expect, const char *option) {
    gf_shot *shots = calloc(GF_EXPECT_REGIONS, sizeof *shots);
    gf_still *still = calloc(1, sizeof *still);
    gf_buffer findings = {0};
    int count = 0;
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        gf_setup *setup = set_up(option);
        gf_picture picture = {0};
        gf_error error;
        ck_assert(gf_setup_region(setup, gf_expect_geometries[region].region, &error) &&
                  gf_still_of(still, setup, (gf_moment){GF_AT_TICK, 3}, true, &error) &&
                  gf_still_picture(still, NULL, &picture, &error));
        gf_shot_fill(&shots[region], region, &picture, setup->config.region->views);
        for (const gf_expectation *check = expect->checks; check < expect->checks + expect->count;
             check++) {
            const uint8_t *charset = gf_builtin_font + check->lower_case * GF_CHARSET_SIZE;
            count += !gf_expectation_grade(check, region, shots, charset, &findings);
        }
        gf_picture_free(&picture);
        gf_setup_release(setup);
    }
    gf_buffer_free(&findings);
    free(still);
    free(shots);
    return count;
}

static void assert_texts(const gf_expect *expect, const char *wanted) {
    gf_buffer texts = {0};
    for (size_t i = 0; i < expect->count; i++) {
        if (expect->checks[i].type == GF_EXPECT_TEXT) {
            gf_buffer_printf(&texts, "%s|", expect->checks[i].text);
        }
    }
    ck_assert_str_eq(gf_buffer_text(&texts), wanted);
    gf_buffer_free(&texts);
}

static void pin_in_set(const char *own, const char *other) {
    gf_doubt doubt;
    gf_expect expect = pin(own, &doubt);
    assert_texts(&expect, UPPER_ROW "|" MARKS_ROW "|UNDER|DOUBTED|");
    ck_assert(doubt.what == NULL);
    ck_assert_int_eq(failures(&expect, own), 0);
    ck_assert_int_gt(failures(&expect, other), 0);
    gf_expect_free(&expect);
}

START_TEST(it_pins_what_is_certain_and_no_more) {
    pin_in_set("lower=0", "lower=1");
    pin_in_set("lower=1", "lower=0");
}
END_TEST

START_TEST(a_readout_may_change_but_not_a_sprite_or_the_verdict) {
    gf_doubt doubt;
    gf_expect expect = pin("x=0", &doubt);
    ck_assert_int_eq(failures(&expect, "readout=1"), 0);
    ck_assert_int_gt(failures(&expect, "x=1"), 0);
    ck_assert_int_eq(failures(&expect, "sound=0"), 2);
    gf_expect_free(&expect);
}
END_TEST

START_TEST(a_doubtful_line_is_left_out) {
    gf_doubt doubt;
    gf_expect expect = pin("doubt=1", &doubt);
    assert_texts(&expect, UPPER_ROW "|" MARKS_ROW "|UNDER|");
    ck_assert_int_eq(doubt.line, 218);
    gf_expect_free(&expect);
}
END_TEST

int main(void) {
    return RUN_TESTS(it_pins_what_is_certain_and_no_more,
                     a_readout_may_change_but_not_a_sprite_or_the_verdict,
                     a_doubtful_line_is_left_out);
}
