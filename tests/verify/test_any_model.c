/* The search knows nothing of any model or machine: each finds its own pictures and goldens. */
#include "support/verifying.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_TICK = 160, MOMENTS = 12 };

/* Fire gets each game past its title. */
static gf_setup *playing(const gf_model *model, const gf_region *region) {
    static const char script[] = "3..4 fire\n20..50 left\n60..61 fire\n70..120 right down\n";
    gf_error error;
    gf_setup *setup = new_setup(model, region->name, NULL);
    ck_assert(gf_setup_input(setup, script, strlen(script), &error));
    return setup;
}

static void for_each_setup(void (*check)(gf_setup *setup, uint64_t *seed)) {
    uint64_t seed = 1;
    for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
        for (const gf_region *region = (*model)->machine->regions; region->name; region++) {
            gf_setup *setup = playing(*model, region);
            check(setup, &seed);
            gf_setup_release(setup);
        }
    }
}

static bool shows_the_same(const gf_still *still, uint32_t tick) {
    gf_still *other = new_still((gf_setup *)still->setup, GF_AT_TICK, tick);
    gf_picture one = picture_of(still);
    gf_picture two = picture_of(other);
    const bool same = memcmp(one.pixels, two.pixels, one.width * one.height) == 0;
    gf_picture_free(&one);
    gf_picture_free(&two);
    free(other);
    return same;
}

static void check_tick(gf_setup *setup, uint64_t *seed) {
    const uint32_t tick = 100 + random_below(seed, LAST_TICK - 100);
    gf_still *still = new_still(setup, GF_AT_TICK, tick);
    gf_buffer golden = {0};
    gf_golden_write_still(still, &golden);
    const outcome results[] = {verify_bytes(about_ticks(setup, 0, LAST_TICK), screenshot_of(still)),
                               verify_bytes(about_ticks(setup, tick, tick), screenshot_of(still)),
                               verify_bytes(about_ticks(setup, 0, LAST_TICK), golden)};
    for (size_t i = 0; i < GF_COUNT(results); i++) {
        ck_assert_msg(results[i].status == 0 && results[i].finding.tick <= tick, "%s, tick %u: %s",
                      setup->model->name, tick, results[i].error.message);
    }
    const gf_finding *found = &results[0].finding;
    ck_assert(found->mid_tick || setup->model->readouts ||
              (shows_the_same(still, found->tick) && shows_the_same(still, found->last_alike)));

    still->raster.pixels[100 + random_below(seed, 60)][200 + random_below(seed, 40)] ^= 2;
    ck_assert_int_eq(verify_bytes(about_ticks(setup, 0, LAST_TICK), screenshot_of(still)).status,
                     1);
    still->screen.codes[random_below(seed, still->screen.columns)] ^= 0x40;
    golden = (gf_buffer){0};
    gf_golden_write_still(still, &golden);
    ck_assert_int_eq(verify_bytes(about_ticks(setup, tick, tick), golden).status, 1);
    free(still);
}

START_TEST(a_tick_is_found_and_a_change_is_not) {
    for_each_setup(check_tick);
}
END_TEST

static bool has_one_colour(const gf_still *still) {
    gf_picture picture = picture_of(still);
    const bool plain =
        memcmp(picture.pixels, picture.pixels + 1, picture.width * picture.height - 1) == 0;
    gf_picture_free(&picture);
    return plain;
}

static void check_cycles(gf_setup *setup, uint64_t *seed) {
    gf_still *first = new_still(setup, GF_AT_TICK, 1);
    gf_still *last = new_still(setup, GF_AT_TICK, LAST_TICK);
    for (int i = 0; i < MOMENTS; i++) {
        const uint64_t cycle = gf_setup_cycle_offset(setup) + first->time +
                               random_below(seed, (uint32_t)(last->time - first->time));
        gf_still *still = new_still(setup, GF_AT_CYCLE, cycle);
        const outcome result = verify_bytes(about_ticks(setup, 0, LAST_TICK), screenshot_of(still));
        ck_assert_msg(has_one_colour(still)
                          ? result.status == 2
                          : result.status == 0 && result.finding.tick <= still->timing.tick,
                      "%s on %s, cycle %llu: %s", setup->model->name, setup->config.region->name,
                      (unsigned long long)cycle, result.error.message);
        free(still);
    }
    free(first);
    free(last);
}

START_TEST(a_screenshot_of_any_cycle_is_found) {
    for_each_setup(check_cycles);
}
END_TEST

/* Tick 152 locks a piece and takes two frames, the first of them torn. */
START_TEST(each_line_of_a_tick_that_loses_a_frame_is_found) {
    gf_setup *setup = new_setup(built_in_model("overlay"), "ntsc", NULL);
    gf_still *before = new_still(setup, GF_AT_TICK, 151);
    for (uint64_t line = 0; line < 2 * 263; line += 7) {
        gf_still *still =
            new_still(setup, GF_AT_CYCLE, gf_setup_cycle_offset(setup) + before->time + 65 * line);
        const bool shows_new = !shows_the_same(still, 151);
        const outcome result = verify_bytes(about_ticks(setup, 152, 152), screenshot_of(still));
        ck_assert_int_eq(result.status, !shows_new);
        ck_assert_str_eq(result.diagnosis, shows_new ? "" : "other-tick");
        free(still);
    }
    free(before);
    gf_setup_release(setup);
}
END_TEST

/* The beam draws downwards, so the older frame cannot be above the newer. */
START_TEST(a_seam_the_wrong_way_up_or_across_two_ticks_is_no_match) {
    gf_setup *setup = new_setup(built_in_model("overlay"), "pal", "gravity=1");
    static const uint32_t ticks[][3] = {{10, 9, 0}, {9, 10, 1}, {10, 8, 1}};
    for (size_t i = 0; i < GF_COUNT(ticks); i++) {
        gf_still *above = new_still(setup, GF_AT_TICK, ticks[i][0]);
        gf_still *below = new_still(setup, GF_AT_TICK, ticks[i][1]);
        memcpy(below->raster.pixels, above->raster.pixels, 70 * sizeof above->raster.pixels[0]);
        ck_assert_int_eq(verify_bytes(about_ticks(setup, 0, 30), screenshot_of(below)).status,
                         ticks[i][2]);
        free(above);
        free(below);
    }
    gf_setup_release(setup);
}
END_TEST

int main(void) {
    return RUN_TESTS(a_tick_is_found_and_a_change_is_not, a_screenshot_of_any_cycle_is_found,
                     each_line_of_a_tick_that_loses_a_frame_is_found,
                     a_seam_the_wrong_way_up_or_across_two_ticks_is_no_match);
}
