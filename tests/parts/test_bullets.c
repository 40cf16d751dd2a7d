/* Character bullets in a model of their own. */
#include "support/support.h"

#include <goldframe/bullets.h>

#include <string.h>

enum { SCREEN = GF_C64_SCREEN, CHARSET = 0x3000, BLANK = 32, WALL = 1, WALL_ROW = 0x11 };

static const gf_bullet_kind dot = {
    .multicolour = true, .bands = 4, .height = 2, .stock_code = 0x40, .slot_code = 0x60};
static const gf_bullet_kind dash = {
    .bands = 1, .top = 2, .height = 3, .stock_code = 0x50, .slot_code = 0xC0};
static const gf_bullets_desc desc = {CHARSET, BLANK, (const uint8_t[]){0, 1, 2}};

static void boot(gf_system *system, void *state) {
    (void)state;
    gf_bullets_make_glyphs(system, &desc, &dot);
    gf_bullets_make_glyphs(system, &desc, &dash);
    for (int row = 0; row < 8; row++) {
        gf_store(system, CHARSET + 8 * WALL + row, WALL_ROW);
    }
    for (int cell = 1; cell < GF_C64_CELLS; cell += 2) {
        gf_store(system, SCREEN + cell, WALL);
    }
}

static void restore(gf_system *system, void *state) {
    gf_bullets_restore(system, &desc, state);
}

static const gf_model model = {
    .name = "demo",
    .machine = &gf_c64,
    .state_size = sizeof(gf_bullets),
    .boot = boot,
    .tick = restore,
    .cost_names = (const char *const[]){"draw", "merge", "restore", NULL},
    .costs = "draw 100\nmerge 200\nrestore 30\n",
};

static gf_run *start(void) {
    return start_run(&(gf_run_desc){.model = &model});
}

static bool draw(gf_run *run, const gf_bullet_kind *kind, uint8_t slot, int x, int y) {
    return gf_bullets_draw(gf_run_system(run), &desc, gf_run_state(run), SCREEN,
                           &(gf_bullet){kind, slot, x, y});
}

static void assert_shows(gf_run *run, int cell, uint8_t code, uint64_t glyph) {
    uint64_t rows = 0;
    ck_assert_uint_eq(gf_load(gf_run_system(run), SCREEN + cell), code);
    for (int row = 0; row < 8; row++) {
        rows = rows << 8 | gf_load(gf_run_system(run), CHARSET + 8 * code + row);
    }
    ck_assert_uint_eq(rows, glyph);
}

START_TEST(a_blank_cell_takes_a_stock_glyph) {
    gf_run *run = start();
    ck_assert(draw(run, &dot, 0, 9, 13));
    ck_assert(draw(run, &dash, 0, 7, 7));
    assert_shows(run, 42, 0x40 + 4 * 1 + 2, 0x0000000030300000);
    assert_shows(run, 0, 0x50 + 7, 0x0000010101000000);
    ck_assert_uint_eq(gf_run_spent(run, GF_BULLETS_DRAW), 2);
    ck_assert_uint_eq(gf_run_spent(run, GF_BULLETS_MERGE), 0);
    gf_run_free(run);
}
END_TEST

START_TEST(scenery_and_other_bullets_are_merged) {
    gf_run *run = start();
    draw(run, &dot, 3, 4, 0);
    assert_shows(run, 1, 0x63, 0xD1D1111111111111);
    draw(run, &dash, 1, 12, 0);
    assert_shows(run, 1, 0xC1, 0xD1D1191919111111);
    assert_shows(run, 3, WALL, 0x1111111111111111);
    ck_assert_uint_eq(gf_run_spent(run, GF_BULLETS_MERGE), 2);
    gf_run_free(run);
}
END_TEST

START_TEST(a_restore_leaves_nothing_of_any_pile) {
    gf_run *run = start();
    uint64_t seed = 3;
    for (int round = 0; round < 100; round++) {
        for (int slot = 0; slot < GF_MAX_BULLETS; slot++) {
            draw(run, slot % 2 ? &dot : &dash, slot, random_below(&seed, 32),
                 random_below(&seed, 24));
        }
        gf_run_step(run);
        int wrong = 0;
        for (int cell = 0; cell < GF_C64_CELLS; cell++) {
            wrong += gf_load(gf_run_system(run), SCREEN + cell) != (cell % 2 ? WALL : BLANK);
        }
        ck_assert_int_eq(wrong, 0);
    }
    ck_assert_uint_eq(gf_run_spent(run, GF_BULLETS_RESTORE), 100 * GF_MAX_BULLETS);
    gf_run_free(run);
}
END_TEST

START_TEST(nothing_is_drawn_off_the_screen) {
    gf_run *run = start();
    ck_assert(!draw(run, &dot, 0, -1, 0) && !draw(run, &dot, 0, 0, -1));
    ck_assert(!draw(run, &dot, 0, 160, 0) && !draw(run, &dash, 0, 320, 0));
    ck_assert(!draw(run, &dot, 0, 0, 200));
    ck_assert(draw(run, &dot, 0, 159, 199) && draw(run, &dash, 0, 319, 199));
    ck_assert_uint_eq(((gf_bullets *)gf_run_state(run))->count, 2);
    ck_assert_ptr_null(gf_run_failure(run));
    gf_run_free(run);
}
END_TEST

static void assert_refused(const gf_bullet_kind *kind, int slot, int earlier, const char *cause) {
    gf_run *run = start();
    for (int i = 0; i < earlier; i++) {
        draw(run, &dash, i, 0, 0);
    }
    ck_assert(!draw(run, kind, slot, 0, 0));
    ck_assert_ptr_nonnull(strstr(gf_run_failure(run), cause));
    gf_run_free(run);
}

START_TEST(mistakes_fail_the_run) {
    assert_refused(&(gf_bullet_kind){.height = 1}, 0, 0, "bands");
    assert_refused(&(gf_bullet_kind){.bands = 4, .top = 1, .height = 2}, 0, 0, "rows that fit");
    assert_refused(&(gf_bullet_kind){.bands = 8, .height = 1, .stock_code = 193}, 0, 0, "stock");
    assert_refused(&dash, 64, 0, "slot 64");
    assert_refused(&dot, 0, GF_MAX_BULLETS, "without a restore");
}
END_TEST

int main(void) {
    return RUN_TESTS(a_blank_cell_takes_a_stock_glyph, scenery_and_other_bullets_are_merged,
                     a_restore_leaves_nothing_of_any_pile, nothing_is_drawn_off_the_screen,
                     mistakes_fail_the_run);
}
