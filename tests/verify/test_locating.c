/* Real captures as other emulators would give them: any border, bars, scale and palette.
 * GOLDFRAME_CAPTURES says how many to try. */
#include "support/verifying.h"

#include "c64/named_palettes.h"

#include <stdlib.h>

typedef struct sample {
    const char *file, *model, *region;
    uint32_t tick;
} sample;

/* The overlay's border is the colour of its background, and that of blocks is not. */
static const sample samples[] = {
    {"overlay/pal-654-open.png", "overlay", "pal", 654},
    {"overlay/pal-2867-open.png", "overlay", "pal", 2867},
    {"overlay/pal-80-midframe-open.png", "overlay", "pal", 80},
    {"overlay/ntsc-281-open.png", "overlay", "ntsc", 281},
    {"overlay/pal-1500-v371.png", "overlay", "pal", 1500},
    {"faults/blocks-300-376x270.png", "blocks", "pal", 300},
    {"faults/blocks-300-383x270.png", "blocks", "pal", 300},
};

/* Along one axis, in the new picture's pixels. */
typedef struct framing {
    int scale, length;
    int window; /* where the display window starts */
    int bar;    /* black, at each end */
} framing;

static gf_screenshot load(const char *file) {
    char path[1024];
    gf_screenshot shot;
    gf_error error;
    snprintf(path, sizeof path, REFERENCE_DIR "/%s", file);
    ck_assert_msg(gf_screenshot_load(&shot, &(gf_capture_hints){.machine = &gf_c64}, path, &error),
                  "%s", error.message);
    return shot;
}

/* A border of up to `most` on each side, which may end within a pixel of the machine. */
static framing random_framing(uint64_t *seed, int scale, int window, int most, int bar) {
    const int least = bar > 0 ? scale : 0;
    const int before = least + (int)random_below(seed, most * scale + 1 - least);
    const int after = least + (int)random_below(seed, most * scale + 1 - least);
    if (bar > 0) {
        const int start = bar + before / scale * scale;
        return (framing){scale, start + (window + after / scale) * scale + bar, start, bar};
    }
    return (framing){scale, before + window * scale + after, before, 0};
}

/* Beyond the capture, its border goes on. -1 in a bar. */
static int source_of(framing f, int at, int window, int length) {
    const int pixel = window + (at - f.window + 1000 * f.scale) / f.scale - 1000;
    return at < f.bar || at >= f.length - f.bar ? -1 : GF_MIN(GF_MAX(pixel, 0), length - 1);
}

static gf_picture reframe(const gf_screenshot *shot, framing across, framing down) {
    gf_picture picture;
    ck_assert(gf_picture_new(&picture, across.length, down.length));
    for (int y = 0; y < down.length; y++) {
        const int row = source_of(down, y, shot->place.y, shot->whole.height);
        for (int x = 0; row >= 0 && x < across.length; x++) {
            const int column = source_of(across, x, shot->place.x, shot->whole.width);
            picture.pixels[y * across.length + x] =
                column >= 0 ? shot->whole.pixels[row * shot->whole.width + column] : GF_BLACK;
        }
    }
    return picture;
}

static gf_palette random_palette(uint64_t *seed) {
    for (;;) {
        gf_palette file;
        gf_palette shown;
        const unsigned index = random_below(seed, 64);
        const unsigned rendering = random_below(seed, GF_C64_RENDERINGS);
        if (gf_c64_named_palette(index, &file) && gf_c64_rendering_is_usual(index, rendering)) {
            gf_c64_render_palette(&file, rendering, &shown);
            return shown;
        }
    }
}

static void change_a_pixel(gf_picture *picture, const gf_palette *palette, uint64_t *seed) {
    uint8_t *pixel = &picture->pixels[random_below(seed, picture->width * picture->height)];
    const uint32_t before = palette->rgb[*pixel];
    while (palette->rgb[*pixel] == before) {
        *pixel = (uint8_t)random_below(seed, 16);
    }
}

static void try_capture(uint64_t number) {
    uint64_t seed = number;
    const sample *s = &samples[number % GF_COUNT(samples)];
    gf_screenshot shot = load(s->file);
    const int scale = 1 + (int)random_below(&seed, 3);
    const int scale_y = random_below(&seed, 3) > 0 ? scale : 1 + (int)random_below(&seed, 3);
    const int bar = random_below(&seed, 4) > 0 ? 0 : 1 + (int)random_below(&seed, 300);
    const framing across = random_framing(&seed, scale, 320, 48, bar);
    const framing down =
        random_framing(&seed, scale_y, 200, shot.region->lines == 312 ? 42 : 30, bar / 2);
    gf_picture picture = reframe(&shot, across, down);
    const gf_palette palette = random_palette(&seed);
    gf_setup *setup = new_setup(built_in_model(s->model), s->region, NULL);
    const bool searched = random_below(&seed, 3) == 0;
    gf_question question =
        about_ticks(setup, searched ? s->tick / 2 : s->tick, searched ? s->tick + 400 : s->tick);
    question.region_given = shot.region != gf_c64.regions;
    question.palette = random_below(&seed, 2) ? palette.name : NULL;

    const outcome right = verify_bytes(question, png_of(&picture, &palette));
    ck_assert_msg(right.status == 0, "capture %d, in %s: %s", (int)number, palette.name,
                  right.error.message);
    /* The title of blocks blinks, so earlier ticks look the same. */
    ck_assert(right.finding.tick == s->tick || strcmp(s->model, "blocks") == 0);
    ck_assert_int_eq(right.window.x, across.window);
    ck_assert_int_eq(right.window.y, down.window);
    change_a_pixel(&picture, &palette, &seed);
    const outcome wrong = verify_bytes(question, png_of(&picture, &palette));
    ck_assert_msg(wrong.status == 1 || (wrong.status == 2 && bar > 0), "capture %d, in %s: %s",
                  (int)number, palette.name, wrong.error.message);
    gf_setup_release(setup);
    gf_picture_free(&picture);
    gf_screenshot_free(&shot);
}

static long captures(void) {
    const char *count = getenv("GOLDFRAME_CAPTURES");
    return count != NULL ? strtol(count, NULL, 10) : 28;
}

START_TEST(a_reframed_capture_matches_but_not_with_a_pixel_changed) {
    for (long i = 0; i < captures(); i++) {
        try_capture((uint64_t)i);
    }
}
END_TEST

/* VICE's pictures of bitmaps, raster bars, sprites, narrow and opened borders. */
START_TEST(the_border_never_puts_the_window_in_a_wrong_place) {
    static const char *const scenes[] = {
        "bars",      "bitmap",  "blank",      "ecm-text",  "fld",         "invalid-mode",
        "mc-bitmap", "mc-text", "mid-line",   "multiplex", "open-border", "panel",
        "race",      "split",   "sprites-mc", "sprites",   "text",        "warp"};
    uint64_t seed = 5;
    const size_t count = 8 * GF_COUNT(scenes) * (size_t)(1 + captures() / 100);
    size_t placed = 0;
    for (size_t n = 0; n < count; n++) {
        const size_t i = n % (8 * GF_COUNT(scenes));
        char file[64];
        snprintf(file, sizeof file, "scenes/%s-%s.png", scenes[i / 8], i % 2 ? "pal" : "ntsc");
        gf_screenshot shot = load(file);
        const framing across = random_framing(&seed, 1 + i / 2 % 2, 320, 32, 0);
        const framing down = random_framing(&seed, 1 + i / 4 % 2, 200, 23, 0);
        gf_decoded image = {reframe(&shot, across, down), shot.colours.palette, true};
        gf_screenshot found;
        gf_error error;
        ck_assert_msg(
            gf_screenshot_from(&found, &(gf_capture_hints){.machine = &gf_c64}, &image, &error),
            "%s: %s", file, error.message);
        const gf_point place = gf_screenshot_in_file(&found, found.place);
        ck_assert_msg(found.by_border.x == GF_UNPLACED || place.x == across.window,
                      "%s: x %d, not %d", file, place.x, across.window);
        ck_assert_msg(found.by_border.y == GF_UNPLACED || place.y == down.window,
                      "%s: y %d, not %d", file, place.y, down.window);
        placed += found.placing == GF_PLACED_BY_BORDER;
        gf_screenshot_free(&found);
        gf_picture_free(&image.picture);
        gf_screenshot_free(&shot);
    }
    /* Only `blank`, `bars` and `open-border` hide its edges. */
    ck_assert_uint_ge(placed, count * 4 / 5);
}
END_TEST

int main(void) {
    needs(OPEN_ROMS_DIR "/chargen");
    return RUN_TESTS(a_reframed_capture_matches_but_not_with_a_pixel_changed,
                     the_border_never_puts_the_window_in_a_wrong_place);
}
