/* What the beam draws: the split, the scroll, the sprites and the art. */
#include "models/shmup/staging.h"

#include <stdlib.h>
#include <string.h>

enum { LEFT = 136, WIDTH = 320, X_TO_PIXEL = LEFT - 24 }; /* on the raster */

static const char *const regions[] = {"pal", "ntsc", "ntsc-old"};

static gf_raster *watch(gf_run *run) {
    gf_raster *raster = calloc(1, sizeof *raster);
    gf_system_attach(run->system, &(gf_probe){.raster = raster});
    return raster;
}

static bool same_lines(const gf_raster *a, int a_line, const gf_raster *b, int b_line, int count) {
    for (int i = 0; i < count; i++) {
        if (memcmp(a->pixels[a_line + i] + LEFT - 32, b->pixels[b_line + i] + LEFT - 32,
                   WIDTH + 64) != 0) {
            return false;
        }
    }
    return true;
}

START_TEST(the_panel_is_the_same_at_all_eight_phases_and_in_every_region) {
    gf_raster *first = NULL;
    for (size_t region = 0; region < GF_COUNT(regions); region++) {
        gf_run *run = start_shmup(regions[region], "graded");
        gf_run_to(run, FIRST_PLAY_TICK + 199);
        gf_raster *raster = watch(run);
        for (int frame = 200; frame < 216; frame++) {
            hold(run, 0, 1);
            ck_assert_int_eq(number(run, "yscroll"), frame % 8);
            if (first == NULL) {
                first = memcpy(malloc(sizeof *first), raster, sizeof *first);
            }
            ck_assert_msg(same_lines(first, 215, raster, 215, 37), "frame %d", frame);
        }
        gf_run_free(run);
        free(raster);
    }
    ck_assert_int_eq(first->pixels[215][LEFT], GF_BLUE);
    ck_assert_int_eq(first->pixels[216][LEFT], GF_DARK_GREY);
    ck_assert_int_eq(first->pixels[218][LEFT], GF_LIGHT_GREY);
    ck_assert_int_eq(first->pixels[243][LEFT + 64], GF_CYAN);
    ck_assert_int_eq(first->pixels[250][LEFT], GF_DARK_GREY);
    ck_assert_int_eq(first->pixels[251][LEFT], GF_BLACK);
    free(first);
}
END_TEST

START_TEST(the_river_moves_one_line_a_frame_through_a_whole_lap) {
    gf_run *run = start_playing("ntsc");
    gf_raster *raster = watch(run);
    gf_raster *before = malloc(sizeof *before);
    for (int frame = 0; frame < (MAP_ROWS + 2) * 8; frame++) {
        memset(game_of(run)->enemies, 0, sizeof game_of(run)->enemies);
        game_of(run)->ship.safe = 5; /* blinked off */
        *before = *raster;
        hold(run, 0, 1);
        ck_assert_msg(frame == 0 || same_lines(before, 55, raster, 56, 159), "frame %d", frame);
        ck_assert(!same_lines(before, 55, raster, 55, 160));
        ck_assert_int_eq(raster->pixels[54][LEFT], GF_BLACK);
        ck_assert_int_ne(raster->pixels[55][LEFT], GF_BLACK);
    }
    gf_run_free(run);
    free(raster);
    free(before);
}
END_TEST

/* Fails unless that colour, near this sprite, has exactly these bounds in pairs and rows. */
static void assert_body(const gf_raster *raster, int hx, int y, int colour, int last_row) {
    int bounds[4] = {99, -99, 99, -99};
    for (int row = -4; row < 25; row++) {
        for (int pair = -4; pair < 16; pair++) {
            if (raster->pixels[y + 1 + row][X_TO_PIXEL + 2 * (hx + pair)] == colour) {
                bounds[0] = GF_MIN(bounds[0], pair), bounds[1] = GF_MAX(bounds[1], pair);
                bounds[2] = GF_MIN(bounds[2], row), bounds[3] = GF_MAX(bounds[3], row);
            }
        }
    }
    ck_assert_msg(memcmp(bounds, (int[]){2, 9, 3, last_row}, sizeof bounds) == 0,
                  "the sprite at %d, %d has pairs %d-%d, rows %d-%d", hx, y, bounds[0], bounds[1],
                  bounds[2], bounds[3]);
}

START_TEST(eleven_sprites_and_the_banks_are_where_the_graded_run_leaves_them) {
    for (size_t region = 0; region < GF_COUNT(regions); region++) {
        gf_run *run = start_shmup(regions[region], "graded");
        gf_run_to(run, 298);
        gf_raster *raster = watch(run);
        hold(run, 0, 2);
        assert_body(raster, 60, 176, GF_LIGHT_BLUE, 14);
        for (int i = 0; i < 10; i++) {
            assert_body(raster, 30 + i / 2 * 24, i % 2 ? 102 : 72, GF_PURPLE, 11);
        }
        const uint8_t *map_row_36 = raster->pixels[163] + LEFT;
        ck_assert_int_eq(map_row_36[4 * 8 + 4], GF_YELLOW);
        ck_assert_mem_eq(map_row_36 + 25 * 8, ((uint8_t[]){6, 6, 7, 7, 9, 9}), 6);
        gf_run_free(run);
        free(raster);
    }
}
END_TEST

START_TEST(sprites_leave_empty_the_rows_that_a_zone_may_cut) {
    gf_run *run = start_shmup("pal", "off");
    for (int block = 0; block < 6; block++) {
        unsigned top = 0;
        unsigned bottom = 0;
        for (int i = 0; i < 63; i++) {
            *(i / 3 < 15 ? &top : &bottom) |= peek(run, SPRITE_ART + 64 * block + i);
        }
        ck_assert(top != 0 && bottom == 0);
    }
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(the_panel_is_the_same_at_all_eight_phases_and_in_every_region,
                     the_river_moves_one_line_a_frame_through_a_whole_lap,
                     eleven_sprites_and_the_banks_are_where_the_graded_run_leaves_them,
                     sprites_leave_empty_the_rows_that_a_zone_may_cut);
}
