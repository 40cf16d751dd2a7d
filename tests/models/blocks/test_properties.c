/* What must hold after every tick, over long play at every level. */
#include "models/blocks/bot.h"
#include "support/support.h"

#include <stdio.h>

enum { TICKS = 12000, BRICK = 0xEF, BRICK_END = 0xFA };

static bool is_flashing(const blocks *game, int y) {
    if (game->phase == PHASE_COLLAPSE) {
        return y <= game->count && gf_playfield_filled(&game->field, y) == WELL_WIDTH;
    }
    return game->phase == PHASE_FLASH && gf_playfield_filled(&game->field, y) == WELL_WIDTH;
}

/* The first character of the well that is wrong, or -1. A flash or a fade changes only colours. */
static int first_wrong_cell(gf_system *system, const blocks *game) {
    gf_playfield whole = game->field;
    if (game->phase == PHASE_FALL || game->phase == PHASE_LOCK) {
        gf_playfield_lock(&whole, &game->piece);
    }
    for (int y = 0; y < WELL_HEIGHT; y++) {
        const bool tinted = is_flashing(game, y) || game->phase == PHASE_FADE;
        for (int across = 0; across < WELL_WIDTH * CELL_WIDTH; across++) {
            const int cell = AT(WELL_ROW + y, WELL_COLUMN + across);
            const uint8_t tile = gf_playfield_get(&whole, across / CELL_WIDTH, y);
            const uint8_t code = tile == GF_EMPTY_TILE ? ' ' : across % 2 ? BRICK_END : BRICK;
            const uint8_t colour = gf_load(system, GF_C64_COLOUR_RAM + cell) & 15;
            if (gf_load(system, GF_C64_SCREEN + cell) != code ||
                (!tinted && colour != blocks_tiles[tile].colour)) {
                return cell;
            }
        }
    }
    return -1;
}

static void check_tick(gf_run *run, int seed) {
    const blocks *game = gf_run_state(run);
    gf_system *system = gf_run_system(run);
    const bool has_text =
        game->phase == PHASE_TITLE || game->phase == PHASE_OVER || game->phase == PHASE_WIPE;
    const int wrong = has_text ? -1 : first_wrong_cell(system, game);
    uint8_t passed;
    if (wrong >= 0 || (game->phase == PHASE_FALL &&
                       gf_playfield_fit(&game->field, &game->piece, &passed) != GF_FITS)) {
        ck_abort_msg("seed %d, tick %u: cell %d is wrong, or the piece does not fit", seed,
                     gf_run_tick(run), wrong);
    }
    /* The margin is for the error in the costs; blocks.calibrate measures it. */
    const uint64_t cycles = gf_run_timing(run)->wall_cycles;
    if (cycles * 103 > (uint64_t)gf_lines_per_frame(system) * gf_cycles_per_line(system) * 100) {
        ck_abort_msg("seed %d, tick %u: %u cycles", seed, gf_run_tick(run), (unsigned)cycles);
    }
}

START_TEST(the_screen_is_field_plus_piece_and_no_frame_is_lost) {
    unsigned clears = 0;
    for (int seed = 1; seed <= 3 * LAST_LEVEL; seed++) {
        char option[16];
        snprintf(option, sizeof option, "seed=%d", seed);
        gf_run *run = start_run(&(gf_run_desc){.model = &blocks_model,
                                               .region = seed % 3 ? "ntsc" : "pal",
                                               .options = (const char *[]){option, NULL}});
        blocks *game = gf_run_state(run);
        bot player = {.seed = seed};
        for (int tick = 0; tick < TICKS; tick++) {
            if (game->phase == PHASE_WIPE) {
                game->level = 1 + seed % LAST_LEVEL;
            }
            const bool noisy = seed % 2 && tick > TICKS / 2;
            const uint8_t noise = random_below(&player.seed, 32) & (tick % 20 ? ~GF_UP : ~0);
            gf_run_press(run, noisy ? noise : bot_buttons(&player, game));
            check_tick(run, seed);
            clears |= player.cleared;
        }
        gf_run_free(run);
    }
    ck_assert_uint_eq(clears, 2 | 4 | 8 | 16);
}
END_TEST

START_TEST(a_trail_would_be_noticed) {
    gf_run *run = start_run(&(gf_run_desc){.model = &blocks_model, .input = "1 fire"});
    blocks *game = gf_run_state(run);
    gf_run_to(run, 30);
    ck_assert_int_eq(first_wrong_cell(gf_run_system(run), game), -1);
    gf_overlay_forget(&game->overlay);
    gf_run_press(run, GF_LEFT);
    ck_assert_int_ge(first_wrong_cell(gf_run_system(run), game), 0);
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(the_screen_is_field_plus_piece_and_no_frame_is_lost, a_trail_would_be_noticed);
}
