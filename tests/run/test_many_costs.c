#include "support/support.h"

#include "budget/budget.h"
#include "vice/calibration_text.h"

#include <goldframe/c64.h>

#include <stdio.h>
#include <string.h>

/* Cost n is part n / STEPS of step n % STEPS, and takes n % 7 + 1 cycles. */
enum { COUNT = 60000, STEPS = 20000, LAST = COUNT - 1 };

static void tick(gf_system *system, void *state) {
    uint32_t *ticks = state;
    gf_spend_times(system, LAST, ++*ticks);
    gf_spend_times(system, STEPS - 1, 2);
}

static char names[COUNT][24];
static const char *name_list[COUNT + 1];
static gf_buffer costs;
static gf_model model = {
    .name = "many", .machine = &gf_c64, .state_size = 4, .tick = tick, .cost_names = name_list};

static gf_setup *new_setup(void) {
    gf_buffer_free(&costs);
    for (unsigned cost = COUNT; cost-- > 0;) {
        snprintf(names[cost], sizeof names[cost], "step%u.part%u", cost % STEPS, cost / STEPS);
        name_list[cost] = names[cost];
        gf_buffer_printf(&costs, "%s %u\n", names[cost], cost % 7 + 1);
    }
    model.costs = gf_buffer_text(&costs);
    gf_error error = {""};
    gf_setup *setup = gf_setup_new(&model, &error);
    ck_assert_msg(setup != NULL, "%s", error.message);
    return setup;
}

START_TEST(copies_count_and_cost_apart) {
    gf_error error;
    gf_setup *setup = new_setup();
    gf_setup *varied = gf_setup_copy(setup, &error);
    const char text[] = "STEP19999.part2 50";
    ck_assert(gf_setup_costs(varied, text, strlen(text), &error));
    ck_assert_uint_eq(varied->config.costs[LAST], 50);
    ck_assert_uint_eq(setup->config.costs[LAST], 3);
    gf_run *run = gf_run_start(setup, &error);
    gf_run_to(run, 2);
    gf_run *copy = gf_run_copy(run);
    gf_run_step(copy);
    ck_assert_uint_eq(gf_run_spent(run, LAST), 1 + 2);
    ck_assert_uint_eq(gf_run_spent(copy, LAST), 1 + 2 + 3);
    ck_assert_uint_eq(gf_run_spent(copy, COUNT), 0);
    gf_run_free(run);
    gf_run_free(copy);
    gf_setup_release(varied);
    gf_setup_release(setup);
}
END_TEST

START_TEST(the_budget_adds_up_each_step) {
    gf_error error;
    gf_setup *setup = new_setup();
    gf_budget *budget = gf_budget_new(setup, false, &error);
    for (int i = 0; i <= 4; i++) {
        ck_assert(gf_budget_advance(budget, &error));
    }
    ck_assert_uint_eq(budget->steps.count, STEPS);
    ck_assert_uint_eq(budget->steps.steps[STEPS - 1].latest, 4 * 3 + 2 * 1);
    gf_budget_free(budget);
    gf_setup_release(setup);
}
END_TEST

START_TEST(calibration_fits_those_that_are_spent) {
    gf_error error;
    gf_setup *setup = new_setup();
    gf_real_timing ticks[9] = {0};
    for (unsigned i = 1; i < 9; i++) {
        ticks[i].wall_cycles = 40 * i + 2 * 11;
    }
    gf_calibration calibration;
    ck_assert(gf_calibrate(&calibration, setup, &(gf_measurements){.ticks = ticks, .last_tick = 8},
                           &error));
    ck_assert_uint_eq(calibration.costs.cycles[LAST], 40);
    ck_assert_uint_eq(calibration.costs.cycles[STEPS - 1], 11);
    ck_assert_uint_eq(calibration.costs.cycles[5], 6);
    gf_buffer text = {0};
    gf_calibration_write(&calibration, &(gf_accuracy){0}, setup, 8, &text);
    ck_assert_ptr_nonnull(strstr(gf_buffer_text(&text), "59998 of 60000 costs not measured"));
    gf_buffer_free(&text);
    gf_calibration_free(&calibration);
    gf_setup_release(setup);
}
END_TEST

int main(void) {
    return RUN_TESTS(copies_count_and_cost_apart, the_budget_adds_up_each_step,
                     calibration_fits_those_that_are_spent);
}
