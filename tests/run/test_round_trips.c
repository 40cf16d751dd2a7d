/* Random values, typed in any of the ways that each format allows, come back as they were. */
#include "support/support.h"

#include "capture/palette.h"
#include "fuzz/sample_model.h"
#include "run/setup.h"
#include "scene/scene_file.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 300, TICKS = 200 };

#define PICK(seed, ...) \
    ((const char *[]){  \
        __VA_ARGS__})[random_below(seed, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

static void begin_text(uint64_t *seed, gf_buffer *text) {
    gf_buffer_puts(text, PICK(seed, "", "\xEF\xBB\xBF", "# a title\n\n"));
}

static void end_line(uint64_t *seed, gf_buffer *text) {
    gf_buffer_puts(text, PICK(seed, "", " ", "\t", " # 12 fire"));
    gf_buffer_puts(text, PICK(seed, "\n", "\r\n", "\n\n", "\r"));
}

static void type_number(uint64_t *seed, uint32_t value, gf_buffer *text) {
    const uint32_t style = random_below(seed, 3);
    gf_buffer_printf(text, style == 0 ? "%u" : style == 1 ? "$%X" : "0x%x", value);
}

static void type_press(uint64_t *seed, uint8_t *held, gf_buffer *text) {
    static const char *const names[] = {"up", "DOWN", "Left", "right", "fire"};
    const uint32_t first = random_below(seed, TICKS - 20);
    const uint32_t last = first + random_below(seed, 2) * random_below(seed, 20);
    const uint32_t buttons = random_below(seed, 32);
    type_number(seed, first, text);
    if (last > first) {
        gf_buffer_puts(text, PICK(seed, "..", " .. "));
        type_number(seed, last, text);
    }
    for (int button = 0; button < 5; button++) {
        if (buttons >> button & 1) {
            gf_buffer_printf(text, "%s%s", PICK(seed, " ", "\t", ",", "+", " + "), names[button]);
        }
    }
    end_line(seed, text);
    for (uint32_t tick = first; tick <= last; tick++) {
        held[tick] |= buttons;
    }
}

static gf_input parse_input(gf_buffer *text, const uint8_t *held) {
    gf_input input = {0};
    gf_error error = {""};
    const bool parsed = gf_input_parse(&input, text->bytes, text->size, &error);
    ck_assert_msg(parsed, "%s", error.message);
    uint8_t found[TICKS];
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        found[tick] = gf_input_at(&input, tick).port2;
    }
    ck_assert_mem_eq(found, held, TICKS);
    gf_buffer_free(text);
    return input;
}

START_TEST(input_scripts) {
    for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
        uint8_t held[TICKS] = {0};
        gf_buffer text = {0};
        begin_text(&seed, &text);
        for (uint32_t lines = random_below(&seed, 30); lines > 0; lines--) {
            type_press(&seed, held, &text);
        }
        gf_input typed = parse_input(&text, held);
        gf_input_write(&typed, &text);
        gf_input written = parse_input(&text, held);
        gf_input_free(&typed);
        gf_input_free(&written);
    }
}
END_TEST

static void assert_costs(gf_buffer *text, const gf_costs *expected) {
    uint32_t cycles[3] = {0};
    gf_costs costs = {.cycles = cycles};
    gf_error error = {""};
    const bool parsed =
        gf_costs_parse(&costs, &sample_model, text->bytes, text->size, true, &error);
    ck_assert_msg(parsed, "%s", error.message);
    ck_assert_mem_eq(costs.cycles, expected->cycles, sizeof cycles);
    ck_assert_str_eq(costs.basis, expected->basis);
    gf_buffer_free(text);
}

START_TEST(cost_files) {
    for (uint64_t round = 0, seed = 2; round < ROUNDS; round++) {
        gf_costs costs = {.cycles = (uint32_t[3]){0}, .basis = "measured: twice"};
        gf_buffer text = {0};
        begin_text(&seed, &text);
        for (unsigned i = 0; i < 3; i++) {
            const unsigned cost = (round + i) % 3;
            costs.cycles[cost] = random_below(&seed, 10000001);
            gf_buffer_printf(&text, "%s%s", sample_model.cost_names[cost],
                             PICK(&seed, " ", "\t", "=", " = ", ": "));
            type_number(&seed, costs.cycles[cost], &text);
            end_line(&seed, &text);
        }
        gf_buffer_printf(&text, "basis %s", costs.basis);
        assert_costs(&text, &costs);
        gf_costs_write(&costs, &sample_model, (const char *[]){"move 1", NULL, "#"}, &text);
        assert_costs(&text, &costs);
    }
}
END_TEST

START_TEST(palettes) {
    for (uint64_t round = 0, seed = 3; round < ROUNDS; round++) {
        uint32_t rgb[16];
        gf_buffer text = {0};
        begin_text(&seed, &text);
        for (int i = 0; i < 16; i++) {
            rgb[i] = random_below(&seed, 1U << 24);
            gf_buffer_printf(&text, "%02X%s%x %02x", rgb[i] >> 16, PICK(&seed, " ", "\t"),
                             rgb[i] >> 8 & 255, rgb[i] & 255);
            gf_buffer_puts(&text, PICK(&seed, "", " F", " light blue"));
            end_line(&seed, &text);
        }
        gf_palette palette;
        gf_error error;
        ck_assert(gf_vpl_parse(&palette, text.bytes, text.size, &error));
        ck_assert_mem_eq(palette.rgb, rgb, sizeof rgb);
        gf_buffer_free(&text);
    }
}
END_TEST

START_TEST(options) {
    for (uint64_t round = 0, seed = 4; round < ROUNDS; round++) {
        gf_error error;
        gf_setup *typed = gf_setup_new(&sample_model, &error);
        gf_setup *written = gf_setup_new(&sample_model, &error);
        const int speed = (int)random_below(&seed, 1999) - 999;
        const int hard = (int)random_below(&seed, 2);
        const char *title = PICK(&seed, "", "a=b", "two words", "\xC2\xA3#");
        gf_assignment assignment;
        snprintf(assignment.text, sizeof assignment.text, "%s%d",
                 PICK(&seed, "speed=", " SPEED = "), speed);
        ck_assert(gf_setup_option(typed, assignment.text, &error));
        snprintf(assignment.text, sizeof assignment.text, "title=%s", title);
        ck_assert(gf_setup_option(typed, assignment.text, &error));
        ck_assert(gf_setup_option(typed, hard ? "mode=Hard" : "mode=easy", &error));
        ck_assert(gf_setup_option(typed, round % 2 ? "fault=no-erase" : "fault=none", &error));
        for (unsigned i = 0; gf_setup_changed_option(typed, i, &assignment); i++) {
            ck_assert(gf_setup_option(written, assignment.text, &error));
        }
        ck_assert_int_eq(written->config.options[0].number, speed);
        ck_assert_int_eq(written->config.options[1].number, hard);
        ck_assert_str_eq(written->config.options[2].text, title);
        ck_assert_uint_eq(written->config.fault, round % 2);
        gf_setup_release(typed);
        gf_setup_release(written);
    }
}
END_TEST

START_TEST(character_roms) {
    for (uint64_t round = 0, seed = 5; round < 16; round++) {
        uint8_t file[2 + GF_CHARGEN_SIZE];
        for (size_t i = 0; i < sizeof file; i++) {
            file[i] = random_below(&seed, 256);
        }
        const size_t header = round % 2 * 2;
        const size_t second_set = round / 2 % 2 * 2048;
        uint8_t chargen[GF_CHARGEN_SIZE];
        gf_error error;
        ck_assert(gf_chargen_parse(chargen, file, header + second_set + 2048, &error));
        ck_assert(memcmp(chargen, file + header, 2048) == 0);
        ck_assert(memcmp(chargen + 2048, file + header + second_set, 2048) == 0);
    }
}
END_TEST

static gf_scene *random_scene(uint64_t *seed) {
    gf_error error;
    gf_scene *scene = gf_scene_new(&error);
    scene->region = &gf_c64.regions[random_below(seed, 3)];
    for (uint32_t count = random_below(seed, 2000); count > 0; count--) {
        const uint32_t address =
            count % 4 ? random_below(seed, 0x10000) : 0xD000 + random_below(seed, 0x1000);
        uint8_t *byte = gf_scene_byte(&scene->memory, address, random_below(seed, 2));
        if (byte != NULL) {
            *byte = random_below(seed, 256);
        }
    }
    for (uint32_t line = 0; line < scene->region->lines; line += 1 + random_below(seed, 40)) {
        gf_scene_write write = {.line = line, .under_io = line % 5 == 0};
        write.cycle = random_below(seed, scene->region->cycles_per_line);
        write.address = 0xD000 + random_below(seed, 0x1000);
        write.value = random_below(seed, 256);
        ck_assert(gf_scene_add_write(scene, write, &error));
    }
    return scene;
}

START_TEST(scenes) {
    for (uint64_t round = 0, seed = 6; round < 30; round++) {
        gf_scene *given = random_scene(&seed);
        gf_buffer text = {0};
        gf_error error = {""};
        gf_scene_write_json(given, &text);
        gf_scene *found = gf_scene_parse(text.bytes, text.size, NULL, NULL, &error);
        ck_assert_msg(found != NULL, "%s", error.message);
        ck_assert(found->region == given->region && found->write_count == given->write_count);
        ck_assert(memcmp(&found->memory, &given->memory, sizeof given->memory) == 0);
        for (size_t i = 0; i < given->write_count; i++) {
            ck_assert_mem_eq(&found->writes[i], &given->writes[i], sizeof(gf_scene_write));
        }
        gf_scene_free(found);
        gf_scene_free(given);
        gf_buffer_free(&text);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(input_scripts, cost_files, palettes, options, character_roms, scenes);
}
