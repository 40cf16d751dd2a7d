#include "support/support.h"
#include "vice/packet.h"
#include "vice/program.h"

#include <stdio.h>
#include <string.h>

/* An address, or -1 with the error. */
static int find(const char *labels, const char *name, gf_error *error) {
    uint16_t address;
    return gf_label_find(labels, strlen(labels), name, &address, error) ? address : -1;
}

START_TEST(labels_as_each_tool_writes_them) {
    gf_error error;
    ck_assert_int_eq(find("al 000810 .tick\n", "tick", &error), 0x810);
    ck_assert_int_eq(find("break 1000\r\nal C:c01f .tick\r\n", ".tick", &error), 0xC01F);
    ck_assert_int_eq(find("\xEF\xBB\xBF"
                          "AL  $0900\ttick",
                          "tick", &error),
                     0x900);
    ck_assert_int_eq(find("al 0900 ._tick\n", "tick", &error), 0x900);
    ck_assert_int_eq(find("al 0900 ._tick\nal 0a00 .tick\n", "tick", &error), 0xA00);
    ck_assert_int_eq(find("al 010000 .size\nal 0900 .a\nal 0900 .a\n", "a", &error), 0x900);

    ck_assert_int_eq(find("\tfl\t= 1.5\t; unused\n\ttick\t= $82b\t; unused\n", "tick", &error),
                     0x82B);
    ck_assert_int_eq(find("neg\t\t= -1\ngame.tick\t= $082b\n", "game.tick", &error), 0x82B);
    ck_assert_int_eq(find("game.tick\t= $082b\n", "tick", &error), 0x82B);
    ck_assert_int_eq(find(".namespace game {\n  .label tick=$82b\n}\n", "game.tick", &error),
                     0x82B);
    ck_assert_int_eq(
        find("0880 - 0ce2 : DATA, code\n0896 - 08c2 : tick, NATIVE_CODE:code\n", "tick", &error),
        0x896);
    ck_assert_int_eq(find("0880 - 0ce2 : DATA, code\n", "DATA", &error), -1);

    ck_assert_int_eq(find("al 0900 .ticks\nal 0901 .Tick\n", "tick", &error), -1);
    ck_assert_str_eq(error.message, "it has no label 'tick'");
    ck_assert_int_eq(find("al 0900 .loop\n\nal 0a00 .loop\n", "loop", &error), -1);
    ck_assert_str_eq(error.message, "lines 1 and 3 give 'loop' different addresses");
    ck_assert_int_eq(find("al 0900 .a\nal here .b\n", "a", &error), -1);
    ck_assert_ptr_nonnull(strstr(error.message, "line 2:"));
}
END_TEST

START_TEST(written_labels_are_found) {
    uint64_t seed = 1;
    uint16_t addresses[200];
    gf_buffer text = {0};
    for (int i = 0; i < 200; i++) {
        addresses[i] = random_below(&seed, 0x10000);
        gf_buffer_printf(&text, i % 2 ? "al C:%04x .l%d\n" : "al %06X ._l%d\r\n", addresses[i], i);
    }
    for (int i = 0; i < 200; i++) {
        char name[16];
        gf_error error;
        snprintf(name, sizeof name, "l%d", i);
        ck_assert_int_eq(find(gf_buffer_text(&text), name, &error), addresses[i]);
    }
    gf_buffer_free(&text);
}
END_TEST

static gf_buffer basic_line(const char *tokens) {
    gf_buffer file = {0};
    gf_buffer_append(&file, "\x01\x08\x0b\x08\x0a\x00", 6);
    gf_buffer_puts(&file, tokens);
    gf_buffer_append(&file, "\0\0", 3);
    return file;
}

static gf_program parsed(gf_buffer *file) {
    gf_program program;
    gf_error error;
    ck_assert(gf_program_parse(&program, file->bytes, file->size, &error));
    gf_buffer_free(file);
    return program;
}

START_TEST(the_entry_is_a_plain_sys) {
    gf_buffer at_0800 = {0};
    gf_buffer_append(&at_0800, "\x00\x08\x00\x0b\x08\x0a\x00\2362061\0\0", 15);
    ck_assert_int_eq(parsed(&at_0800).entry, 2061);
    static const struct {
        const char *tokens;
        int entry;
    } cases[] = {{"\236 (2064):\217 hi", 2064},     {"\2362061 GAME", 2061},
                 {"\2362000\25261", GF_NO_ADDRESS}, {"\23699999999999", GF_NO_ADDRESS},
                 {"\236A", GF_NO_ADDRESS},          {"\231 1", GF_NO_ADDRESS}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        gf_buffer file = basic_line(cases[i].tokens);
        ck_assert_int_eq(parsed(&file).entry, cases[i].entry);
    }
}
END_TEST

START_TEST(written_marks_are_found_unless_one_is_there_twice) {
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        const int entry = (int)random_below(&seed, 0x10000);
        const bool twice = round % 4 == 0;
        char tokens[16];
        snprintf(tokens, sizeof tokens, "\236%d", entry);
        gf_buffer file = basic_line(tokens);
        int places[4];
        for (int i = 0; i < 3 + twice; i++) {
            for (uint32_t filler = random_below(&seed, 300); filler > 0; filler--) {
                gf_buffer_append(&file, &(uint8_t){random_below(&seed, 256)}, 1);
            }
            places[i] = GF_BASIC_START + (int)file.size - 2;
            gf_buffer_printf(&file, "\311G\311F\311M\311%c", 1 + i % 3);
        }
        const gf_program program = parsed(&file);
        ck_assert_int_eq(program.entry, entry);
        ck_assert_int_eq(program.boot, twice ? GF_NO_ADDRESS : places[0]);
        ck_assert_int_eq(program.idle, twice ? GF_NO_ADDRESS : places[1] + 8);
        ck_assert_int_eq(program.tick, twice ? GF_NO_ADDRESS : places[2]);
    }
}
END_TEST

START_TEST(a_packet_is_taken_only_when_whole) {
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        const uint16_t size = random_below(&seed, 600);
        const uint16_t value = random_below(&seed, 0x10000);
        /* The values of registers 3 and 53, as an event. */
        uint8_t bytes[700] = {2,
                              2,
                              GF_WORD(size + 10),
                              0,
                              0,
                              GF_VICE_REGISTERS,
                              0,
                              255,
                              255,
                              255,
                              255,
                              2,
                              0,
                              3,
                              3,
                              1,
                              1,
                              3,
                              53,
                              GF_WORD(value)};
        gf_packet packet;
        gf_error error;
        size_t used;
        ck_assert(gf_packet_parse(&packet, &used, bytes, random_below(&seed, size + 22), &error));
        ck_assert_uint_eq(used, 0);
        ck_assert(gf_packet_parse(&packet, &used, bytes, sizeof bytes, &error));
        ck_assert_uint_eq(used, size + 22);
        uint16_t found;
        ck_assert(packet.is_event && gf_packet_find_register(&packet, 53, &found));
        ck_assert_uint_eq(found, value);
        ck_assert(!gf_packet_find_register(&packet, 54, &found));
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(labels_as_each_tool_writes_them, written_labels_are_found,
                     the_entry_is_a_plain_sys, written_marks_are_found_unless_one_is_there_twice,
                     a_packet_is_taken_only_when_whole);
}
