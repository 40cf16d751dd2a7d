/* Port 1, keys and typed text in input scripts. */
#include "run/input.h"
#include "support/support.h"

#include <string.h>

static gf_input parse(const char *script) {
    gf_input input = {0};
    gf_error error;
    ck_assert_msg(gf_input_parse(&input, script, strlen(script), &error), "%s", error.message);
    return input;
}

static void expect_written(const char *script, const char *expected) {
    gf_input input = parse(script);
    gf_buffer text = {0};
    gf_input_write(&input, &text);
    ck_assert_str_eq(gf_buffer_text(&text), expected);
    gf_buffer_free(&text);
    gf_input_free(&input);
}

static void expect_refused(const char *script, const char *cause) {
    gf_input input = {0};
    gf_error error;
    ck_assert_msg(!gf_input_parse(&input, script, strlen(script), &error), "%s", script);
    ck_assert_msg(strstr(error.message, cause) != NULL, "%s", error.message);
}

START_TEST(words_add_up) {
    expect_written(
        "1..2 Joy1:UP,joy2:left # \"not typed\n2 KEY:F2+key:*+key:Enter key:restore",
        "1            left joy1:up\n"
        "2            left joy1:up key:return key:f1 key:shift key:asterisk key:restore\n");
}

START_TEST(each_stroke_takes_four_ticks) {
    expect_written("10\tTYPE \"aA#{}{ctrl+9}\"  # \"",
                   "10..11       key:a\n14..15       key:a\n18..19       key:3 key:shift\n"
                   "26..27       key:9 key:ctrl\n");
}

START_TEST(any_recording_reads_back) {
    uint64_t seed = 1;
    gf_input recorded = {0};
    for (uint32_t tick = 0; tick < 2000; tick++) {
        gf_controls controls = {.port2 = random_below(&seed, 32)};
        controls.port1 = random_below(&seed, 32);
        controls.restore = random_below(&seed, 2);
        for (unsigned keys = random_below(&seed, 4); keys > 0; keys--) {
            controls.keys |= UINT64_C(1) << random_below(&seed, 64);
        }
        ck_assert(gf_input_record(&recorded, tick, controls));
    }
    gf_buffer text = {0};
    gf_input_write(&recorded, &text);
    gf_input read = parse(gf_buffer_text(&text));
    for (uint32_t tick = 0; tick <= 2000; tick++) {
        ck_assert(gf_controls_equal(gf_input_at(&read, tick), gf_input_at(&recorded, tick)));
    }
    gf_buffer_free(&text);
    gf_input_free(&read);
    gf_input_free(&recorded);
}

START_TEST(mistakes_are_named) {
    expect_refused("\n1 space", "line 2: 'space' is not a button");
    expect_refused("1 joy3:fire", "'joy3:fire' is not a button");
    expect_refused("1 key:f9", "'f9' is not a key");
    expect_refused("1 key: a", "'' is not a key");
    expect_refused("1 type \"é\"", "has no 'é'");
    expect_refused("1 type \"a\\", "has no '\\'");
    expect_refused("1 type \"{f1\"", "a { has no }");
    expect_refused("1 type \"run", "no closing");
    expect_refused("1 type \"a\" fire", "'fire' follows the text");
    expect_refused("1 type “run”", "plain quotation marks");
    expect_refused("1..9 type \"run\"", "after one tick");
    expect_refused("1 fire \"run\"", "after one tick");
    expect_refused("99999999 type \"ab\"", "past tick");
}

int main(void) {
    return RUN_TESTS(words_add_up, each_stroke_takes_four_ticks, any_recording_reads_back,
                     mistakes_are_named);
}
