/* Seeded random scenes, pixel for pixel and collision for collision against VICE. */
#include "vice/replay.h"

#include "support/random_scene.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned setting(const char *name, unsigned usual) {
    const char *value = getenv(name);
    return value != NULL ? strtoul(value, NULL, 10) : usual;
}

typedef struct tally {
    unsigned failures, collisions, doubtful_pixels;
} tally;

static void replay_one(unsigned number, tally *total) {
    uint64_t seed = number;
    gf_scene *scene = random_scene(number, &seed);
    replay *r = replay_new(scene);
    replay_scene(r, &seed);
    replay_run(r);
    if (r->wrong_pixels > 0 || r->wrong_read >= 0) {
        printf("scene %u, %s: first wrong read %d; %d wrong pixels; %s\n", number,
               scene->region->name, r->wrong_read, r->wrong_pixels,
               r->wrong_pixels ? r->first_wrong : "");
        fflush(stdout);
        total->failures++;
    }
    for (int i = 0; i < r->read_count; i++) {
        total->collisions += r->expected[i] != 0;
    }
    total->doubtful_pixels += r->wrong_doubtful_pixels;
    replay_free(r);
    gf_scene_free(scene);
}

START_TEST(random_scenes_match_in_every_pixel_and_collision) {
    const unsigned first = setting("GOLDFRAME_FIRST_SCENE", 0);
    tally total = {0};
    for (unsigned number = first; number < first + setting("GOLDFRAME_SCENES", 48); number++) {
        replay_one(number, &total);
    }
    ck_assert_uint_eq(total.failures, 0);
    ck_assert_uint_gt(total.collisions, 0);
    ck_assert_uint_gt(total.doubtful_pixels, 0);
}

START_TEST(one_wrong_pixel_is_noticed) {
    uint64_t seed = 0;
    gf_scene *scene = random_scene(0, &seed);
    replay *r = replay_new(scene);
    replay_scene(r, NULL);
    gf_c64.catch_up(r->model->system);
    r->raster.pixels[30][200] ^= 1;
    replay_run(r);
    ck_assert_int_eq(r->wrong_pixels, 1);
    replay_free(r);
    gf_scene_free(scene);
}

int main(void) {
    needs_vice();
    return RUN_TESTS(random_scenes_match_in_every_pixel_and_collision, one_wrong_pixel_is_noticed);
}
