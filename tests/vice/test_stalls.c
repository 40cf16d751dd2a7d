/* Stalled cycles against a CIA timer in VICE. */
#include "vice/replay.h"

#include "machine/clock.h"
#include "support/random_scene.h"

#include <stdio.h>

static gf_scene *scene_with_sprites(const gf_region *region, int sprites, uint64_t *seed) {
    gf_error error;
    gf_scene *scene = gf_scene_new(&error);
    uint8_t *registers = scene->memory.registers;
    scene->region = region;
    registers[VIC_CONTROL_Y] = VIC_DEN | random_below(seed, 16);
    registers[VIC_EXPAND_Y] = random_below(seed, 256);
    /* Close together, so that all kinds of neighbours share lines. */
    const unsigned top = random_below(seed, 256);
    for (int placed = 0; placed < sprites;) {
        const unsigned n = random_below(seed, 8);
        placed += !(registers[VIC_SPRITE_ENABLE] >> n & 1);
        registers[VIC_SPRITE_ENABLE] |= 1U << n;
        registers[2 * n + 1] = top + random_below(seed, 30);
    }
    return scene;
}

static replay *timed(const gf_scene *scene, uint64_t *seed) {
    replay *r = replay_new(scene);
    for (uint64_t time = 0; r->read_count < 40; time += 1000 + random_below(seed, 1000)) {
        replay_read(r, time, REPLAY_TIMER_LOW);
        replay_read(r, time, REPLAY_TIMER_HIGH);
    }
    return r;
}

START_TEST(every_count_of_sprites_on_every_region) {
    uint64_t seed = 1;
    for (const gf_region *region = gf_c64.regions; region->name != NULL; region++) {
        for (int sprites = 0; sprites <= 8; sprites++) {
            gf_scene *scene = scene_with_sprites(region, sprites, &seed);
            replay *r = timed(scene, &seed);
            ck_assert_uint_gt(r->model->system->stalled, 25 * 43);
            replay_run(r);
            ck_assert_msg(r->wrong_read < 0, "%s with %d sprites: reading %d of the timer differs",
                          region->name, sprites, r->wrong_read);
            replay_free(r);
            gf_scene_free(scene);
        }
    }
}

/* Late bad lines and crunched sprites, with the timer read between the stores. */
START_TEST(tricks_cost_what_they_do_in_vice) {
    for (unsigned number = 0; number < 24; number += 4) {
        uint64_t seed = number;
        gf_scene *scene = random_scene(number, &seed);
        replay *r = replay_new(scene);
        for (size_t i = 0; i < scene->write_count; i++) {
            const gf_scene_write *write = &scene->writes[i];
            const uint64_t time = write->line * scene->region->cycles_per_line + write->cycle;
            replay_store(r, time, write);
            if (i % 10 == 0 && r->read_count < REPLAY_MAX_READS) {
                replay_read(r, time, REPLAY_TIMER_LOW);
            }
        }
        replay_run(r);
        ck_assert_msg(r->wrong_read < 0, "%s: reading %d of the timer differs", scene->region->name,
                      r->wrong_read);
        replay_free(r);
        gf_scene_free(scene);
    }
}

START_TEST(one_cycle_too_many_is_noticed) {
    uint64_t seed = 2;
    gf_scene *scene = scene_with_sprites(gf_c64.regions, 0, &seed);
    replay *r = replay_new(scene);
    replay_read(r, 100, REPLAY_TIMER_LOW);
    gf_system_stall(r->model->system, 1);
    replay_read(r, 200, REPLAY_TIMER_LOW);
    replay_run(r);
    ck_assert_int_eq(r->wrong_read, 1);
    replay_free(r);
    gf_scene_free(scene);
}

int main(void) {
    needs_vice();
    return RUN_TESTS(every_count_of_sprites_on_every_region, tricks_cost_what_they_do_in_vice,
                     one_cycle_too_many_is_noticed);
}
