/* Real captures, each spoilt in one way, must never pass. */
#include "support/verifying.h"

#include <stdlib.h>
#include <string.h>

enum { MUTATIONS = 1000, READOUT_ROW = 24, COLOURS = 16 };
enum { ONE_PIXEL, ONE_CELL, ONE_COLOUR, THE_BORDER, KINDS };

static const struct {
    const char *file, *region;
    uint32_t tick;
} captures[] = {
    {"pal-99-open.png", "pal", 99},       {"pal-250-open.png", "pal", 250},
    {"pal-654-open.png", "pal", 654},     {"pal-2867-open.png", "pal", 2867},
    {"ntsc-281-open.png", "ntsc", 281},   {"pal-1500-v371.png", "pal", 1500},
    {"ntsc-1500-v371.png", "ntsc", 1500}, {"pal-80-midframe-open.png", "pal", 80},
};

typedef struct subject {
    gf_screenshot shot;
    gf_palette palette; /* with a 17th colour that is no C64's */
    int left, top;      /* of the text */
    gf_question question;
} subject;

static subject load(size_t index) {
    subject s;
    gf_error error;
    char path[4096];
    snprintf(path, sizeof path, REFERENCE_DIR "/overlay/%s", captures[index].file);
    ck_assert(gf_screenshot_load(&s.shot, &(gf_capture_hints){.machine = &gf_c64}, path, &error));
    ck_assert(!s.shot.colours.inferred);
    s.palette = s.shot.colours.palette;
    s.palette.count++;
    s.left = 32;
    s.top = s.shot.picture.height == 272 ? 35 : 23;
    s.question = about_ticks(new_setup(built_in_model("overlay"), captures[index].region, NULL),
                             captures[index].tick, captures[index].tick);
    return s;
}

static outcome conclude(subject *s) {
    const outcome result = verify_bytes(s->question, png_of(&s->shot.picture, &s->palette));
    gf_screenshot_free(&s->shot);
    gf_setup_release(s->question.setup);
    return result;
}

static uint8_t *pixel(const subject *s, int row, int column, int dy) {
    const gf_picture *picture = &s->shot.picture;
    return picture->pixels + (s->top + 8 * row + dy) * picture->width + s->left + 8 * column;
}

static bool in_readout(const subject *s, int x, int y) {
    const int column = (x - s->left) / 8;
    return (y - s->top) / 8 == READOUT_ROW &&
           ((column >= 11 && column <= 14) || column == 32 || column == 33);
}

static uint8_t other_than(uint64_t *seed, uint8_t colour) {
    return (colour + 1 + random_below(seed, COLOURS)) % (COLOURS + 1);
}

/* Puts a character of the same font into a cell, so that it is a screen that a C64 could show. */
static bool put_character(subject *s, int row, int column, int code, uint8_t ink) {
    gf_buffer font = read_file(OPEN_ROMS_DIR "/chargen");
    bool changed = false;
    for (int i = 0; i < 64; i++) {
        uint8_t *at = pixel(s, row, column, i / 8) + i % 8;
        const uint8_t colour = font.bytes[code * 8 + i / 8] << i % 8 & 0x80 ? ink : 0;
        changed |= *at != colour;
        *at = colour;
    }
    gf_buffer_free(&font);
    return changed;
}

/* False if the draw happened to change nothing. */
static bool mutate(subject *s, int kind, uint64_t *seed) {
    gf_picture *picture = &s->shot.picture;
    const int x = (int)random_below(seed, picture->width);
    const int y = (int)random_below(seed, picture->height);
    const uint8_t before = picture->pixels[y * picture->width + x];
    const uint8_t after = other_than(seed, before);
    const bool in_text = x >= s->left && x < s->left + 320 && y >= s->top && y < s->top + 200;
    if (in_readout(s, x, y) || (kind == ONE_CELL && !in_text) || (kind == THE_BORDER && in_text)) {
        return false;
    }
    /* The foreign colour is as near as can be to the one that it replaces. */
    s->palette.rgb[COLOURS] = s->palette.rgb[before] ^ 1;
    if (kind == ONE_CELL) {
        return put_character(s, (y - s->top) / 8, (x - s->left) / 8, (int)random_below(seed, 256),
                             after);
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        const int dx = i % picture->width - s->left;
        const int dy = i / picture->width - s->top;
        const bool border = dx < 0 || dx >= 320 || dy < 0 || dy >= 200;
        if (kind == ONE_PIXEL    ? i == y * picture->width + x
            : kind == ONE_COLOUR ? picture->pixels[i] == before
                                 : border) {
            picture->pixels[i] = after;
        }
    }
    return true;
}

START_TEST(the_captures_pass_as_they_are) {
    for (size_t i = 0; i < GF_COUNT(captures); i++) {
        subject s = load(i);
        ck_assert_int_eq(conclude(&s).status, 0);
    }
}
END_TEST

START_TEST(every_mutation_is_a_mismatch) {
    uint64_t seed = 4;
    for (int i = 0; i < MUTATIONS; i++) {
        subject s = load(random_below(&seed, GF_COUNT(captures)));
        while (!mutate(&s, i % KINDS, &seed)) {
        }
        const outcome result = conclude(&s);
        ck_assert_msg(result.status == 1, "mutation %d: %s", i, result.error.message);
        ck_assert(i % KINDS != ONE_CELL || result.cells >= 1);
    }
}
END_TEST

/* At tick 654 the model predicts 0273 and 33, which is also what the real build shows. */
START_TEST(a_readout_may_be_off_by_one_line_and_no_more) {
    for (int off = -3; off <= 3; off++) {
        for (int paint = 0; paint <= 1; paint++) {
            subject s = load(2);
            put_character(&s, READOUT_ROW, paint ? 14 : 33, '3' + off, GF_WHITE);
            const outcome result = conclude(&s);
            ck_assert_int_eq(result.status, abs(off) > 1);
            ck_assert_int_eq(result.readouts, abs(off) > 1);
            ck_assert_int_eq(result.cells, 0);
        }
    }
}
END_TEST

START_TEST(a_readout_must_still_be_a_number_in_its_colour) {
    subject s = load(2);
    put_character(&s, READOUT_ROW, 33, '4', GF_YELLOW);
    ck_assert_int_eq(conclude(&s).status, 1);
    for (int i = 0; i < 64; i++) {
        /* This pixel turns the 3's upper half into a 2's, which a seam would also do. */
        const bool makes_half_a_two = i == 3 * 8 + 3;
        s = load(2);
        pixel(&s, READOUT_ROW, 33, i / 8)[i % 8] ^= GF_WHITE;
        ck_assert_int_eq(conclude(&s).status, !makes_half_a_two);
    }
}
END_TEST

START_TEST(a_seam_may_cut_a_readout_but_each_half_must_be_right) {
    for (int below = 2; below <= 7; below += 5) {
        subject s = load(2);
        uint8_t upper_half[4][8];
        put_character(&s, READOUT_ROW, 33, '4', GF_WHITE);
        for (int dy = 0; dy < 4; dy++) {
            memcpy(upper_half[dy], pixel(&s, READOUT_ROW, 33, dy), 8);
        }
        put_character(&s, READOUT_ROW, 33, '0' + below, GF_WHITE);
        for (int dy = 0; dy < 4; dy++) {
            memcpy(pixel(&s, READOUT_ROW, 33, dy), upper_half[dy], 8);
        }
        const outcome result = conclude(&s);
        ck_assert_int_eq(result.status, below != 2);
        ck_assert_int_eq(result.finding.has_seam, below == 2);
    }
}
END_TEST

START_TEST(every_changed_byte_of_a_dump_is_a_mismatch) {
    gf_setup *setup = new_setup(built_in_model("overlay"), "pal", NULL);
    gf_buffer codes = read_file(REFERENCE_DIR "/overlay/pal-99-screen.prg");
    gf_buffer colours = read_file(REFERENCE_DIR "/overlay/pal-99-colour.prg");
    uint64_t seed = 5;
    for (int i = 0; i < 200; i++) {
        gf_buffer dump = {0};
        gf_buffer_append(&dump, codes.bytes + 2, 1000);
        gf_buffer_append(&dump, colours.bytes + 2, 1000);
        const uint32_t cell = random_below(&seed, READOUT_ROW * 40);
        dump.bytes[cell + i % 2 * 1000] ^= 1 + random_below(&seed, 15);
        const outcome result = verify_bytes(about_ticks(setup, 99, 99), dump);
        ck_assert_int_eq(result.status, 1);
        ck_assert_int_eq(result.cells, 1);
    }
    gf_buffer_free(&codes);
    gf_buffer_free(&colours);
    gf_setup_release(setup);
}
END_TEST

START_TEST(so_is_a_readout_that_is_two_lines_off) {
    gf_setup *setup = new_setup(built_in_model("overlay"), "pal", NULL);
    for (int off = -2; off <= 2; off++) {
        gf_buffer dump = read_file(REFERENCE_DIR "/overlay/pal-654-screen.bin");
        dump.bytes[READOUT_ROW * 40 + 33] += off;
        ck_assert_int_eq(verify_bytes(about_ticks(setup, 654, 654), dump).status, abs(off) > 1);
    }
    gf_setup_release(setup);
}
END_TEST

int main(void) {
    needs(OPEN_ROMS_DIR "/chargen");
    return RUN_TESTS(the_captures_pass_as_they_are, every_mutation_is_a_mismatch,
                     a_readout_may_be_off_by_one_line_and_no_more,
                     a_readout_must_still_be_a_number_in_its_colour,
                     a_seam_may_cut_a_readout_but_each_half_must_be_right,
                     every_changed_byte_of_a_dump_is_a_mismatch,
                     so_is_a_readout_that_is_two_lines_off);
}
