/* The reference scenes against VICE 3.10's pictures, and scenes made from models. */
#include "scene/recordings.h"

#include <glob.h>
#include <string.h>

static int differing_pixels(const gf_scene *scene, const gf_picture *expected) {
    const likeness seen = compare_scene(scene, NULL, expected);
    ck_assert(!seen.in_doubt);
    return seen.differing;
}

static int differences_from_vice(const char *path, int delay) {
    const likeness seen = compare_recording(path, NULL, delay, NULL);
    ck_assert(!seen.in_doubt);
    return seen.differing;
}

START_TEST(all_are_identical_to_vice) {
    glob_t found;
    ck_assert_int_eq(glob(REFERENCE_DIR "/scenes/*.json", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 36);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        ck_assert_msg(differences_from_vice(found.gl_pathv[i], 0) == 0, "%s", found.gl_pathv[i]);
    }
    globfree(&found);
}

/* Their screens are full of Commodore's code 0, which is read off a cell far from the race. */
static void read_glyph_0(uint8_t *chargen) {
    gf_palette palette;
    gf_c64.default_palette(gf_c64.regions, &palette);
    gf_picture real = read_png(&palette, REFERENCE_DIR "/minimal/minimal-rsel-line51-c14.pal.png");
    for (int i = 0; i < 64; i++) {
        const bool ink = real.pixels[(35 + 80 + i / 8) * real.width + 32 + 80 + i % 8] == GF_BLACK;
        chargen[i / 8] = chargen[i / 8] << 1 | ink;
    }
    gf_picture_free(&real);
}

/* Each is one store that wins or loses a race by a cycle. */
START_TEST(the_races_at_the_top_border_and_at_sprite_0) {
    static uint8_t chargen[GF_CHARGEN_SIZE];
    read_glyph_0(chargen);
    glob_t found;
    ck_assert_int_eq(glob(REFERENCE_DIR "/minimal/*.json", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 12);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        const likeness seen = compare_recording(path, chargen, 0, gf_c64.regions);
        ck_assert_msg(seen.differing == 0 && !seen.in_doubt, "%s", path);
        ck_assert_msg(compare_recording(path, chargen, -1, gf_c64.regions).differing > 0, "%s",
                      path);
    }
    globfree(&found);
}

START_TEST(stores_one_cycle_late_are_noticed) {
    ck_assert_int_gt(differences_from_vice(REFERENCE_DIR "/scenes/mid-line-pal.json", 1), 0);
}

static void assert_export_draws_the_frame(gf_setup *setup, uint32_t frame) {
    static gf_still still;
    gf_error error;
    gf_picture picture;
    gf_buffer json = {0};
    ck_assert(gf_still_of(&still, setup, (gf_moment){GF_AT_FRAME, frame}, true, &error));
    ck_assert(gf_still_picture(&still, NULL, &picture, &error));
    gf_scene *recorded = gf_scene_record(setup, frame, &error);
    gf_scene_write_json(recorded, &json);
    gf_scene *read = gf_scene_parse(json.bytes, json.size, NULL, NULL, &error);
    ck_assert_msg(read != NULL, "%s", error.message);
    ck_assert_msg(differing_pixels(read, &picture) == 0, "%s, %s, frame %u", setup->model->name,
                  setup->config.region->name, frame);
    gf_scene_free(read);
    gf_scene_free(recorded);
    gf_buffer_free(&json);
    gf_picture_free(&picture);
}

START_TEST(an_exported_frame_draws_as_the_model_drew_it) {
    static const char input[] = "20..22 fire\n40..90 left fire\n120..200 right\n210..400 down\n";
    uint64_t seed = 1;
    for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
        for (int i = 0; i < 18 && (*model)->machine == &gf_c64; i++) {
            gf_error error;
            gf_setup *setup = gf_setup_new(*model, &error);
            setup->config.region = &gf_c64.regions[i % 6];
            ck_assert(gf_setup_input(setup, input, strlen(input), &error));
            assert_export_draws_the_frame(setup, 10 + random_below(&seed, 500));
            gf_setup_release(setup);
        }
    }
}

int main(void) {
    return RUN_TESTS(all_are_identical_to_vice, the_races_at_the_top_border_and_at_sprite_0,
                     stores_one_cycle_late_are_noticed,
                     an_exported_frame_draws_as_the_model_drew_it);
}
