/* Screen pixel x must show pixel x + position of the map, however it was drawn. */
#include "models/tilemap/costs.h"
#include "models/tilemap/scroller.h"
#include "run/run.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

enum { SCHEMES = 6, BACKGROUND = 0 };

static gf_run *start_scheme(int scheme, int rows) {
    static const char *const methods[] = {"method=copy", "method=stack", "method=runs"};
    static const char *const pagings[] = {"paging=per-tile", "paging=per-frame"};
    char row_count[32];
    snprintf(row_count, sizeof row_count, "rows=%d", rows);
    const char *options[] = {methods[scheme / 2], pagings[scheme % 2], row_count, NULL};
    return start_run(&(gf_run_desc){.model = &tilemap_model, .options = options});
}

/* Each row has its own likelihood of repeating a tile, from never to always. */
static void load_random_world(gf_run *run, tilemap_world *world, uint64_t seed) {
    uint8_t *pixels = (uint8_t *)world->tiles;
    for (size_t i = 0; i < sizeof world->tiles; i++) {
        pixels[i] = random_below(&seed, 16);
    }
    for (int row = 0; row < TILEMAP_ROWS; row++) {
        static const uint32_t repeats[] = {50, 93, 0, 100, 75};
        uint8_t tile = 0;
        for (int column = 0; column < TILEMAP_COLUMNS; column++) {
            if (column == 0 || random_below(&seed, 100) >= repeats[row % 5]) {
                tile = random_below(&seed, TILEMAP_TILES);
            }
            world->map[row][column] = tile;
        }
    }
    tilemap_load_world(run->system, world, ((tilemap_scroller *)gf_run_state(run))->paging);
}

static void check_picture(const gf_raster *raster, const tilemap_world *world, int rows,
                          int position) {
    const gf_view *view = gf_sam.regions->views;
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            const uint8_t tile = world->map[y / 8][(x + position) / 8 % TILEMAP_COLUMNS];
            const int entry =
                y / 8 < rows ? world->tiles[tile][y % 8][(x + position) % 8] : BACKGROUND;
            if (raster->pixels[view->top + y][view->left + x] != tilemap_colours[entry]) {
                ck_abort_msg("pixel %d,%d is wrong at position %d of %d rows", x, y, position,
                             rows);
            }
        }
    }
}

static void stay_on_screen(void *context, const gf_store_event *store) {
    (void)context;
    if (store->cell < 0) {
        ck_abort_msg("a store to $%04X is outside the screen", store->address);
    }
}

/* Scrolls a random map from `position`, and checks what the beam drew for each tick. */
static void check_scrolling(int scheme, int rows, int position, int step, int ticks) {
    gf_run *run = start_scheme(scheme, rows);
    tilemap_world world;
    load_random_world(run, &world, (uint64_t)scheme * 100 + rows);
    ((tilemap_scroller *)gf_run_state(run))->position = position;
    gf_raster *raster = malloc(sizeof *raster);
    gf_system_attach(run->system, &(gf_probe){raster, .on_store = stay_on_screen});
    for (; ticks > 0; ticks--) {
        ck_assert(gf_run_press(run, step < 0 ? GF_LEFT : 0));
        position = (position + step + TILEMAP_POSITIONS) % TILEMAP_POSITIONS;
        check_picture(raster, &world, rows, position);
    }
    ck_assert_ptr_null(run->system->doubt.what);
    free(raster);
    gf_run_free(run);
}

START_TEST(every_scheme_draws_every_position) {
    for (int scheme = 0; scheme < SCHEMES; scheme++) {
        check_scrolling(scheme, 3, 0, 1, TILEMAP_POSITIONS);
    }
}
END_TEST

/* The time that drawing takes varies with the rows, and with it where the beam is at the end. */
START_TEST(every_scheme_finishes_the_picture_for_any_rows) {
    uint64_t seed = 8;
    for (int scheme = 0; scheme < SCHEMES; scheme++) {
        for (int rows = 1; rows <= TILEMAP_ROWS; rows++) {
            check_scrolling(scheme, rows, random_below(&seed, TILEMAP_POSITIONS), rows % 2 ? 1 : -1,
                            8);
        }
        check_scrolling(scheme, TILEMAP_ROWS, 4, -1, 8);
    }
}
END_TEST

START_TEST(left_and_right_turn_it_and_fire_holds_it) {
    static const int positions[] = {0, 1, 2, 1, 0, 1023, 1023, 1022, 1023, 0};
    gf_run *run = start_run(&(gf_run_desc){&tilemap_model, .input = "3 left\n6 fire\n8 right\n"});
    for (uint32_t tick = 0; tick < sizeof positions / sizeof positions[0]; tick++) {
        int64_t position;
        ck_assert(gf_run_to(run, tick) && gf_run_number(run, "position", &position));
        ck_assert_int_eq(position, positions[tick]);
    }
    gf_run_free(run);
}
END_TEST

static uint64_t spent_at_offset(int scheme, uint32_t offset, tilemap_cost cost) {
    gf_run *run = start_scheme(scheme, TILEMAP_ROWS);
    ck_assert(gf_run_to(run, 7 + offset));
    const uint64_t before = gf_run_spent(run, cost);
    ck_assert(gf_run_step(run));
    const uint64_t times = gf_run_spent(run, cost) - before;
    gf_run_free(run);
    return times;
}

START_TEST(each_scheme_does_its_own_work) {
    enum { COPY = 0, STACK = 2, RUNS = 4, PER_FRAME = 1 };
    ck_assert_uint_eq(spent_at_offset(COPY, 0, TILEMAP_COPY_BYTE), 24576);
    ck_assert_uint_eq(spent_at_offset(COPY, 0, TILEMAP_STACK_PUSH), 0);
    ck_assert_uint_eq(spent_at_offset(STACK, 0, TILEMAP_COPY_BYTE), 0);
    ck_assert_uint_eq(spent_at_offset(STACK, 0, TILEMAP_STACK_PUSH), 12288);
    ck_assert_uint_eq(spent_at_offset(STACK, 0, TILEMAP_STACK_LOAD), 12288);
    ck_assert_uint_eq(spent_at_offset(RUNS, 0, TILEMAP_STACK_PUSH), 12288);
    ck_assert_uint_lt(spent_at_offset(RUNS, 0, TILEMAP_STACK_LOAD), 12288 / 2);
    /* Offset 2 leaves three bytes of the first tile and one of the last; offset 4, two of each. */
    ck_assert_uint_eq(spent_at_offset(STACK, 2, TILEMAP_EDGE_BYTE), 2 * 192);
    ck_assert_uint_eq(spent_at_offset(STACK, 4, TILEMAP_EDGE_BYTE), 0);
    ck_assert_uint_eq(spent_at_offset(STACK, 2, TILEMAP_EDGE_READ), 0);
    ck_assert_uint_eq(spent_at_offset(STACK, 3, TILEMAP_EDGE_READ), 32 * 192);
    ck_assert_uint_eq(spent_at_offset(STACK, 0, TILEMAP_PAGING_OUT), 2 * 768);
    ck_assert_uint_eq(spent_at_offset(STACK + PER_FRAME, 0, TILEMAP_PAGING_OUT), 1);
}
END_TEST

START_TEST(one_row_keeps_up_with_the_frame) {
    gf_run *run = start_scheme(SCHEMES - 1, 1);
    for (uint32_t tick = 1; tick <= 16; tick++) {
        ck_assert(gf_run_step(run));
        ck_assert_uint_eq(gf_run_timing(run)->frame, tick);
    }
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(every_scheme_draws_every_position,
                     every_scheme_finishes_the_picture_for_any_rows,
                     left_and_right_turn_it_and_fire_holds_it, each_scheme_does_its_own_work,
                     one_row_keeps_up_with_the_frame);
}
