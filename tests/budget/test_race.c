/* The race that `budget` predicts, against what the beam then draws. */
#include "budget/race.h"
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/c64.h>

enum { ROW = 10, ROW_LINE = 51 + 8 * ROW, BOTTOM_CELL = 24 * 40 };

typedef struct outcome {
    bool torn, shown;
    int64_t margin;
} outcome;

/* Fills a cell of the bottom row early in the frame, and one of row 10 at the given place. */
static outcome race_at(unsigned line, unsigned cycle, unsigned column, uint8_t code) {
    gf_race race;
    rig *bare = rig_new(&gf_c64, "pal");
    bare->config.chargen[8] = 0xFF; /* the top of code 1 */
    gf_race_start(&race, bare->config.region);
    gf_system_attach(
        bare->system,
        &(gf_probe){.raster = &bare->raster, .context = &race, .on_store = gf_race_note});
    gf_store(bare->system, GF_C64_SCREEN + BOTTOM_CELL, 1);
    gf_wait_beam(bare->system, line, cycle + 1);
    gf_store(bare->system, GF_C64_SCREEN + ROW * 40 + column, code);
    gf_wait_beam(bare->system, 0, 0);
    gf_c64.catch_up(bare->system);
    const outcome result = {gf_race_is_torn(&race),
                            bare->raster.pixels[ROW_LINE][136 + 8 * column] == GF_LIGHT_BLUE,
                            gf_race_margin(&race)};
    rig_free(bare);
    return result;
}

START_TEST(a_store_must_come_before_its_column_is_fetched) {
    for (unsigned column = 0; column < 40; column += 13) {
        for (unsigned cycle = 0; cycle < 62; cycle++) {
            const outcome result = race_at(ROW_LINE, cycle, column, 1);
            ck_assert_int_eq(result.shown, cycle < 14 + column);
            ck_assert_int_eq(result.torn, !result.shown);
        }
    }
}

START_TEST(the_margin_counts_lines_and_is_negative_when_late) {
    ck_assert_int_eq(race_at(ROW_LINE - 30, 5, 0, 1).margin, 30);
    ck_assert_int_eq(race_at(ROW_LINE + 4, 5, 0, 1).margin, -4);
}

START_TEST(a_late_store_that_changes_nothing_tears_nothing) {
    ck_assert(!race_at(ROW_LINE + 4, 5, 0, ' ').torn);
}

int main(void) {
    return RUN_TESTS(a_store_must_come_before_its_column_is_fetched,
                     the_margin_counts_lines_and_is_negative_when_late,
                     a_late_store_that_changes_nothing_tears_nothing);
}
