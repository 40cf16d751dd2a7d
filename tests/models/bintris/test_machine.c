/* What the game puts on the screen and what it costs, in every region. */
#include "player.h"
#include "run/run.h"
#include "support/support.h"

#include <stdlib.h>

static const char *const regions[] = {"pal", "ntsc", "ntsc-old"};
enum { REGIONS = 3, RASTER_OF_X_0 = 112, FIRST_PLAY_TICK = 1 + BINTRIS_SLIDE_FRAMES };

static bintris_state *state_of(gf_run *run) {
    return gf_run_state(run);
}

static gf_run *run_to(uint32_t tick, const char *region, const char *option, const char *input) {
    gf_run *run = start_run(&(gf_run_desc){.model = &bintris_model,
                                           .region = region,
                                           .options = (const char *const[]){option, NULL},
                                           .input = input});
    ck_assert(gf_run_to(run, tick));
    return run;
}

static gf_run *playing(const char *region, const char *option) {
    return run_to(FIRST_PLAY_TICK + 2, region, option, "1 fire");
}

/* The picture of the next tick, to be freed. The run stays where it is. */
static gf_raster *next_shot(const gf_run *run) {
    gf_run *copy = gf_run_copy(run);
    gf_raster *raster = calloc(1, sizeof *raster);
    gf_system_attach(copy->system, &(gf_probe){.raster = raster});
    ck_assert(gf_run_step(copy));
    ck_assert_ptr_null(copy->system->doubt.what);
    gf_run_free(copy);
    return raster;
}

static int pixel(const gf_raster *raster, int vic_x, int line) {
    return raster->pixels[line][vic_x + RASTER_OF_X_0];
}

static int count(const gf_raster *taken, int colour, int vic_x, int line, int width, int height) {
    int found = 0;
    for (int i = 0; i < width * height; i++) {
        found += pixel(taken, vic_x + i % width, line + i / width) == colour;
    }
    return found;
}

START_TEST(the_board_starts_on_line_87_and_the_falling_bit_covers_one_cell) {
    for (int region = 0; region < REGIONS; region++) {
        gf_run *run = playing(regions[region], "score=40");
        bintris_game *game = &state_of(run)->game;
        game->occupied[15] = 0x81;
        game->values[15] = 0x80;
        game->bit = 1;
        game->row = 5;
        state_of(run)->frame_counter = 1;
        gf_raster *taken = next_shot(run);
        ck_assert_int_eq(count(taken, GF_DARK_GREY, 64, 87, 64, 128), (128 - 3) * 64);
        ck_assert_int_eq(count(taken, GF_DARK_GREY, 56, 79, 80, 144), (128 - 3) * 64);
        ck_assert_int_eq(count(taken, GF_WHITE, 64, 207, 8, 8), 64);
        ck_assert_int_eq(count(taken, GF_BLACK, 120, 207, 8, 8), 64);
        ck_assert_int_eq(count(taken, GF_WHITE, 96, 127, 8, 8), 64);
        free(taken);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(every_line_of_the_logo_moves_by_its_own_offset) {
    for (int region = 0; region < REGIONS; region++) {
        gf_run *run = playing(regions[region], NULL);
        gf_raster *rest = next_shot(run);
        ck_assert_int_gt(count(rest, GF_WHITE, 64, 51, 96, 21), 400);
        int widest = 0;
        for (int left = 1; left <= BINTRIS_WARP_FRAMES; left++) {
            state_of(run)->warp_left = left + 1;
            gf_raster *warped = next_shot(run);
            for (int line = 0; line < BINTRIS_LOGO_LINES; line++) {
                const int offset = bintris_warp_offset(left, line);
                widest = abs(offset) > widest ? abs(offset) : widest;
                ck_assert(left > 1 || offset == 0);
                for (int x = 40; x < 190; x++) {
                    ck_assert_int_eq(pixel(warped, x + offset, 51 + line),
                                     pixel(rest, x, 51 + line));
                }
            }
            free(warped);
        }
        ck_assert_int_eq(widest, 7);
        free(rest);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(a_collapse_shows_up_to_ten_sprites_and_its_noise_stays_on_the_board) {
    static const char *const scores[] = {"score=0", "score=13", "score=123"};
    static const int masks[] = {0xE2, 0xE6, 0xEE};
    for (int digits = 1; digits <= 3; digits++) {
        gf_run *run = playing("pal", scores[digits - 1]);
        bintris_game *game = &state_of(run)->game;
        gf_raster *before = next_shot(run);
        game->status = BINTRIS_COLLAPSING;
        game->matched_row = 9;
        game->collapse_left = BINTRIS_COLLAPSE_FRAMES;
        gf_raster *taken = next_shot(run);
        for (int column = 0; column < 9; column++) {
            const int x = 64 + 8 * column;
            ck_assert_int_eq(count(taken, GF_WHITE, x, 159, 8, 8) > 0, column < game->width);
        }
        ck_assert_int_eq(count(taken, GF_WHITE, 64, 87, 72, 128),
                         count(taken, GF_WHITE, 64, 159, 72, 8));
        for (int i = 0; i < 3; i++) {
            ck_assert_int_eq(count(taken, GF_WHITE, 150 + 22 * i, 85, 22, 21) > 0, i < digits);
        }
        ck_assert_int_eq(count(taken, GF_WHITE, 64, 51, 96, 21),
                         count(before, GF_WHITE, 64, 51, 96, 21));
        ck_assert(gf_run_step(run));
        ck_assert_int_eq(gf_load(run->system, GF_C64_SPRITE_ENABLE), masks[digits - 1]);
        free(before);
        free(taken);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(the_title_slides_down_8_lines_a_frame) {
    for (int region = 0; region < REGIONS; region++) {
        gf_run *run = run_to(199, regions[region], NULL, "200 fire");
        gf_raster *title = next_shot(run);
        ck_assert_int_gt(count(title, GF_YELLOW, 24, 51, 320, 200), 500);
        for (int frame = 0; frame < BINTRIS_SLIDE_FRAMES; frame++) {
            gf_raster *slid = next_shot(run);
            int wrong = 0;
            for (int i = 0; i < 320 * 200; i++) {
                const int x = 24 + i % 320, line = 51 + i / 320, from = line - 8 * frame;
                wrong += pixel(slid, x, line) != (from < 51 ? GF_BLACK : pixel(title, x, from));
            }
            ck_assert_msg(wrong == 0, "%d pixels differ in frame %d", wrong, frame);
            free(slid);
            ck_assert(gf_run_step(run));
        }
        free(title);
        gf_run_free(run);
    }
}
END_TEST

typedef struct tally {
    uint64_t board, warp, screen_stores, sid_stores;
    bool effect_gate;
} tally;

static void tally_span(void *context, const gf_span *span) {
    tally *sum = context;
    if (span->activity == BINTRIS_BOARD_ROW || span->activity == BINTRIS_BOARD_CELL) {
        sum->board += span->end - span->start;
    } else if (span->activity >= BINTRIS_WARP_YSCROLL && span->activity <= BINTRIS_WARP_PAD) {
        sum->warp += span->end - span->start;
    }
}

static void tally_store(void *context, const gf_store_event *store) {
    tally *sum = context;
    sum->screen_stores += (unsigned)(store->address - GF_C64_SCREEN) < GF_C64_CELLS;
    sum->sid_stores += (store->address & 0xFFE0) == GF_C64_SID;
    if (store->address == GF_C64_SID + 18) {
        sum->effect_gate = store->value & 1;
    }
}

START_TEST(a_frame_costs_the_published_cycles_and_writes_no_character) {
    enum { TICKS = 16 };
    for (int wide = 0; wide < 2; wide++) {
        gf_run *run = playing("pal", wide ? "score=40" : "score=0");
        tally sum = {0};
        gf_system_attach(
            run->system,
            &(gf_probe){.context = &sum, .on_span = tally_span, .on_store = tally_store});
        ck_assert(gf_run_to(run, gf_run_tick(run) + TICKS));
        ck_assert_int_eq(sum.board, TICKS * (wide ? 4496 : 1856));
        ck_assert_int_eq(sum.warp, TICKS * (21 * 52 - 14)); /* the first line has no padding */
        ck_assert_int_eq(sum.screen_stores, 0);
        ck_assert_int_gt(sum.sid_stores, 0);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(an_effect_opens_voice_3_and_closes_it_again) {
    gf_run *run = playing("pal", NULL);
    tally sum = {0};
    gf_system_attach(run->system, &(gf_probe){.context = &sum, .on_store = tally_store});
    while (state_of(run)->game.occupied[15] == 0) {
        ck_assert(!sum.effect_gate);
        ck_assert(gf_run_press(run, GF_DOWN));
    }
    ck_assert(sum.effect_gate);
    ck_assert(gf_run_to(run, gf_run_tick(run) + 8));
    ck_assert(!sum.effect_gate);
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(the_board_starts_on_line_87_and_the_falling_bit_covers_one_cell,
                     every_line_of_the_logo_moves_by_its_own_offset,
                     a_collapse_shows_up_to_ten_sprites_and_its_noise_stays_on_the_board,
                     the_title_slides_down_8_lines_a_frame,
                     a_frame_costs_the_published_cycles_and_writes_no_character,
                     an_effect_opens_voice_3_and_closes_it_again);
}
