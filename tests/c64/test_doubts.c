/* Only what shows the CPU's bus is in doubt. */
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/c64.h>

enum { FONT = 0x2000, TEXT_X = 136, LATE_LINE = 100 };

static void store_at(rig *bare, unsigned line, unsigned cycle, uint16_t address, uint8_t value) {
    gf_wait_beam(bare->system, line, cycle + 1);
    gf_store(bare->system, address, value);
}

/* The codes that a late bad line fetches are $FF, and every row of that glyph is `pattern`. */
static rig *with_glyph(uint8_t pattern, uint8_t control_x) {
    rig *bare = rig_new(&gf_c64, "pal");
    for (unsigned row = 0; row < 8; row++) {
        gf_store(bare->system, FONT + 8 * 0xFF + row, pattern);
    }
    gf_store(bare->system, GF_C64_MEMORY, 0x18);
    gf_store(bare->system, GF_C64_CONTROL_X, control_x);
    return bare;
}

/* Returns the marks on the first 32 pixels of the line, the leftmost highest. */
static uint32_t marks_after_bad_line(rig *bare, unsigned cycle) {
    store_at(bare, LATE_LINE, cycle, GF_C64_CONTROL_Y, 0x18 + LATE_LINE % 8);
    gf_wait_beam(bare->system, 250, 0);
    gf_c64.catch_up(bare->system);
    uint32_t marks = 0;
    for (int x = TEXT_X; x < TEXT_X + 32; x++) {
        marks = marks << 1 | gf_raster_is_unknown(&bare->raster, LATE_LINE, x);
    }
    return marks;
}

START_TEST(each_cycle_of_lateness_marks_the_ink_of_one_more_cell) {
    static const uint32_t marks[] = {0, 0xC1000000, 0xC1C10000, 0xC1C1C100};
    for (unsigned late = 0; late < 4; late++) {
        rig *bare = with_glyph(0xC1, 0x08);
        ck_assert_uint_eq(marks_after_bad_line(bare, 10 + late), marks[late]);
        gf_doubt_group groups[GF_MAX_DOUBT_GROUPS];
        ck_assert_int_eq(gf_raster_doubts(&bare->raster, 312, gf_c64.regions->views, groups),
                         late > 0);
        if (late > 0) {
            ck_assert(groups->first->line == LATE_LINE && groups->first->cycle == 10 + late);
            ck_assert_int_eq(groups->marked_pixels, 3 * late * groups->lines);
        }
        ck_assert_ptr_null(bare->system->doubt.what);
        rig_free(bare);
    }
}

START_TEST(in_multicolour_text_the_bus_also_decides_the_pairing) {
    rig *bare = with_glyph(0x1B, 0x18);
    ck_assert_uint_eq(marks_after_bad_line(bare, 11), 0x3F000000);
    rig_free(bare);
}

/* The pair 01 is foreground only if the cell is hires. */
START_TEST(a_collision_that_the_bus_decides_puts_the_run_in_doubt) {
    for (int multicolour = 0; multicolour < 2; multicolour++) {
        rig *bare = with_glyph(0x55, multicolour ? 0x18 : 0x08);
        gf_system *system = bare->system;
        gf_store(system, GF_C64_SCREEN + GF_C64_SPRITE_POINTERS, 13);
        gf_store(system, 13 * 64 + 3, 0xFF);
        gf_store(system, GF_C64_SPRITE_X(0), 24);
        gf_store(system, GF_C64_SPRITE_Y(0), LATE_LINE);
        gf_store(system, GF_C64_SPRITE_ENABLE, 1);
        marks_after_bad_line(bare, 13);
        ck_assert(gf_load(system, 0xD01F) == 1 || multicolour);
        ck_assert_int_eq(system->lasting_doubt.what != NULL, multicolour);
        rig_free(bare);
    }
}

START_TEST(a_lasting_doubt_is_reported_beside_the_marks) {
    rig *bare = with_glyph(0xFF, 0x08);
    gf_system_doubt_run(bare->system, "something");
    ck_assert_uint_eq(marks_after_bad_line(bare, 13), 0xFFFFFF00);
    gf_doubt_group groups[GF_MAX_DOUBT_GROUPS];
    ck_assert_int_eq(gf_raster_doubts(&bare->raster, 312, gf_c64.regions->views, groups), 2);
    ck_assert(groups[0].first->lasting && groups[1].first->marked);
    rig_free(bare);
}

int main(void) {
    return RUN_TESTS(each_cycle_of_lateness_marks_the_ink_of_one_more_cell,
                     in_multicolour_text_the_bus_also_decides_the_pairing,
                     a_collision_that_the_bus_decides_puts_the_run_in_doubt,
                     a_lasting_doubt_is_reported_beside_the_marks);
}
