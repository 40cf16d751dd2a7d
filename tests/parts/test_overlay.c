#include "support/support.h"

#include <goldframe/overlay.h>

enum { TILES = 4, MOST_CELLS = 12, UNTOUCHED = ' ' };
static const gf_tile tiles[TILES] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
static const uint8_t last_codes[TILES] = {11, 13, 15, 17};
static const gf_offset bar[] = {{0, 0}, {1, 0}, {2, 0}};

static void do_nothing(gf_system *system, void *state) {
    (void)system, (void)state;
}

static gf_run *blank_machine(void) {
    static const char *const costs[] = {"paint", "erase", "draw", NULL};
    static const gf_model model = {.name = "blank",
                                   .machine = &gf_c64,
                                   .tick = do_nothing,
                                   .cost_names = costs,
                                   .costs = "paint 1\nerase 1\ndraw 1"};
    return start_run(&(gf_run_desc){.model = &model});
}

static bool shows(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                  const gf_piece *piece) {
    gf_playfield whole = *field;
    gf_playfield_lock(&whole, piece);
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        const int y = cell / GF_C64_COLUMNS - layout->row;
        const int across = cell % GF_C64_COLUMNS - layout->column;
        gf_tile look = {UNTOUCHED, GF_LIGHT_BLUE};
        if (y >= 0 && y < field->height && across >= 0 &&
            across < field->width * layout->cell_width) {
            const uint8_t tile = gf_playfield_get(&whole, across / layout->cell_width, y);
            const bool last = layout->last_codes != NULL && (across + 1) % layout->cell_width == 0;
            look = (gf_tile){last ? last_codes[tile] : tiles[tile].code, tiles[tile].colour};
        }
        if (gf_load(system, GF_C64_SCREEN + cell) != look.code ||
            (gf_load(system, GF_C64_COLOUR_RAM + cell) & 15) != look.colour) {
            return false;
        }
    }
    return true;
}

static gf_layout random_field(uint64_t *seed, gf_playfield *field) {
    gf_layout layout = {.screen = GF_C64_SCREEN, .tiles = tiles};
    layout.cell_width = 1 + random_below(seed, 4);
    layout.last_codes = random_below(seed, 2) ? last_codes : NULL;
    gf_playfield_init(field, 1 + random_below(seed, GF_C64_COLUMNS / layout.cell_width),
                      1 + random_below(seed, GF_C64_ROWS));
    layout.row = random_below(seed, GF_C64_ROWS - field->height + 1);
    layout.column = random_below(seed, GF_C64_COLUMNS - field->width * layout.cell_width + 1);
    for (int i = 0; i < field->width * field->height; i++) {
        field->tiles[i] = random_below(seed, TILES);
    }
    return layout;
}

/* It may stick out on any side. */
static gf_piece random_piece(uint64_t *seed, const gf_playfield *field, gf_offset *cells) {
    gf_piece piece = {.cells = cells, .count = random_below(seed, MOST_CELLS + 1)};
    piece.tile = random_below(seed, TILES);
    piece.x = (int8_t)(random_below(seed, field->width + 4) - 2);
    piece.y = (int8_t)(random_below(seed, field->height + 4) - 2);
    for (int i = 0; i < piece.count; i++) {
        cells[i].x = (int8_t)(random_below(seed, 7) - 3);
        cells[i].y = (int8_t)(random_below(seed, 7) - 3);
    }
    return piece;
}

START_TEST(any_field_and_shape_shows_as_field_plus_piece) {
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        gf_run *run = blank_machine();
        gf_system *system = gf_run_system(run);
        gf_playfield field;
        const gf_layout layout = random_field(&seed, &field);
        for (int y = 0; y < field.height; y++) {
            gf_overlay_paint_row(system, &layout, &field, y);
        }
        gf_overlay overlay = {0};
        gf_offset cells[2][MOST_CELLS];
        for (int step = 0; step < 20; step++) {
            const gf_piece piece = random_piece(&seed, &field, cells[step % 2]);
            if (random_below(&seed, 2)) {
                gf_overlay_move(system, &layout, &field, &overlay, &piece);
            } else {
                gf_overlay_erase(system, &layout, &field, &overlay);
                ck_assert(shows(system, &layout, &field, &(gf_piece){0}));
                gf_overlay_draw(system, &layout, &field, &overlay, &piece);
            }
            ck_assert_msg(shows(system, &layout, &field, &piece), "round %d, step %d", round, step);
        }
        gf_run_free(run);
    }
}
END_TEST

START_TEST(a_move_erases_only_what_it_leaves) {
    const gf_layout layout = {GF_C64_SCREEN, 0, 0, 2, tiles, {0, 1, 2}, NULL, NULL};
    gf_run *run = blank_machine();
    gf_system *system = gf_run_system(run);
    gf_playfield field;
    gf_playfield_init(&field, 5, 1);
    gf_overlay overlay = {0};
    gf_overlay_paint_row(system, &layout, &field, 0);
    gf_overlay_move(system, &layout, &field, &overlay, &(gf_piece){bar, 3, 1, 0, 0});
    gf_overlay_move(system, &layout, &field, &overlay, &(gf_piece){bar, 3, 1, 1, 0});
    ck_assert_int_eq(gf_run_spent(run, GF_PASS_PAINT), 5);
    ck_assert_int_eq(gf_run_spent(run, GF_PASS_DRAW), 6);
    ck_assert_int_eq(gf_run_spent(run, GF_PASS_ERASE), 1);

    /* A forgotten piece stays, which the comparison must notice. */
    gf_overlay_forget(&overlay);
    gf_overlay_erase(system, &layout, &field, &overlay);
    ck_assert(!shows(system, &layout, &field, &(gf_piece){0}));
    gf_run_free(run);
}
END_TEST

START_TEST(a_tint_changes_one_row_of_colours_and_no_code) {
    const gf_layout layout = {.screen = GF_C64_SCREEN, .row = 3, .column = 7, .cell_width = 3};
    gf_run *run = blank_machine();
    gf_system *system = gf_run_system(run);
    gf_playfield field;
    gf_playfield_init(&field, 4, 2);
    gf_overlay_tint_row(system, &layout, &field, 1, GF_RED);
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        ck_assert_int_eq(gf_load(system, GF_C64_SCREEN + cell), UNTOUCHED);
        ck_assert_int_eq(gf_load(system, GF_C64_COLOUR_RAM + cell) & 15,
                         cell >= 167 && cell < 179 ? GF_RED : GF_LIGHT_BLUE);
    }
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(any_field_and_shape_shows_as_field_plus_piece,
                     a_move_erases_only_what_it_leaves,
                     a_tint_changes_one_row_of_colours_and_no_code);
}
