/* From an input script, through the keyboard's matrix and the interrupt, to a program. Expected
 * values are from the Programmer's Reference Guide. */
#include "c64/kernal/kernal.h"
#include "machine/machine.h"
#include "support/support.h"

#include <string.h>

typedef struct typist {
    bool reads_lines;
    char got[200];
    unsigned count, restores;
} typist;

static void count_restore(gf_system *system, void *state) {
    ((typist *)state)->restores++;
    gf_c64_call(system, 0xFE47, NULL);
}

static void boot(gf_system *system, void *state) {
    (void)state;
    gf_c64_start_as_run(system);
    gf_c64_set_vector(system, 0x318, count_restore);
}

static void tick(gf_system *system, void *state) {
    typist *reader = state;
    gf_c64_registers registers = {0};
    if (gf_c64_call(system, reader->reads_lines ? 0xFFCF : 0xFFE4, &registers) &&
        registers.a != 0) {
        reader->got[reader->count++] = (char)registers.a;
    }
}

static const gf_model model = {
    .name = "typist", .machine = &gf_c64, .state_size = sizeof(typist), .boot = boot, .tick = tick};

static gf_run *start(const char *region, const char *input) {
    return start_run(&(gf_run_desc){.model = &model, .region = region, .input = input});
}

static void expect_keys(const char *region, const char *input, const char *expected) {
    gf_run *run = start(region, input);
    ck_assert(gf_run_to(run, 400));
    ck_assert_str_eq(((typist *)gf_run_state(run))->got, expected);
    gf_run_free(run);
}

static uint8_t peek(gf_run *run, uint16_t address) {
    return gf_load(gf_run_system(run), address);
}

static void hold_for(gf_run *run, const char *words, int ticks) {
    while (ticks-- > 0) {
        ck_assert_msg(gf_run_hold(run, words), "%s", gf_run_failure(run));
    }
}

START_TEST(typed_text_arrives_in_every_region) {
    for (const gf_region *region = gf_c64.regions; region->name != NULL; region++) {
        expect_keys(
            region->name,
            "2 type \"Hello abcdefgijkmnpqrstuvwxyz 0123456789!\\\"#$%&'()*+,-./:;<=>?@[]£↑←..\\n\" # \"",
            "HELLO ABCDEFGIJKMNPQRSTUVWXYZ 0123456789!\"#$%&'()*+,-./:;<=>?@[]\\^_..\r");
    }
}

START_TEST(modifiers_choose_the_character) {
    expect_keys("pal", "2 type \"{shift+a}{commodore+a}{ctrl+1}{f1}{f2}{up}{left}{clear}{stop}\"",
                "\xC1\xB0\x90\x85\x89\x91\x9D\x93\x03");
}

/* 52 ticks are 62 or 63 scans. A key counts on the first, the twentieth, and then every fourth. */
START_TEST(only_space_and_the_editing_keys_repeat) {
    expect_keys("pal", "2..53 key:a", "A");
    expect_keys("pal", "2..53 key:space", "            ");
}

START_TEST(port_1_looks_like_keys_and_port_2_does_not) {
    /* Fire pulls a whole column, whose last key is Space and which has the right Shift too. */
    expect_keys("pal", "2..3 joy1:fire\n9..10 fire left", "\xA0");
    expect_keys("pal", "2..3 joy1:down", "_");
    gf_run *run = start("pal", NULL);
    hold_for(run, "joy1:fire joy1:up", 1);
    ck_assert_uint_eq(peek(run, 0xDC01), 0xEE);
    gf_run_free(run);
}

START_TEST(the_variables_follow_the_keys_and_the_clock) {
    gf_run *run = start("pal", NULL);
    hold_for(run, "key:z key:commodore", 2);
    ck_assert_uint_eq(peek(run, 0xCB), 12);
    ck_assert_uint_eq(peek(run, 0xC5), 12);
    ck_assert_uint_eq(peek(run, 0x28D), 2);
    hold_for(run, "key:stop", 2);
    ck_assert_uint_eq(peek(run, 0x91), 0x7F);
    hold_for(run, "key:shift key:commodore", 5);
    ck_assert_uint_eq(peek(run, GF_C64_MEMORY), 0x17);
    const uint8_t before = peek(run, 0xA2);
    hold_for(run, "", 100);
    ck_assert_uint_eq(peek(run, 0xCB), 64);
    const uint8_t jiffies = peek(run, 0xA2) - before; /* in 1.995 seconds */
    ck_assert(jiffies == 119 || jiffies == 120);
    gf_run_free(run);
}

START_TEST(restore_is_an_nmi_and_with_stop_ends_the_run) {
    gf_run *run = start("pal", NULL);
    hold_for(run, "key:restore", 3);
    hold_for(run, "key:stop", 2);
    ck_assert_uint_eq(((typist *)gf_run_state(run))->restores, 1);
    ck_assert(!gf_run_hold(run, "key:stop key:restore"));
    ck_assert_ptr_nonnull(strstr(gf_run_failure(run), "STOP and RESTORE"));
    gf_run_free(run);
}

START_TEST(a_line_is_edited_over_many_ticks_and_read_without_its_prompt) {
    gf_run *run = start("pal", "30 type \"ac{left}{insert}b{right}dx{del}\\n\"");
    ((typist *)gf_run_state(run))->reads_lines = true;
    gf_c64_call(gf_run_system(run), 0xFFD2, &(gf_c64_registers){.a = '>'});
    ck_assert(gf_run_to(run, 10));
    ck_assert_uint_eq(peek(run, GF_C64_SCREEN + 7 * 40 + 1), 0xA0); /* the cursor */
    gf_run *copy = gf_run_copy(run);
    gf_run_free(run);
    ck_assert(gf_run_to(copy, 100));
    ck_assert_str_eq(((typist *)gf_run_state(copy))->got, "ABCD\r");
    gf_run_free(copy);
}

START_TEST(ready_follows_the_program_and_its_cursor_blinks) {
    gf_run *run = start("pal", NULL);
    gf_kernal_ready(gf_run_system(run));
    for (int i = 0; i < 6; i++) {
        ck_assert_uint_eq(peek(run, GF_C64_SCREEN + 8 * 40 + i), GF_C64_CODE("READY."[i]));
    }
    hold_for(run, "", 10);
    ck_assert_uint_eq(peek(run, GF_C64_SCREEN + 9 * 40), 0xA0);
    hold_for(run, "", 17);
    ck_assert_uint_eq(peek(run, GF_C64_SCREEN + 9 * 40), ' ');
    gf_run_free(run);
}

START_TEST(what_is_missing_has_a_name) {
    ck_assert(gf_kernal_has(0xFFD2) && !gf_kernal_has(0xFFD5) && !gf_kernal_has(0));
    ck_assert_str_eq(gf_kernal_name(0xFFD5), "LOAD, which needs a disk");
    ck_assert_ptr_null(gf_kernal_name(0xE123));
    gf_run *run = start("pal", NULL);
    ck_assert(!gf_run_hold(run, "key:spacebar"));
    ck_assert_ptr_nonnull(strstr(gf_run_failure(run), "'spacebar' is not a key"));
    gf_run_free(run);
}

int main(void) {
    return RUN_TESTS(
        typed_text_arrives_in_every_region, modifiers_choose_the_character,
        only_space_and_the_editing_keys_repeat, port_1_looks_like_keys_and_port_2_does_not,
        the_variables_follow_the_keys_and_the_clock, restore_is_an_nmi_and_with_stop_ends_the_run,
        a_line_is_edited_over_many_ticks_and_read_without_its_prompt,
        ready_follows_the_program_and_its_cursor_blinks, what_is_missing_has_a_name);
}
