#include "expect/expect_check.h"

#include "base/error.h"
#include "capture/fonts.h"
#include "capture/screenshot.h"
#include "expect/expect_grade.h"
#include "platform/same_file.h"

#include <goldframe/c64.h>

#include <stdlib.h>
#include <string.h>

/* Commodore's font and that of open-roms have up to 5 letters and digits in common. */
enum { CHARACTERS_THAT_PROVE_A_FONT = 8 };

typedef struct checker {
    const gf_expect_request *request;
    gf_expect expect;
    gf_screenshot screenshots[GF_EXPECT_REGIONS];
    gf_shot shots[GF_EXPECT_REGIONS];
    gf_fonts fonts, spare_fonts;
    const gf_font *font[GF_EXPECT_REGIONS];
    bool font_unknown[GF_EXPECT_REGIONS];
    unsigned failed_by_font; /* of the latest grading */
} checker;

static void add_line(gf_buffer *lines, const char *format, ...) GF_PRINTF(2);
static void add_line(gf_buffer *lines, const char *format, ...) {
    gf_error printable;
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&printable, format, arguments);
    va_end(arguments);
    gf_buffer_printf(lines, "%s\n", printable.message);
}

static bool load_checks(checker *c, gf_error *error) {
    gf_buffer text = {0};
    return gf_file_read(c->request->path, &text, error) &&
           gf_file_parsed(c->request->path, &text,
                          gf_expect_parse(&c->expect, text.bytes, text.size, error), error);
}

static void use_reading(checker *c, gf_expect_region region, int reading) {
    gf_screenshot *screenshot = &c->screenshots[region];
    gf_screenshot_use_reading(screenshot, reading);
    gf_shot_fill(&c->shots[region], region, &screenshot->picture, &screenshot->view);
}

static bool load_picture(checker *c, gf_expect_region region, gf_error *error) {
    const gf_expect_geometry *geometry = &gf_expect_geometries[region];
    const char *path = c->request->pictures[region];
    const gf_capture_hints hints = {.machine = &gf_c64,
                                    .region = gf_region_find(&gf_c64, geometry->region, error),
                                    .palette = c->request->palette};
    const gf_screenshot *screenshot = &c->screenshots[region];
    if (!gf_screenshot_load(&c->screenshots[region], &hints, path, error)) {
        return false;
    }
    if (screenshot->placing == GF_PLACED_BY_GUESS) {
        return gf_error_set(error,
                            "%s: its size is none of VICE's and its border's edges do not show, so "
                            "nothing tells where the display window is; crop it to the window",
                            path);
    }
    if (screenshot->placing != GF_PLACED_BY_SIZE && region == GF_EXPECT_NTSC &&
        gf_is_same_file(path, c->request->pictures[GF_EXPECT_PAL])) {
        return gf_error_set(error, "%s: given as both the PAL and the NTSC picture", path);
    }
    /* Without VICE's borders the sizes can be alike, and one file given twice would pass every
     * `same`. */
    const gf_colour_match *colours = &c->screenshots[region].colours;
    const bool pal_colours = colours->regions == 1U << GF_EXPECT_PAL;
    const bool ntsc_colours = colours->regions != 0 && !(colours->regions & 1U << GF_EXPECT_PAL);
    if (c->request->palette == NULL &&
        (screenshot->placing != GF_PLACED_BY_SIZE ||
         screenshot->view.height == GF_C64_ROWS * GF_CELL_SIDE) &&
        (region == GF_EXPECT_PAL ? ntsc_colours : pal_colours)) {
        return gf_error_set(error, "%s: given as the %s picture, but its palette is %s", path,
                            geometry->label, colours->palette.name);
    }
    use_reading(c, region, 0);
    for (size_t i = 0; i < c->expect.count; i++) {
        const gf_expectation *check = &c->expect.checks[i];
        const gf_area held = c->shots[region].held;
        if (check->applies[region] &&
            (!gf_area_contains(held, check->area[region]) ||
             (check->has_search && !gf_area_contains(held, check->search[region])))) {
            return gf_error_set(
                error, "%s: it has %s border, which check %zu, '%.200s', reaches into", path,
                screenshot->placing == GF_PLACED_BY_SIZE ? "no" : "too little", i + 1, check->name);
        }
    }
    return true;
}

/* C64_CHARGEN is set once for every project, so unlike --chargen it says little about a picture. */
static bool find_fonts(checker *c, gf_error *error) {
    if (!gf_fonts_find(&c->fonts, c->request->chargen, error)) {
        return false;
    }
    if (c->fonts.chosen && c->request->chargen == NULL) {
        gf_fonts_installed(&c->spare_fonts);
    }
    return true;
}

static bool reads_rom(const gf_expectation *check, gf_expect_region region) {
    return check->applies[region] && gf_expectation_reads(check) && check->charset_file == NULL;
}

static const uint8_t *rom_set(const gf_font *font, const gf_expectation *check) {
    return font->glyphs + (check->lower_case ? GF_CHARSET_SIZE : 0);
}

static void choose_font(checker *c, gf_expect_region region) {
    gf_legibility best = {0};
    for (int i = 0; i < c->fonts.count + c->spare_fonts.count; i++) {
        const gf_font *font =
            i < c->fonts.count ? &c->fonts.font[i] : &c->spare_fonts.font[i - c->fonts.count];
        gf_legibility legibility = {0};
        for (size_t j = 0; j < c->expect.count; j++) {
            const gf_expectation *check = &c->expect.checks[j];
            if (reads_rom(check, region)) {
                gf_legibility_add(&legibility, &c->shots[region], check->area[region],
                                  rom_set(font, check));
            }
        }
        if (i == 0 || legibility.unreadable < best.unreadable) {
            best = legibility;
            c->font[region] = font;
        }
    }
    c->font_unknown[region] = !c->fonts.chosen && 2 * best.unreadable > best.inked;
    for (int i = 0; i < c->fonts.count && c->font_unknown[region]; i++) {
        c->font_unknown[region] = gf_shot_characters(&c->shots[region], c->fonts.font[i].glyphs) <
                                  CHARACTERS_THAT_PROVE_A_FONT;
    }
}

/* Glyphs past the end of a short file repeat its first, which a lookup always finds before them. */
static bool load_charset(const checker *c, const gf_expectation *check, uint8_t *charset,
                         gf_error *error) {
    gf_path path;
    gf_buffer file = {0};
    bool loaded = gf_path_beside(&path, c->request->path, check->charset_file, error) &&
                  gf_file_read(path.text, &file, error);
    const size_t header = file.size % GF_CELL_SIDE;
    loaded = loaded && (((header == 0 || header == 2) && file.size >= GF_CELL_SIDE) ||
                        gf_error_set(error,
                                     "%s: a character set is glyphs of 8 bytes, with or without a "
                                     "load address, not %zu bytes",
                                     path.text, file.size));
    for (size_t i = 0; loaded && i < GF_CHARSET_SIZE; i++) {
        charset[i] = file.bytes[header + (header + i < file.size ? i : i % GF_CELL_SIDE)];
    }
    gf_buffer_free(&file);
    return loaded || gf_error_prefix(error, "%s: check '%.200s'", c->request->path, check->name);
}

static bool grade_check(checker *c, const gf_expectation *check, gf_expect_grades *grades,
                        gf_error *error) {
    uint8_t own_set[GF_CHARSET_SIZE];
    if (check->charset_file != NULL && !load_charset(c, check, own_set, error)) {
        return false;
    }
    const bool is_same = check->type == GF_EXPECT_SAME;
    for (gf_expect_region region = 0; region < (is_same ? 1 : GF_EXPECT_REGIONS); region++) {
        if (!check->applies[region]) {
            continue;
        }
        gf_buffer finding = {0};
        const uint8_t *charset = check->charset_file ? own_set : rom_set(c->font[region], check);
        const bool passed = gf_expectation_grade(check, region, c->shots, charset, &finding);
        add_line(&grades->lines, "%s %-8s %.300s: %s", passed ? "PASS" : "FAIL",
                 is_same ? "PAL+NTSC" : gf_expect_geometries[region].label, check->name,
                 gf_buffer_text(&finding));
        gf_buffer_free(&finding);
        grades->passed += passed;
        grades->failed += !passed;
        c->failed_by_font += !passed && reads_rom(check, region) && c->font_unknown[region];
    }
    return true;
}

static void add_notes(const checker *c, gf_expect_region region, gf_buffer *lines) {
    const char *label = gf_expect_geometries[region].label;
    const gf_colour_match *colours = &c->screenshots[region].colours;
    if (colours->inferred) {
        add_line(lines, "note: the %s picture's colours were inferred%s; --palette makes sure",
                 label, colours->reading_count > 1 ? ", and can be read in more than one way" : "");
    }
    bool reads = false;
    for (size_t i = 0; i < c->expect.count; i++) {
        reads |= reads_rom(&c->expect.checks[i], region);
    }
    const gf_font *font = c->font[region];
    if (c->font_unknown[region]) {
        add_line(lines, "note: the %s picture's font is unknown; give it with --chargen", label);
    } else if (reads) {
        add_line(lines, "note: the %s picture's font is %s%s%s", label, font->name,
                 font->path.text[0] != '\0' ? ", " : "", font->path.text);
    }
}

static bool grade(checker *c, int pal_reading, int ntsc_reading, gf_expect_grades *grades,
                  gf_error *error) {
    gf_buffer_free(&grades->lines);
    grades->passed = grades->failed = c->failed_by_font = 0;
    use_reading(c, GF_EXPECT_PAL, pal_reading);
    use_reading(c, GF_EXPECT_NTSC, ntsc_reading);
    add_notes(c, GF_EXPECT_PAL, &grades->lines);
    add_notes(c, GF_EXPECT_NTSC, &grades->lines);
    bool graded = true;
    for (size_t i = 0; graded && i < c->expect.count; i++) {
        graded = grade_check(c, &c->expect.checks[i], grades, error);
    }
    return graded && (!grades->lines.failed || gf_error_set(error, "out of memory"));
}

/* A picture with few colours in an unknown palette can be read in several ways. Those must agree on
 * whether it passes, and the likeliest is reported. */
static bool grade_readings(checker *c, gf_expect_grades *grades, gf_error *error) {
    const int pal = c->screenshots[GF_EXPECT_PAL].colours.reading_count;
    const int ntsc = c->screenshots[GF_EXPECT_NTSC].colours.reading_count;
    const bool pal_unsure = gf_colours_are_ambiguous(&c->screenshots[GF_EXPECT_PAL].colours);
    const bool unsure =
        pal_unsure || gf_colours_are_ambiguous(&c->screenshots[GF_EXPECT_NTSC].colours);
    int passes = 0;
    for (int i = pal * ntsc - 1; i >= 0; i--) {
        if (!grade(c, i / ntsc, i % ntsc, grades, error)) {
            return false;
        }
        if (grades->failed == 0 && !unsure) {
            return true;
        }
        passes += grades->failed == 0;
    }
    return passes == 0 || passes == pal * ntsc ||
           gf_error_set(error,
                        "%s: its colours can be read in more than one way, and not all of them "
                        "pass; give the emulator's palette with --palette NAME or FILE.vpl",
                        c->request->pictures[!pal_unsure]);
}

static bool run(checker *c, gf_expect_grades *grades, gf_error *error) {
    if (!load_checks(c, error) || !load_picture(c, GF_EXPECT_PAL, error) ||
        !load_picture(c, GF_EXPECT_NTSC, error)) {
        return false;
    }
    bool needs_font = false;
    for (size_t i = 0; i < c->expect.count; i++) {
        const gf_expectation *check = &c->expect.checks[i];
        needs_font |= reads_rom(check, GF_EXPECT_PAL) || reads_rom(check, GF_EXPECT_NTSC);
        if (check->unused_key != NULL) {
            add_line(&grades->warnings, "warning: check %zu, '%.200s', does not use its key '%s'",
                     i + 1, check->name, check->unused_key);
        }
    }
    if (!needs_font) {
        gf_fonts_installed(&c->fonts);
    } else if (!find_fonts(c, error)) {
        return false;
    }
    choose_font(c, GF_EXPECT_PAL);
    choose_font(c, GF_EXPECT_NTSC);
    return grade_readings(c, grades, error) &&
           (grades->failed == 0 || grades->failed > c->failed_by_font ||
            gf_error_set(error,
                         "%s: its text is in no font that is installed; name the character ROM "
                         "with --chargen FILE or C64_CHARGEN",
                         c->request->pictures[!c->font_unknown[GF_EXPECT_PAL]]));
}

bool gf_expect_check(const gf_expect_request *request, gf_expect_grades *grades, gf_error *error) {
    checker *c = calloc(1, sizeof *c);
    if (c == NULL) {
        return gf_error_set(error, "out of memory");
    }
    c->request = request;
    const bool graded = run(c, grades, error);
    gf_screenshot_free(&c->screenshots[GF_EXPECT_PAL]);
    gf_screenshot_free(&c->screenshots[GF_EXPECT_NTSC]);
    gf_expect_free(&c->expect);
    free(c);
    return graded;
}
