/* Frames of the games, exported as scenes and replayed by a real program in VICE. */
#include "run/setup_files.h"
#include "scene/scene_file.h"
#include "vice/replay.h"

#include <string.h>

/* Through the text of a scene file, as `dump --format scene` writes it. */
static gf_scene *exported(gf_setup *setup, uint32_t frame) {
    gf_error error;
    gf_buffer json = {0};
    gf_scene *recorded = gf_scene_record(setup, frame, &error);
    ck_assert_msg(recorded != NULL, "%s", error.message);
    gf_scene_write_json(recorded, &json);
    gf_scene *scene = gf_scene_parse(json.bytes, json.size, NULL, NULL, &error);
    ck_assert_msg(scene != NULL, "%s", error.message);
    gf_scene_free(recorded);
    gf_buffer_free(&json);
    return scene;
}

static int differing_lines(const gf_region *region, const gf_raster *a, const gf_raster *b) {
    const gf_view *view = region->views;
    int count = 0;
    for (int y = 0; y < view->height; y++) {
        const int line = (view->top + y) % (int)region->lines;
        count +=
            memcmp(a->pixels[line] + view->left, b->pixels[line] + view->left, view->width) != 0;
    }
    return count;
}

static void assert_same_in_vice(const char *name, const char *option, const char *input_file,
                                uint32_t tick) {
    static gf_still still;
    for (int i = 0; i < 2; i++) {
        gf_error error;
        gf_setup *setup = gf_setup_new(gf_model_find(built_in_models, name, &error), &error);
        const gf_region *region = setup->config.region = &gf_c64.regions[i];
        ck_assert(gf_setup_option(setup, option, &error));
        ck_assert(gf_chargen_load(setup->config.chargen, OPEN_ROMS_DIR "/chargen", &error));
        ck_assert(input_file == NULL || gf_setup_load_input(setup, input_file, &error));
        ck_assert(gf_still_of(&still, setup, (gf_moment){GF_AT_TICK, tick}, false, &error));
        const uint32_t frame = still.timing.frame;
        ck_assert(gf_still_of(&still, setup, (gf_moment){GF_AT_FRAME, frame}, true, &error));

        gf_scene *scene = exported(setup, frame);
        replay *r = replay_new(scene);
        replay_scene(r, NULL);
        replay_run(r);
        ck_assert_msg(r->wrong_pixels + r->wrong_doubtful_pixels == 0, "%s", r->first_wrong);
        ck_assert_int_eq(differing_lines(region, &r->raster, &still.raster), 0);
        replay_free(r);
        gf_scene_free(scene);
        gf_setup_release(setup);
    }
}

START_TEST(the_shmup_in_play) {
    assert_same_in_vice("shmup", "autopilot=graded", NULL, 118);
    assert_same_in_vice("shmup", "autopilot=graded", NULL, 300);
    assert_same_in_vice("shmup", "autopilot=staged", NULL, 60);
}

START_TEST(bintris_collapsing_and_warping) {
    static const char input[] = SOURCE_DIR "/tests/models/bintris/goldens/first-level.input";
    assert_same_in_vice("bintris", "seed=1", input, 410);
    assert_same_in_vice("bintris", "seed=1", input, 480);
}

int main(void) {
    needs_vice();
    return RUN_TESTS(the_shmup_in_play, bintris_collapsing_and_warping);
}
