/* What the overlay program puts on the screen. */
#include "models/overlay/drawing.h"
#include "support/support.h"

#include <goldframe/check.h>

extern const gf_model overlay_model;

static gf_run *booted(const char *region, const char *option) {
    return start_run(
        &(gf_run_desc){&overlay_model, region, .options = (const char *[]){option, NULL}});
}

START_TEST(the_boot_draws_walls_and_labels_and_no_piece) {
    gf_run *run = booted("pal", NULL);
    gf_assert_text(run, 0, 0, "TICK 00000");
    gf_assert_text(run, 24, 24, "OVERLAY -- LINES");
    gf_assert_cell(run, 2, 9, 0xA0, GF_GREY);
    gf_assert_cell(run, 22, 30, 0xA0, GF_GREY);
    gf_assert_cell(run, 2, 12, ' ', GF_BLACK);
    gf_run_free(run);
}

START_TEST(a_falling_piece_is_two_characters_wide_and_leaves_nothing_behind) {
    gf_run *run = booted("pal", NULL);
    gf_run *faulty = booted("pal", "fault=no-erase");
    ck_assert(gf_run_to(run, 8) && gf_run_to(faulty, 8));
    for (int column = 12; column < 16; column++) {
        gf_assert_cell(run, 2, column, ' ', GF_BLACK);
        gf_assert_cell(run, 3, column, 0xA0, GF_YELLOW);
        gf_assert_cell(run, 4, column, 0xA0, GF_YELLOW);
        gf_assert_cell(faulty, 2, column, 0xA0, GF_YELLOW);
    }
    gf_run_free(run);
    gf_run_free(faulty);
}

START_TEST(numbers_are_padded_and_keep_their_low_digits) {
    gf_run *run = booted("pal", NULL);
    uint8_t counter[OVERLAY_COUNTER_DIGITS] = {9, 9, 9, 9, 8};
    overlay_count_tick(gf_run_system(run), counter);
    gf_assert_text(run, 0, 5, "99999");
    overlay_count_tick(gf_run_system(run), counter);
    gf_assert_text(run, 0, 5, "00000");
    overlay_show_number(gf_run_system(run), OVERLAY_PAINT_COLUMN, OVERLAY_PAINT_DIGITS, 42);
    overlay_show_number(gf_run_system(run), OVERLAY_PASS_COLUMN, OVERLAY_PASS_DIGITS, 307);
    gf_assert_text(run, 24, 0, "FULL PAINT 0042 LINES   OVERLAY 07 LINES");
    gf_run_free(run);
}

START_TEST(a_paint_across_line_0_reads_49_too_high_on_ntsc) {
    static gf_playfield field;
    uint16_t lines[2];
    gf_playfield_init(&field, 10, 20);
    for (int i = 0; i < 2; i++) {
        gf_run *run = booted("ntsc", NULL);
        gf_wait_beam(gf_run_system(run), 10, 0);
        lines[i] = overlay_paint_field(gf_run_system(run), &field, i == 0 ? 263 : 312);
        gf_run_free(run);
    }
    ck_assert_uint_eq(lines[1], lines[0] + 49);
}

int main(void) {
    return RUN_TESTS(the_boot_draws_walls_and_labels_and_no_piece,
                     a_falling_piece_is_two_characters_wide_and_leaves_nothing_behind,
                     numbers_are_padded_and_keep_their_low_digits,
                     a_paint_across_line_0_reads_49_too_high_on_ntsc);
}
