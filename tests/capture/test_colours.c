#include "support/verifying.h"

#include "c64/colours.h"
#include "c64/named_palettes.h"
#include "capture/colours_infer.h"

/* Those of the overlay once every piece has been seen, and of its first tick. */
static const uint16_t TEN_COLOURS =
    1 << 0 | 1 << 1 | 1 << 2 | 1 << 3 | 1 << 4 | 1 << 5 | 1 << 7 | 1 << 8 | 1 << 12 | 1 << 14;
static const uint16_t FOUR_COLOURS = 1 << 0 | 1 << 1 | 1 << 7 | 1 << 12;

static gf_palette some_of(const gf_palette *palette, uint16_t which) {
    gf_palette used = {0};
    for (int i = 0; i < GF_C64_COLOURS; i++) {
        if (which >> i & 1) {
            used.rgb[used.count++] = palette->rgb[i];
        }
    }
    return used;
}

static bool has_reading(const gf_colour_match *match, uint16_t which) {
    bool found = false;
    for (int r = 0; r < match->reading_count; r++) {
        bool right = true;
        for (int i = 0, used = 0; i < GF_C64_COLOURS; i++) {
            right = right && (!(which >> i & 1) || match->readings[r].colour[used++] == i);
        }
        found |= right;
    }
    return found;
}

/* The usual forms of the palettes that have 16 colours. */
static bool nth_shown(unsigned index, gf_palette *shown) {
    gf_palette file;
    for (unsigned i = 0; gf_c64_named_palette(i / GF_C64_RENDERINGS, &file); i++) {
        if (gf_c64_rendering_is_usual(i / GF_C64_RENDERINGS, i % GF_C64_RENDERINGS) &&
            !gf_c64_palette_is_monochrome(&file) && index-- == 0) {
            gf_c64_render_palette(&file, i % GF_C64_RENDERINGS, shown);
            return true;
        }
    }
    return false;
}

START_TEST(each_well_known_palette_is_read_and_yellow_is_not_light_green) {
    const uint16_t sets[] = {0xFFFF, TEN_COLOURS, FOUR_COLOURS};
    gf_palette shown;
    gf_colour_match match;
    gf_error error;
    for (unsigned i = 0; nth_shown(i, &shown); i++) {
        for (size_t set = 0; set < GF_COUNT(sets); set++) {
            const gf_palette used = some_of(&shown, sets[set]);
            ck_assert(gf_colours_match(&match, &gf_c64, &used, NULL, &error));
            ck_assert_msg(has_reading(&match, sets[set]), "%s %u", shown.name, i);
            ck_assert(gf_colours_match(&match, &gf_c64, &used, shown.name, &error));
            ck_assert(has_reading(&match, sets[set]) && !match.inferred);
        }
        shown.rgb[GF_YELLOW] = shown.rgb[GF_LIGHT_GREEN];
        const gf_palette wrong = some_of(&shown, TEN_COLOURS);
        ck_assert(gf_colours_match(&match, &gf_c64, &wrong, NULL, &error));
        ck_assert(match.inferred && !has_reading(&match, TEN_COLOURS));
    }
}
END_TEST

/* Each well-known palette in turn stands for one that is not known. These are the figures of
 * docs/accuracy.md. */
START_TEST(an_unknown_palette_is_inferred) {
    const uint16_t sets[] = {0xFFFF, TEN_COLOURS, FOUR_COLOURS};
    int missed[3] = {0};
    int ambiguous[3] = {0};
    int misread[3] = {0};
    int fooled = 0;
    int passed = 0;
    gf_palette shown;
    gf_colour_match match;
    gf_error error;
    for (unsigned i = 0; nth_shown(i, &shown); i++) {
        for (size_t set = 0; set < GF_COUNT(sets); set++) {
            const gf_palette used = some_of(&shown, sets[set]);
            const bool read = gf_colours_infer(&match, &used, shown.name, &error);
            ck_assert_msg(read, "%s: %s", shown.name, error.message);
            missed[set] += !has_reading(&match, sets[set]);
            ambiguous[set] += gf_colours_are_ambiguous(&match);
            misread[set] += !has_reading(&match, sets[set]) && !gf_colours_are_ambiguous(&match);
        }
        shown.rgb[GF_YELLOW] = shown.rgb[GF_LIGHT_GREEN];
        const gf_palette wrong = some_of(&shown, TEN_COLOURS);
        if (gf_colours_infer(&match, &wrong, shown.name, &error) &&
            has_reading(&match, TEN_COLOURS)) {
            fooled++;
            passed += !gf_colours_are_ambiguous(&match);
        }
    }
    char figures[128];
    snprintf(figures, sizeof figures,
             "missed %d %d %d, ambiguous %d %d %d, misread %d %d %d, yellow %d %d", missed[0],
             missed[1], missed[2], ambiguous[0], ambiguous[1], ambiguous[2], misread[0], misread[1],
             misread[2], fooled, passed);
    puts(figures);
    ck_assert_str_eq(figures, "missed 0 1 4, ambiguous 4 35 23, misread 0 1 4, yellow 4 0");
}
END_TEST

/* The known palette files have their light greys from $93 to $CC. */
START_TEST(a_light_grey_of_any_level_is_never_surely_grey) {
    for (uint32_t level = 0x93; level <= 0xCC; level++) {
        const gf_palette used = {.count = 3, .rgb = {0, level * 0x010101, 0xFFFFFF}};
        gf_colour_match match;
        gf_error error;
        ck_assert(gf_colours_match(&match, &gf_c64, &used, NULL, &error));
        ck_assert_msg(!match.inferred || gf_colours_are_ambiguous(&match) ||
                          match.readings[0].colour[1] == GF_LIGHT_GREY,
                      "$%02X", level);
    }
}
END_TEST

START_TEST(what_is_like_no_palette_is_refused) {
    const gf_palette greys = {.count = 10,
                              .rgb = {0x050505, 0x202020, 0x383838, 0x505050, 0x686868, 0x818181,
                                      0x999999, 0xB1B1B1, 0xC9C9C9, 0xFAFAFA}};
    gf_colour_match match;
    gf_error error;
    ck_assert(!gf_colours_match(&match, &gf_c64, &greys, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "plausible"));
}
END_TEST

int main(void) {
    return RUN_TESTS(each_well_known_palette_is_read_and_yellow_is_not_light_green,
                     an_unknown_palette_is_inferred, a_light_grey_of_any_level_is_never_surely_grey,
                     what_is_like_no_palette_is_refused);
}
