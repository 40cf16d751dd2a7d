/* Each step's cycles, against the totals measured on the real build. */
#include "machine/clock.h"
#include "machine/system.h"
#include "models/overlay/costs.h"
#include "models/overlay/drawing.h"
#include "support/support.h"

extern const gf_model overlay_model;

static gf_run *run;
static gf_system *c64;
static uint64_t counted;

/* The cycles worked since the last call. */
static uint64_t spent(void) {
    const uint64_t before = counted;
    counted = gf_system_worked(c64);
    return counted - before;
}

static void start(const char *costs) {
    gf_run_free(run);
    run = start_run(&(gf_run_desc){&overlay_model, .costs = costs});
    c64 = gf_run_system(run);
    spent();
}

START_TEST(a_fit_test_stops_at_the_cell_that_fails) {
    start(NULL);
    overlay_spend_fit(c64, GF_FITS, 4);
    ck_assert_uint_eq(spent(), 291);
    for (uint8_t cell = 0; cell < 4; cell++) {
        overlay_spend_fit(c64, GF_OUTSIDE, cell);
        ck_assert_uint_eq(spent(), 43 + 67 * cell);
        overlay_spend_fit(c64, GF_BLOCKED, cell);
        ck_assert_uint_eq(spent(), 83 + 67 * cell);
    }
}

START_TEST(a_row_s_lead_depends_on_its_address_and_the_last_sample) {
    static const unsigned cases[][3] = {{0, 255, 64}, {0, 256, 65}, {4, 0, 79}, {17, 300, 90}};
    start(NULL);
    for (size_t i = 0; i < 4; i++) {
        overlay_spend_row_lead(c64, cases[i][0], cases[i][1]);
        ck_assert_uint_eq(spent(), cases[i][2]);
    }
}

START_TEST(a_cell_costs_what_its_pass_does) {
    static const struct {
        gf_pass pass;
        uint8_t y, code;
        unsigned cycles;
    } cases[] = {{GF_PASS_PAINT, 5, ' ', 70},  {GF_PASS_PAINT, 5, 0xA0, 72},
                 {GF_PASS_ERASE, 4, ' ', 243}, {GF_PASS_ERASE, 5, ' ', 244},
                 {GF_PASS_DRAW, 7, 0xA0, 230}, {GF_PASS_DRAW, 19, 0xA0, 231}};
    start(NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        overlay_write_cell(c64, cases[i].pass, (2 + cases[i].y) * 40 + 10,
                           &(gf_tile){cases[i].code, 0});
        ck_assert_uint_eq(spent(), cases[i].cycles);
    }
}

START_TEST(digits_cost_more_when_they_carry_or_need_16_bits) {
    start(NULL);
    overlay_count_tick(c64, (uint8_t[]){0, 0, 1, 9, 9});
    ck_assert_uint_eq(spent(), 93 + 2 * 29);
    overlay_show_number(c64, 0, 4, 272);
    ck_assert_uint_eq(spent(), 28 + 462 + 3 * 201 + 11);
}

START_TEST(a_cost_file_replaces_only_what_it_names) {
    start("fit.cell 100");
    overlay_spend_fit(c64, GF_BLOCKED, 2);
    ck_assert_uint_eq(spent(), 83 + 200);
}

int main(void) {
    return RUN_TESTS(
        a_fit_test_stops_at_the_cell_that_fails,
        a_row_s_lead_depends_on_its_address_and_the_last_sample, a_cell_costs_what_its_pass_does,
        digits_cost_more_when_they_carry_or_need_16_bits, a_cost_file_replaces_only_what_it_names);
}
