/* The reference scenes against VICE 3.10's pictures, and scenes made from models. */
#include "scene/scene_file.h"
#include "support/support.h"

#include <glob.h>
#include <string.h>

static int differing_pixels(const gf_scene *scene, const gf_picture *expected) {
    static gf_raster raster;
    gf_error error;
    gf_picture drawn;
    ck_assert(gf_scene_draw(scene, NULL, &raster, &error));
    ck_assert(gf_picture_new(&drawn, scene->region->views->width, scene->region->views->height));
    ck_assert(drawn.width == expected->width && drawn.height == expected->height);
    gf_raster_crop(&raster, (int)scene->region->lines, scene->region->views, &drawn);
    ck_assert_ptr_null(gf_raster_doubt(&raster, (int)scene->region->lines, scene->region->views));
    int count = 0;
    for (int i = 0; i < drawn.width * drawn.height; i++) {
        count += drawn.pixels[i] != expected->pixels[i];
    }
    gf_picture_free(&drawn);
    return count;
}

static int differences_from_vice(const char *path, int delay) {
    gf_error error;
    gf_palette palette;
    gf_scene *scene = gf_scene_load(path, NULL, &error);
    ck_assert_msg(scene != NULL, "%s", error.message);
    for (size_t i = 0; i < scene->write_count; i++) {
        scene->writes[i].cycle += delay;
    }
    gf_c64.default_palette(scene->region, &palette);
    gf_picture real = read_png(&palette, "%.*s.png", (int)(strlen(path) - strlen(".json")), path);
    const int count = differing_pixels(scene, &real);
    gf_picture_free(&real);
    gf_scene_free(scene);
    return count;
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
            setup->config.region = &gf_c64.regions[i % 3];
            ck_assert(gf_setup_input(setup, input, strlen(input), &error));
            assert_export_draws_the_frame(setup, 10 + random_below(&seed, 500));
            gf_setup_release(setup);
        }
    }
}

int main(void) {
    return RUN_TESTS(all_are_identical_to_vice, stores_one_cycle_late_are_noticed,
                     an_exported_frame_draws_as_the_model_drew_it);
}
