#include "support/support.h"

#include <goldframe/playfield.h>

static const gf_offset corner[] = {{0, 0}, {1, 0}, {0, 1}};

START_TEST(any_size_up_to_a_screen) {
    gf_playfield field;
    ck_assert(gf_playfield_init(&field, 40, 25));
    gf_playfield_set(&field, 39, 24, 7);
    ck_assert_int_eq(field.tiles[999], 7);
    ck_assert(gf_playfield_init(&field, 3, 255));
    gf_playfield_set(&field, 2, 254, 9);
    ck_assert_int_eq(field.tiles[764], 9);
    ck_assert_int_eq(gf_playfield_get(&field, 2, 254), 9);
    ck_assert(!gf_playfield_init(&field, 40, 26));
    ck_assert_int_eq(field.width + field.height, 0);
}
END_TEST

START_TEST(a_fit_says_which_cell_failed_and_why) {
    static const struct {
        int x, y;
        gf_fit fit;
        int passed;
    } cases[] = {{0, 0, GF_FITS, 3},    {-1, 0, GF_OUTSIDE, 0}, {0, -1, GF_OUTSIDE, 0},
                 {3, 0, GF_OUTSIDE, 1}, {0, 4, GF_OUTSIDE, 2},  {1, 3, GF_BLOCKED, 1},
                 {2, 2, GF_BLOCKED, 2}};
    gf_playfield field;
    gf_playfield_init(&field, 4, 5);
    gf_playfield_set(&field, 2, 3, 1);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        uint8_t passed;
        const gf_piece piece = {corner, 3, 1, cases[i].x, cases[i].y};
        ck_assert_int_eq(gf_playfield_fit(&field, &piece, &passed), cases[i].fit);
        ck_assert_int_eq(passed, cases[i].passed);
    }
}
END_TEST

START_TEST(a_lock_drops_what_is_outside) {
    gf_playfield field;
    gf_playfield_init(&field, 2, 2);
    gf_playfield_lock(&field, &(gf_piece){corner, 3, 5, 1, 0});
    ck_assert_mem_eq(field.tiles, ((const uint8_t[]){0, 5, 0, 5, 0}), 5);
}
END_TEST

START_TEST(a_drop_equals_falling_row_by_row) {
    uint64_t seed = 1;
    int dropped = 0;
    for (int round = 0; round < 5000; round++) {
        gf_playfield field;
        gf_playfield_init(&field, 2 + random_below(&seed, 20), 2 + random_below(&seed, 30));
        for (int i = 0; i < field.width * field.height; i++) {
            field.tiles[i] = random_below(&seed, 10) == 0;
        }
        gf_piece piece = {corner, 3, 1, random_below(&seed, field.width), random_below(&seed, 3)};
        uint8_t passed;
        uint16_t probes;
        if (gf_playfield_fit(&field, &piece, &passed) != GF_FITS) {
            continue;
        }
        const int landing = piece.y + gf_playfield_drop(&field, &piece, &probes);
        while (gf_playfield_fit(&field, &piece, &passed) == GF_FITS) {
            piece.y++;
        }
        ck_assert_int_eq(landing, piece.y - 1);
        dropped++;
    }
    ck_assert_int_gt(dropped, 2000);
}
END_TEST

START_TEST(rows_fill_count_and_copy) {
    gf_playfield field;
    gf_playfield_init(&field, 3, 3);
    gf_playfield_fill_row(&field, 1, 4);
    ck_assert_int_eq(gf_playfield_filled(&field, 0), 0);
    ck_assert_int_eq(gf_playfield_filled(&field, 1), 3);
    gf_playfield_set(&field, 1, 1, GF_EMPTY_TILE);
    ck_assert_int_eq(gf_playfield_filled(&field, 1), 1);
    gf_playfield_copy_row(&field, 2, 1);
    gf_playfield_copy_row(&field, 1, 1);
    ck_assert_mem_eq(field.tiles, ((const uint8_t[]){0, 0, 0, 4, 0, 4, 4, 0, 4, 0}), 10);
}
END_TEST

int main(void) {
    return RUN_TESTS(any_size_up_to_a_screen, a_fit_says_which_cell_failed_and_why,
                     a_lock_drops_what_is_outside, a_drop_equals_falling_row_by_row,
                     rows_fill_count_and_copy);
}
