#include "expect/expect_grade.h"

#include "base/limits.h"
#include "base/text.h"
#include "c64/colours.h"

#include <goldframe/c64_names.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CELLS = GF_SHOT_WIDTH / GF_CELL_SIDE, FOREIGN = GF_C64_COLOURS };

typedef struct grading {
    const gf_expectation *check;
    gf_expect_region region;
    const gf_shot *shots, *shot;
    gf_area area;
    const uint8_t *charset;
    gf_buffer *finding;
} grading;

typedef struct phrase {
    char text[64];
} phrase;

static phrase colour_phrase(int colour) {
    phrase words = {"a colour outside the palette"};
    if (colour < FOREIGN) {
        snprintf(words.text, sizeof words.text, "%s (%d)", gf_c64_colour_names[colour], colour);
    }
    return words;
}

static phrase area_phrase(gf_area area) {
    phrase words;
    snprintf(words.text, sizeof words.text, "%d x %d at (%d, %d)", area.width, area.height, area.x,
             area.y);
    return words;
}

/* Pixels of an area are numbered row by row. */
static gf_area pixel_of(gf_area area, int index) {
    return (gf_area){area.x + index % area.width, area.y + index / area.width, 1, 1};
}

static int colour_at(const gf_shot *shot, gf_area area, int index) {
    const gf_area pixel = pixel_of(area, index);
    return GF_MIN(shot->pixels[pixel.y][pixel.x], FOREIGN);
}

static bool grade_pixel(const grading *g) {
    const int colour = colour_at(g->shot, g->area, 0);
    gf_buffer_printf(g->finding, "(%d, %d) is %s", g->area.x, g->area.y,
                     colour_phrase(colour).text);
    if (colour != g->check->colour) {
        gf_buffer_printf(g->finding, ", not %s", colour_phrase(g->check->colour).text);
    }
    return colour == g->check->colour;
}

static bool grade_verdict(const grading *g) {
    const int colour = colour_at(g->shot, g->area, 0);
    gf_buffer_puts(g->finding, colour == GF_GREEN ? "the program passed itself: "
                               : colour == GF_RED ? "the program failed itself: "
                                                  : "the program gave no verdict: ");
    return grade_pixel(g);
}

static bool grade_rect(const grading *g) {
    int wrong = 0;
    int first = 0;
    for (int i = 0; i < g->area.width * g->area.height; i++) {
        if (colour_at(g->shot, g->area, i) != g->check->colour && wrong++ == 0) {
            first = i;
        }
    }
    if (wrong == 0) {
        gf_buffer_printf(g->finding, "%s is all %s", area_phrase(g->area).text,
                         colour_phrase(g->check->colour).text);
        return true;
    }
    gf_buffer_printf(g->finding, "%d wrong in %s; ", wrong, area_phrase(g->area).text);
    grading one = *g;
    one.area = pixel_of(g->area, first);
    return grade_pixel(&one);
}

static bool grade_sprite(const grading *g) {
    const gf_area search = g->check->search[g->region];
    int left = GF_SHOT_WIDTH;
    int top = GF_SHOT_MAX_HEIGHT;
    int right = -1;
    int bottom = -1;
    for (int i = 0; i < search.width * search.height; i++) {
        const gf_area pixel = pixel_of(search, i);
        if (gf_area_contains(g->shot->held, pixel) &&
            colour_at(g->shot, pixel, 0) == g->check->colour) {
            left = GF_MIN(left, pixel.x);
            right = GF_MAX(right, pixel.x);
            top = GF_MIN(top, pixel.y);
            bottom = pixel.y;
        }
    }
    const phrase colour = colour_phrase(g->check->colour);
    if (right < 0) {
        gf_buffer_printf(g->finding, "nothing is %s in %s", colour.text, area_phrase(search).text);
        return false;
    }
    const gf_area box = {left, top, right - left + 1, bottom - top + 1};
    const bool passed = gf_area_contains(box, g->area) && gf_area_contains(g->area, box);
    gf_buffer_printf(g->finding, "%s spans %s", colour.text, area_phrase(box).text);
    if (!passed) {
        gf_buffer_printf(g->finding, ", not %s", area_phrase(g->area).text);
    }
    return passed;
}

/* Adds a reason to the finding unless the condition holds. */
static bool within(const grading *g, bool holds, const char *reason, int limit) {
    if (!holds) {
        gf_buffer_printf(g->finding, "; %s %d", reason, limit);
    }
    return holds;
}

static bool grade_ink(const grading *g) {
    const gf_expectation *check = g->check;
    int counts[FOREIGN + 1] = {0};
    const int pixels = g->area.width * g->area.height;
    for (int i = 0; i < pixels; i++) {
        counts[colour_at(g->shot, g->area, i)]++;
    }
    const int ink = pixels - counts[check->colour];
    gf_buffer_printf(g->finding, "%d pixels of %s are not %s", ink, area_phrase(g->area).text,
                     colour_phrase(check->colour).text);
    bool passed = within(g, ink >= check->min, "min is", check->min);
    passed &= within(g, ink <= check->max[g->region], "max is", check->max[g->region]);
    for (int colour = 0; colour <= FOREIGN; colour++) {
        if (counts[colour] > 0 && colour != check->colour && !(check->colours >> colour & 1)) {
            gf_buffer_printf(g->finding, "; %d are %s, which is not listed", counts[colour],
                             colour_phrase(colour).text);
            passed = false;
        }
    }
    return passed;
}

static bool grade_same(const grading *g) {
    const gf_area *areas = g->check->area;
    int different = 0;
    for (int i = 0; i < g->area.width * g->area.height; i++) {
        const int pal = colour_at(&g->shots[GF_EXPECT_PAL], areas[GF_EXPECT_PAL], i);
        const int ntsc = colour_at(&g->shots[GF_EXPECT_NTSC], areas[GF_EXPECT_NTSC], i);
        if ((pal != ntsc || pal == FOREIGN) && different++ == 0) {
            const gf_area pixel = pixel_of(areas[GF_EXPECT_PAL], i);
            gf_buffer_printf(g->finding, "PAL's (%d, %d) is %s, but %s on NTSC; ", pixel.x, pixel.y,
                             colour_phrase(pal).text, colour_phrase(ntsc).text);
        }
    }
    gf_buffer_printf(g->finding, "%d pixels differ in PAL's %s", different,
                     area_phrase(areas[GF_EXPECT_PAL]).text);
    return different == 0;
}

typedef struct reading {
    char text[MAX_CELLS + 1];
} reading;

static reading read_cells(const grading *g) {
    reading found = {""};
    for (int i = 0; i < g->area.width / GF_CELL_SIDE; i++) {
        const gf_cell cell = gf_shot_cell(g->shot, g->area.x + i * GF_CELL_SIDE, g->area.y);
        found.text[i] = gf_code_character(gf_cell_code(&cell, g->charset));
    }
    gf_buffer_printf(g->finding, "reads '%s'", found.text);
    return found;
}

static bool grade_text(const grading *g) {
    const reading found = read_cells(g);
    const bool passed = gf_text_is(gf_text_of(found.text), g->check->text);
    if (!passed) {
        gf_buffer_printf(g->finding, ", not '%s'", g->check->text);
    }
    return passed;
}

static bool grade_meter(const grading *g) {
    static const char shape[] = "Fnnnnn Wnnnnn Tnnnnn";
    enum { FRAMES_AT = 1, WORST_AT = 8, TYPICAL_AT = 15 };
    const reading found = read_cells(g);
    for (int i = 0; i < GF_METER_CELLS; i++) {
        if (shape[i] == 'n' ? !isdigit(found.text[i]) : found.text[i] != shape[i]) {
            gf_buffer_printf(g->finding, ", which is not a meter's '%s'", shape);
            return false;
        }
    }
    const long frames = strtol(found.text + FRAMES_AT, NULL, 10);
    const long worst = strtol(found.text + WORST_AT, NULL, 10);
    const long typical = strtol(found.text + TYPICAL_AT, NULL, 10);
    const gf_expectation *check = g->check;
    const int limit = check->max[g->region];
    gf_buffer_printf(g->finding, ": frames %ld, worst %ld, typical %ld", frames, worst, typical);
    bool passed =
        within(g, !check->has_frames || frames == check->frames, "frames must be", check->frames);
    passed &= within(g, worst <= limit, "worst must be at most", limit);
    passed &= within(g, typical <= worst, "typical must be at most", (int)worst);
    passed &= within(g, typical >= check->min, "typical must be at least", check->min);
    return passed;
}

bool gf_expectation_reads(const gf_expectation *check) {
    return check->type == GF_EXPECT_TEXT || check->type == GF_EXPECT_METER;
}

void gf_legibility_add(gf_legibility *total, const gf_shot *shot, gf_area cells,
                       const uint8_t *charset) {
    for (int x = cells.x; x < cells.x + cells.width; x += GF_CELL_SIDE) {
        const gf_cell cell = gf_shot_cell(shot, x, cells.y);
        total->inked += !cell.blank;
        total->unreadable += !cell.blank && gf_cell_code(&cell, charset) == GF_NO_GLYPH;
    }
}

bool gf_expectation_grade(const gf_expectation *check, gf_expect_region region,
                          const gf_shot shots[GF_EXPECT_REGIONS], const uint8_t *charset,
                          gf_buffer *finding) {
    static bool (*const graders[GF_EXPECT_TYPES])(const grading *) = {
        [GF_EXPECT_VERDICT] = grade_verdict, [GF_EXPECT_PIXEL] = grade_pixel,
        [GF_EXPECT_RECT] = grade_rect,       [GF_EXPECT_SPRITE] = grade_sprite,
        [GF_EXPECT_INK] = grade_ink,         [GF_EXPECT_TEXT] = grade_text,
        [GF_EXPECT_SAME] = grade_same,       [GF_EXPECT_METER] = grade_meter,
    };
    return graders[check->type](
        &(grading){check, region, shots, &shots[region], check->area[region], charset, finding});
}
