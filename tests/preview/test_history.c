#include "toy.h"

#include "base/limits.h"

#include <stdlib.h>

enum { HOUR = 216000 }; /* of NTSC ticks */

static gf_history *history_of(const gf_model *model, const char *options) {
    gf_setup *setup = toy_setup(model, options, "");
    gf_error error;
    gf_history *history = gf_history_new(setup, &error);
    ck_assert_ptr_nonnull(history);
    gf_setup_release(setup);
    return history;
}

static uint32_t hash_at(gf_history *history, uint32_t tick) {
    const gf_run *run = gf_history_at(history, tick);
    ck_assert_uint_eq(run->timing.tick, tick);
    return ((const toy *)run->system->state)->hash;
}

START_TEST(any_order_of_seeks_and_presses_gives_the_recorded_game) {
    enum { TICKS = 5000 };
    gf_history *history = history_of(&toy_model, "");
    uint8_t buttons[TICKS] = {0};
    uint64_t seed = 1;
    gf_error error;
    for (int round = 0; round < 1500; round++) {
        const uint32_t tick = 1 + random_below(&seed, TICKS - 1);
        if (random_below(&seed, 4) == 0) {
            memset(buttons + tick, 0, TICKS - tick);
            buttons[tick] = random_below(&seed, 32);
            ck_assert(
                gf_history_press(history, tick, (gf_controls){.port2 = buttons[tick]}, &error));
            ck_assert_ptr_null(gf_history_load(history, tick));
        }
        uint32_t hash = 0;
        for (uint32_t i = 1; i <= tick; i++) {
            hash = hash * 33 + buttons[i];
        }
        ck_assert_uint_eq(hash_at(history, tick), hash);
    }
    gf_history_free(history);
}
END_TEST

START_TEST(stills_are_those_of_a_fresh_run) {
    static const char *const options[] = {"slow=7", "quick=1"};
    gf_still *still = calloc(1, sizeof *still);
    uint64_t seed = 2;
    gf_error error;
    for (size_t i = 0; i < 2; i++) {
        gf_history *history = history_of(&toy_model, options[i]);
        for (int round = 0; round < 120; round++) {
            const gf_moment moment = {round % 2 ? GF_AT_TICK : GF_AT_FRAME,
                                      random_below(&seed, round % 3 ? 12 : 200)};
            memset(&still->raster, 0xFF, sizeof still->raster.pixels);
            ck_assert(gf_history_still(history, moment, still, &error));
            assert_as_dumped(still, history->setup);
        }
        gf_history_free(history);
    }
    free(still);
}
END_TEST

/* Work is counted in ticks, not timed. The run is made as large as a SAM's, which leaves room for
 * few checkpoints. */
START_TEST(every_step_of_a_long_rewind_is_cheap_in_bounded_memory) {
    enum { STEPS = 4000, STRIDE = 3, MOST_TICKS = 100 };
    gf_model large = toy_model;
    large.state_size = 512 << 10;
    gf_history *history = history_of(&large, "");
    gf_still *still = calloc(1, sizeof *still);
    gf_error error;
    for (uint32_t tick = 0; tick <= HOUR; tick += tick < HOUR - 1000 ? 100 : 1) {
        gf_history_at(history, tick);
    }
    uint64_t worst = 0;
    for (uint32_t step = 0; step < STEPS; step++) {
        const uint64_t before = history->parts_run;
        const gf_moment moment = {GF_AT_TICK, HOUR - step * STRIDE};
        ck_assert(gf_history_still(history, moment, still, &error));
        ck_assert_uint_eq(still->screen.codes[TOY_TOP], moment.number % 256);
        worst = GF_MAX(worst, history->parts_run - before);
    }
    ck_assert_uint_le(worst, MOST_TICKS);
    ck_assert_uint_le(history->count * history->scout->size, GF_HISTORY_BYTES);
    free(still);
    gf_history_free(history);
}
END_TEST

START_TEST(a_long_seek_can_be_done_in_parts) {
    gf_history *history = history_of(&toy_model, "");
    const gf_moment far = {GF_AT_TICK, 100000};
    bool arrived;
    for (uint32_t part = 1; part <= 100; part++) {
        ck_assert_uint_eq(gf_history_towards(history, far, 1000, &arrived)->timing.tick,
                          part * 1000 - 1);
        ck_assert(!arrived);
    }
    ck_assert_uint_eq(gf_history_towards(history, far, 1000, &arrived)->timing.tick, 100000);
    ck_assert(arrived);
    ck_assert_uint_eq(history->parts_run, 100001);
    gf_history_free(history);
}
END_TEST

START_TEST(nothing_goes_past_a_failure) {
    gf_history *history = history_of(&toy_model, "fail=40");
    ck_assert_uint_eq(gf_history_at(history, 1000)->timing.tick, 40);
    ck_assert_uint_eq(gf_history_during(history, 1000000000)->timing.tick, 40);
    ck_assert_ptr_null(gf_run_failure(gf_history_at(history, 39)));
    gf_history_free(history);
}
END_TEST

int main(void) {
    return RUN_TESTS(any_order_of_seeks_and_presses_gives_the_recorded_game,
                     stills_are_those_of_a_fresh_run,
                     every_step_of_a_long_rewind_is_cheap_in_bounded_memory,
                     a_long_seek_can_be_done_in_parts, nothing_goes_past_a_failure);
}
