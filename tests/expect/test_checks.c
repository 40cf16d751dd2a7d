/* The eight checks, on pictures drawn here. Places are worked out by hand from the format. */
#include "support/support.h"

#include "base/limits.h"
#include "expect/expect_grade.h"
#include "run/setup.h"

#include <goldframe/c64_names.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEITHER, PAL_ONLY, NTSC_ONLY, BOTH, NTSC_RISE = 12 };

static gf_shot *new_shots(void) {
    gf_shot *shots = calloc(GF_EXPECT_REGIONS, sizeof *shots);
    shots[GF_EXPECT_PAL].held = (gf_area){0, 0, 384, 272};
    shots[GF_EXPECT_NTSC].held = (gf_area){0, 0, 384, 247};
    return shots;
}

/* At PAL's coordinates, and at the same place of the screen on NTSC. */
static void paint(gf_shot *shots, gf_area area, int colour) {
    for (int y = area.y; y < area.y + area.height; y++) {
        memset(&shots[GF_EXPECT_PAL].pixels[y][area.x], colour, area.width);
        memset(&shots[GF_EXPECT_NTSC].pixels[y - NTSC_RISE][area.x], colour, area.width);
    }
}

static void print(gf_shot *shots, int x, int y, const char *text, int first_glyph) {
    for (int i = 0; i < 64 * (int)strlen(text); i++) {
        const int line = gf_builtin_font[(first_glyph + GF_C64_CODE(text[i / 64])) * 8 + i / 8 % 8];
        paint(shots, (gf_area){x + i / 64 * 8 + i % 8, y + i / 8 % 8, 1, 1},
              line << i % 8 & 0x80 ? GF_WHITE : GF_BLUE);
    }
}

/* The members of one check, with ' for ". */
static bool parse(gf_expect *expect, const char *members, gf_error *error) {
    char text[512];
    snprintf(text, sizeof text, "{'mid_run': true, 'checks': [{%s}]}", members);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    return gf_expect_parse(expect, text, strlen(text), error);
}

static int passes_on(const gf_shot *shots, const char *members) {
    gf_expect expect;
    gf_error error = {""};
    const bool parsed = parse(&expect, members, &error);
    ck_assert_msg(parsed, "%s", error.message);
    const gf_expectation *check = expect.checks;
    gf_buffer finding = {0};
    int regions = 0;
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        const uint8_t *charset = gf_builtin_font + check->lower_case * GF_CHARSET_SIZE;
        regions |= (check->applies[region] &&
                    gf_expectation_grade(check, region, shots, charset, &finding))
                   << region;
    }
    gf_buffer_free(&finding);
    gf_expect_free(&expect);
    return regions;
}

#define EXPECT(regions, members) ck_assert_int_eq(passes_on(shots, members), regions)

START_TEST(points) {
    gf_shot *shots = new_shots();
    EXPECT(NEITHER, "'type': 'verdict'");
    shots[GF_EXPECT_PAL].pixels[100][2] = GF_GREEN;
    shots[GF_EXPECT_NTSC].pixels[100][2] = GF_RED;
    EXPECT(PAL_ONLY, "'type': 'verdict'");
    paint(shots, (gf_area){52, 47, 1, 1}, GF_GREEN);
    EXPECT(NTSC_ONLY, "'type': 'verdict', 'at': [52, 35]");
    EXPECT(PAL_ONLY, "'type': 'pixel', 'x': 52, 'y': 47, 'colour': 5");
    EXPECT(BOTH, "'type': 'pixel', 'vic_x': 44, 'line': 63, 'colour': 5");
    EXPECT(BOTH, "'type': 'pixel', 'row': 1, 'col': 2, 'colour': 5");
    EXPECT(NEITHER, "'type': 'pixel', 'row': 1, 'col': 2, 'colour': 13");
    EXPECT(NTSC_ONLY, "'type': 'pixel', 'row': 1, 'col': 2, 'colour': 5, 'models': ['ntsc']");
    shots[GF_EXPECT_NTSC].pixels[246][8] = GF_CYAN;
    EXPECT(NTSC_ONLY, "'type': 'pixel', 'vic_x': 0, 'line': 11, 'colour': 3, 'models': ['ntsc']");
    free(shots);
}
END_TEST

#define BOX "'vic_x': 92, 'line': 116, 'width': 24, 'height': 21"

START_TEST(areas) {
    gf_shot *shots = new_shots();
    EXPECT(NEITHER, "'type': 'sprite', 'colour': 4, " BOX);
    paint(shots, (gf_area){100, 100, 24, 21}, GF_PURPLE);
    EXPECT(BOTH, "'type': 'rect', 'colour': 4, " BOX);
    EXPECT(BOTH, "'type': 'same', 'area': {" BOX "}");
    shots[GF_EXPECT_PAL].pixels[120][123] = GF_RED;
    EXPECT(NTSC_ONLY, "'type': 'rect', 'colour': 4, " BOX);
    EXPECT(NEITHER, "'type': 'same', 'area': {" BOX "}");
    EXPECT(NEITHER, "'type': 'same', 'cells': [0, 0, 10, 11], 'models': ['pal']");
    EXPECT(BOTH, "'type': 'same', 'cells': [0, 0, 9, 39]");

    EXPECT(BOTH, "'type': 'ink', 'min': 504, 'max': 504, " BOX);
    EXPECT(NEITHER, "'type': 'ink', 'min': 505, " BOX);
    EXPECT(NEITHER, "'type': 'ink', 'min': 1, 'max': 503, " BOX);
    EXPECT(NTSC_ONLY, "'type': 'ink', 'min': 1, 'colours': [4], " BOX);
    EXPECT(PAL_ONLY, "'type': 'ink', 'min': 1, 'background': 4, " BOX);

    /* The search reaches 16 pixels beyond the box. */
    shots[GF_EXPECT_PAL].pixels[100][140] = GF_PURPLE;
    EXPECT(BOTH, "'type': 'sprite', 'colour': 4, " BOX);
    shots[GF_EXPECT_PAL].pixels[84][100] = GF_PURPLE;
    EXPECT(NTSC_ONLY, "'type': 'sprite', 'colour': 4, " BOX);
    EXPECT(BOTH, "'type': 'sprite', 'colour': 4, 'search': {" BOX "}, " BOX);
    paint(shots, (gf_area){0, 12, 2, 2}, GF_CYAN);
    EXPECT(BOTH, "'type': 'sprite', 'colour': 3, 'vic_x': -8, 'line': 28, 'width': 2, 'height': 2");
    free(shots);
}
END_TEST

START_TEST(text) {
    gf_shot *shots = new_shots();
    print(shots, 40, 51, "GAME 0VER!", 0);
    EXPECT(BOTH, "'type': 'text', 'row': 2, 'col': 1, 'text': 'Game 0ver!'");
    EXPECT(NEITHER, "'type': 'text', 'row': 2, 'col': 1, 'text': 'GAME OVER!'");
    EXPECT(NEITHER, "'type': 'text', 'row': 2, 'col': 1, 'text': 'GAME 0VER\\u00a3'");
    shots[GF_EXPECT_NTSC].pixels[46][47] ^= GF_WHITE ^ GF_BLUE;
    EXPECT(PAL_ONLY, "'type': 'text', 'row': 2, 'col': 1, 'text': 'GAME'");
    print(shots, 40, 71, "LOW DOWN", 128);
    EXPECT(BOTH, "'type': 'text', 'row': 4, 'col': 1, 'dy': 4, 'text': 'LOW DOWN'");
    EXPECT(NEITHER, "'type': 'text', 'row': 4, 'col': 1, 'dy': 3, 'text': 'LOW DOWN'");
    print(shots, 40, 99, "ABE", 256);
    EXPECT(NEITHER, "'type': 'text', 'row': 2, 'col': 2, 'text': 'AME', 'charset': 'rom-lower'");
    EXPECT(BOTH, "'type': 'text', 'row': 8, 'col': 1, 'text': 'Abe', 'charset': 'rom-lower'");
    EXPECT(NEITHER, "'type': 'text', 'row': 8, 'col': 1, 'text': 'Abe'");
    free(shots);
}
END_TEST

#define METER "'type': 'meter', 'row': 0, 'col': 0"

START_TEST(meter) {
    gf_shot *shots = new_shots();
    EXPECT(NEITHER, METER);
    print(shots, 32, 35, "F00240 W17096 T09000", 0);
    EXPECT(PAL_ONLY, METER);
    EXPECT(BOTH, METER ", 'frames': 240, 'max_worst': 17096, 'min_typical': 9000");
    EXPECT(NEITHER, METER ", 'frames': 239");
    EXPECT(NEITHER, METER ", 'max_worst': 17095");
    EXPECT(NEITHER, METER ", 'min_typical': 9001");
    print(shots, 32, 35, "F00240 W08999 T09000", 0);
    EXPECT(NEITHER, METER);
    print(shots, 32, 35, "F00240 W08999 T00000", 0);
    EXPECT(NEITHER, METER);
    free(shots);
}
END_TEST

START_TEST(refusals) {
    static const char *const cases[][2] = {
        {"'type': 'Pixel'", "check 1: 'type' must be one of"},
        {"'name': 'n', 'type': 'pixel', 'x': 1, 'y': 1", "check 1, 'n': 'colour' is missing"},
        {"'type': 'pixel', 'x': 1, 'y': 1, 'colour': 16", "'colour' must be"},
        {"'type': 'pixel', 'x': 1.5, 'y': 1, 'colour': 1", "'x' must be a whole number"},
        {"'type': 'pixel', 'x': 384, 'y': 1, 'colour': 1", "outside the PAL picture"},
        {"'type': 'pixel', 'x': 0, 'y': 247, 'colour': 1", "outside the NTSC picture"},
        {"'type': 'pixel', 'vic_x': 0, 'line': 400, 'colour': 1", "outside the PAL picture"},
        {"'type': 'verdict', 'at': [1]", "'at' must be"},
        {"'type': 'verdict', 'models': []", "'models' must be"},
        {"'type': 'verdict', 'models': ['pal', 'secam']", "'models' must be"},
        {"'type': 'rect', 'colour': 1, 'vic_x': 0, 'line': 50, 'width': 0", "'width' must be"},
        {"'type': 'sprite', 'colour': 1, 'search': 3, " BOX, "'search' is an object"},
        {"'type': 'ink', " BOX, "'min' is missing"},
        {"'type': 'ink', 'min': 1, 'colours': [16], " BOX, "'colours' must be"},
        {"'type': 'text', 'row': 0, 'col': 0, 'text': ''", "'text' is missing, empty"},
        {"'type': 'text', 'row': 0, 'col': 43, 'text': 'AB'", "outside"},
        {METER ", 'dy': 8", "'dy' must be"},
        {"'type': 'same', 'cells': [2, 2, 1, 1]", "outside"},
        {"'type': 'same'", "it needs 'cells'"},
    };
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        gf_expect expect;
        gf_error error;
        ck_assert_msg(!parse(&expect, cases[i][0], &error), "%s", cases[i][0]);
        ck_assert_msg(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}
END_TEST

START_TEST(random_rectangles_read_back) {
    for (uint64_t round = 0, seed = 1; round < 200; round++) {
        gf_shot *shots = new_shots();
        gf_area area = {.x = (int)random_below(&seed, 384)};
        area.y = NTSC_RISE + (int)random_below(&seed, 247);
        area.width = 1 + (int)random_below(&seed, 384 - area.x);
        area.height = 1 + (int)random_below(&seed, NTSC_RISE + 247 - area.y);
        const int colour = 1 + (int)random_below(&seed, 15);
        char members[200];
        snprintf(members, sizeof members,
                 "'type': '%s', 'vic_x': %d, 'line': %d, 'width': %d, 'height': %d, 'colour': %d",
                 round % 2 ? "rect" : "sprite", area.x - 8, area.y + 16, area.width, area.height,
                 colour);
        paint(shots, area, colour);
        EXPECT(BOTH, members);
        paint(shots, (gf_area){area.x + area.width - 1, area.y, 1, area.height}, 0);
        EXPECT(NEITHER, members);
        free(shots);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(points, areas, text, meter, refusals, random_rectangles_read_back);
}
