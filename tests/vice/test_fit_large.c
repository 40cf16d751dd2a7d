#include "support/support.h"
#include "vice/calibration.h"
#include "vice/fit_large.h"

#include <goldframe/c64.h>

#include <stdio.h>
#include <stdlib.h>

enum { SKIPPED = 77, BLOCKS = 1000, LINES = 3, COSTS = BLOCKS * LINES, TICKS = 1500 };

static gf_error error;

static gf_large_fit *expecting(unsigned count, const uint32_t *cycles) {
    gf_large_fit *fit = gf_large_fit_new(count, &error);
    for (unsigned i = 0; i < count; i++) {
        gf_large_fit_expect(fit, i, cycles[i], 100);
    }
    return fit;
}

static void solve(gf_large_fit *fit, uint32_t *cycles) {
    ck_assert_msg(gf_large_fit_solve(fit, cycles, &error), "%s", error.message);
    gf_large_fit_free(fit);
}

START_TEST(what_the_ticks_cannot_tell_stays_near_the_estimates) {
    uint32_t cycles[] = {10, 50, 77};
    gf_large_fit *fit = expecting(3, cycles);
    gf_large_fit_add(fit, (const uint64_t[]){1, 1, 0}, 80, 1);
    solve(fit, cycles);
    ck_assert_mem_eq(cycles, ((const uint32_t[]){20, 60, 77}), sizeof cycles);
}
END_TEST

START_TEST(no_cost_is_negative) {
    uint32_t cycles[] = {5, 5};
    gf_large_fit *fit = expecting(2, cycles);
    gf_large_fit_add(fit, (const uint64_t[]){1, 0}, 110, 1);
    gf_large_fit_add(fit, (const uint64_t[]){1, 1}, 90, 1);
    solve(fit, cycles);
    ck_assert_mem_eq(cycles, ((const uint32_t[]){100, 0}), sizeof cycles);
}
END_TEST

START_TEST(a_rare_cost_makes_up_for_rounding_a_frequent_one) {
    uint32_t cycles[] = {9, 60};
    gf_large_fit *fit = expecting(2, cycles);
    gf_large_fit_add(fit, (const uint64_t[]){100, 1}, 1000, 1);
    solve(fit, cycles);
    ck_assert_mem_eq(cycles, ((const uint32_t[]){9, 100}), sizeof cycles);
}
END_TEST

/* Each tick runs a few blocks, chosen at random. */
static void tick(gf_system *system, void *state) {
    uint64_t *seed = state;
    *seed += *seed == 0;
    for (int i = 0; i < 12; i++) {
        const unsigned block = random_below(seed, BLOCKS);
        for (unsigned line = 0; line < LINES; line++) {
            gf_spend(system, block * LINES + line);
        }
    }
}

START_TEST(thousands_of_costs_predict_later_ticks) {
    static char names[COSTS][16];
    static const char *name_list[COSTS + 1];
    static gf_real_timing ticks[2 * TICKS + 1];
    gf_buffer estimates = {0};
    for (unsigned cost = 0; cost < COSTS; cost++) {
        snprintf(names[cost], sizeof names[cost], "f.%u", cost);
        name_list[cost] = names[cost];
        gf_buffer_printf(&estimates, "%s 20\n", names[cost]);
    }
    const gf_model model = {.name = "blocks",
                            .machine = &gf_c64,
                            .state_size = sizeof(uint64_t),
                            .tick = tick,
                            .cost_names = name_list,
                            .costs = gf_buffer_text(&estimates)};
    uint64_t seed = 1;
    for (unsigned i = 1; i <= 2 * TICKS; i++) {
        for (int k = 0; k < 12; k++) {
            ticks[i].wall_cycles += 30 + random_below(&seed, BLOCKS) * 7 % 100;
        }
    }
    gf_setup *setup = gf_setup_new(&model, &error);
    gf_calibration calibration;
    gf_accuracy before;
    gf_accuracy after;
    const gf_measurements all = {.ticks = ticks, .last_tick = 2 * TICKS};
    ck_assert(gf_calibrate(&calibration, setup,
                           &(gf_measurements){.ticks = ticks, .last_tick = TICKS}, &error));
    ck_assert(gf_accuracy_of(&before, setup, setup->config.costs, &all, &error));
    ck_assert(gf_accuracy_of(&after, setup, calibration.costs.cycles, &all, &error));
    ck_assert_double_gt(before.ticks.median, 0.15);
    ck_assert_double_lt(after.ticks.median, 0.01);
    ck_assert_uint_eq(after.ticks.a_line_out, 0);
    gf_calibration_free(&calibration);
    gf_setup_release(setup);
    gf_buffer_free(&estimates);
}
END_TEST

static void spend_once(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, 0);
}

START_TEST(an_error_under_a_raster_line_does_not_count) {
    const gf_model model = {.name = "short",
                            .machine = &gf_c64,
                            .state_size = 1,
                            .tick = spend_once,
                            .cost_names = (const char *const[]){"all", NULL},
                            .costs = "all 93"};
    gf_setup *setup = gf_setup_new(&model, &error);
    for (uint64_t real = 102; real <= 93 + 63; real += 54) {
        gf_real_timing ticks[] = {{0}, {.wall_cycles = real}};
        gf_accuracy found;
        ck_assert(gf_accuracy_of(&found, setup, setup->config.costs,
                                 &(gf_measurements){.ticks = ticks, .last_tick = 1}, &error));
        ck_assert_double_gt(found.ticks.median, 0.08);
        ck_assert_double_eq(found.ticks.worst, real == 102 ? 0 : found.ticks.median);
        ck_assert_double_eq(found.ticks.counted_median, found.ticks.worst);
    }
    gf_setup_release(setup);
}
END_TEST

int main(void) {
    if (!gf_large_fit_is_possible(&error)) {
        puts(error.message);
        return getenv("GOLDFRAME_REQUIRE_TOOLS") != NULL ? EXIT_FAILURE : SKIPPED;
    }
    return RUN_TESTS(what_the_ticks_cannot_tell_stays_near_the_estimates, no_cost_is_negative,
                     a_rare_cost_makes_up_for_rounding_a_frequent_one,
                     thousands_of_costs_predict_later_ticks,
                     an_error_under_a_raster_line_does_not_count);
}
