#include "support/support.h"
#include "vice/fit.h"

#include <stdlib.h>

static gf_fit_sums *new_sums(unsigned count) {
    gf_fit_sums *sums = calloc(1, sizeof *sums);
    sums->count = count;
    return sums;
}

static void add_exact(gf_fit_sums *sums, const uint64_t *spent, const uint32_t *truth) {
    double cycles = 0;
    for (unsigned i = 0; i < sums->count; i++) {
        cycles += (double)spent[i] * truth[i];
    }
    gf_fit_add(sums, spent, cycles, cycles + 1);
}

START_TEST(exact_times_give_exact_costs) {
    uint64_t seed = 1;
    for (unsigned count = 1; count <= GF_FIT_MAX_COSTS; count *= 2) {
        gf_fit_sums *sums = new_sums(count);
        uint32_t truth[GF_FIT_MAX_COSTS];
        uint32_t costs[GF_FIT_MAX_COSTS] = {0};
        for (unsigned i = 0; i < count; i++) {
            truth[i] = random_below(&seed, 3000);
        }
        for (int tick = 0; tick < 1000; tick++) {
            uint64_t spent[GF_FIT_MAX_COSTS];
            for (unsigned i = 0; i < count; i++) {
                spent[i] =
                    random_below(&seed, 4) == 0 ? random_below(&seed, 1 + i * i % 200) + 1 : 0;
            }
            add_exact(sums, spent, truth);
        }
        gf_fit_solve(sums, costs);
        ck_assert_mem_eq(costs, truth, count * sizeof *costs);
        ck_assert_uint_eq(gf_fit_groups(sums, costs), 0);
        free(sums);
    }
}
END_TEST

START_TEST(it_names_what_it_cannot_know) {
    static const uint32_t truth[] = {100, 20, 30, 7, 40, 50, 60};
    uint32_t costs[] = {1, 1, 1, 999, 1, 1, 1};
    unsigned groups[7];
    gf_fit_sums *sums = new_sums(7);
    uint64_t seed = 2;
    for (int tick = 0; tick < 100; tick++) {
        const uint64_t a = random_below(&seed, 5);
        const uint64_t b = random_below(&seed, 5);
        const uint64_t c = random_below(&seed, 5);
        add_exact(sums, (const uint64_t[]){1, a, 4 * a, 0, b, c, b + c}, truth);
    }
    gf_fit_solve(sums, costs);
    ck_assert_uint_eq(gf_fit_groups(sums, groups), 2);
    ck_assert_mem_eq(groups, ((const unsigned[]){0, 1, 1, 0, 2, 2, 2}), sizeof groups);
    ck_assert(!gf_fit_exercised(sums, 3));
    ck_assert_uint_eq(costs[0], 100);
    ck_assert_uint_eq(costs[3], 999);
    ck_assert_uint_eq(costs[1] + 4 * costs[2], 140);
    ck_assert_uint_eq(costs[4] + costs[6], 100);
    ck_assert_uint_eq(costs[5] + costs[6], 110);
    free(sums);
}
END_TEST

START_TEST(no_cost_is_negative) {
    uint32_t costs[] = {5, 5};
    gf_fit_sums *sums = new_sums(2);
    gf_fit_add(sums, (const uint64_t[]){1, 0}, 110, 100);
    gf_fit_add(sums, (const uint64_t[]){1, 1}, 90, 100);
    gf_fit_solve(sums, costs);
    ck_assert_uint_eq(costs[0], 100);
    ck_assert_uint_eq(costs[1], 0);
    free(sums);
}
END_TEST

int main(void) {
    return RUN_TESTS(exact_times_give_exact_costs, it_names_what_it_cannot_know,
                     no_cost_is_negative);
}
