/* A cell that is erased before the beam comes, and drawn again after it has passed. */
#include "budget/budget.h"
#include "support/support.h"

#include <goldframe/c64.h>

enum { ERASE, THINK, DRAW, CELL = 0x400 + 2 * 40 + 7 };

static void boot(gf_system *system, void *state) {
    (void)state;
    gf_store(system, CELL, 1);
}

static void blink(gf_system *system, void *state) {
    unsigned *ticks = state;
    gf_spend_and_store(system, ERASE, CELL, ' ');
    gf_spend_times(system, THINK, ++*ticks);
    gf_spend_and_store(system, DRAW, CELL, 1);
}

static const gf_model model = {
    .name = "blink",
    .machine = &gf_c64,
    .state_size = sizeof(unsigned),
    .boot = boot,
    .tick = blink,
    .cost_names = (const char *const[]){"erase", "think", "draw", NULL},
    .costs = "erase 40\nthink 3000\ndraw 40\n",
};

/* From line 256 the beam takes 123 lines, or 7,749 cycles, to fetch row 2. */
START_TEST(the_first_late_store_is_named) {
    gf_error error;
    gf_setup *setup = gf_setup_new(&model, &error);
    gf_budget *budget = gf_budget_new(setup, false, &error);
    for (int tick = 0; tick <= 4; tick++) {
        ck_assert(gf_budget_advance(budget, &error));
    }
    ck_assert(gf_budget_finish(budget, &error));
    const gf_tear *tear = &budget->first_tear;
    ck_assert_uint_eq(budget->torn.count, 2);
    ck_assert_uint_eq(tear->tick, 3);
    ck_assert_uint_eq(tear->late_stores, 1);
    ck_assert_uint_eq(tear->address, CELL);
    ck_assert_int_eq(tear->row, 2);
    ck_assert_int_eq(tear->column, 7);
    ck_assert_int_eq(tear->activity, DRAW);
    ck_assert_uint_eq(budget->steps.steps[THINK].least, 3000);
    ck_assert_uint_eq(budget->steps.steps[THINK].most, 12000);
    gf_budget_free(budget);
    gf_setup_release(setup);
}

int main(void) {
    return RUN_TESTS(the_first_late_store_is_named);
}
