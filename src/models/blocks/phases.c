/* The course of a game. Work too long for one frame, such as painting the well, is a phase that
 * does a row or two a tick. */
#include "blocks.h"

/* In 300ths of a second. A row's time allows two rows a tick, which is all that fits in a frame. */
enum { ROW_TIME = 3, ENTRY_TIME = 24, FLASH_TIME = 15, FADE_TIME = 10, BLINK_TIME = 120 };

/* Macros, because a call costs cc65 some 300 cycles. */
#define ENTER(game, next_phase, first_count) \
    ((game)->count = (first_count), (game)->phase = (next_phase), (game)->timer = 0)
/* Whether `time` has passed, which it then uses up. */
#define DUE(game, time) ((game)->timer >= (time) && ((game)->timer -= (time), true))

static void await_fire(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_AWAIT);
    if (game->pressed & GF_FIRE) {
        GF_SPEND(system, COST_START);
        blocks_reset_score(system, game);
        blocks_draw_border(system, game);
        game->bag_size = 0;
        game->next = blocks_deal(system, game);
        ENTER(game, PHASE_WIPE, 0);
    } else if (DUE(game, BLINK_TIME)) {
        GF_SPEND(system, COST_BLINK);
        game->count ^= 1;
        blocks_draw_prompt(system, game->count ? GF_GREY : GF_WHITE);
    }
}

static void wipe(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_SWEEP);
    while (DUE(game, ROW_TIME)) {
        GF_SPEND(system, COST_WIPE_ROW);
        gf_playfield_fill_row(&game->field, game->count, GF_EMPTY_TILE);
        gf_overlay_paint_row(system, &blocks_well, &game->field, game->count);
        if (++game->count == WELL_HEIGHT) {
            ENTER(game, PHASE_ENTRY, 0);
        }
    }
}

static void await_entry(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_ENTRY);
    if (DUE(game, ENTRY_TIME)) {
        GF_SPEND(system, COST_NEXT);
        game->kind = game->next;
        game->next = blocks_deal(system, game);
        blocks_draw_next(system, game);
        ENTER(game, PHASE_SPAWN, 0);
    }
}

static void spawn(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_SPAWN);
    if (blocks_spawn(system, game)) {
        GF_SPEND(system, COST_ENTER);
        blocks_draw_piece(system, game);
        ENTER(game, PHASE_FALL, 0);
    } else {
        blocks_play(system, SOUND_OVER);
        ENTER(game, PHASE_FADE, WELL_HEIGHT);
    }
}

static void fall(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_FALL);
    if (blocks_fall(system, game)) {
        game->phase = PHASE_LOCK;
    }
    if (game->moved) {
        GF_SPEND(system, COST_MOVE);
        blocks_draw_piece(system, game);
    }
    /* The guide waits for a tick with time to spare. */
    if (game->tests < 2 && game->phase == PHASE_FALL &&
        (uint8_t)game->guided_x != (uint8_t)game->piece.x) {
        blocks_draw_guide(system, game);
    }
}

/* The piece is already on screen where it locks, so there is nothing to paint. */
static void lock(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_LOCK);
    gf_playfield_lock(&game->field, &game->piece);
    gf_overlay_forget(&game->overlay);
    blocks_score_drop(system, game);
    ENTER(game, PHASE_CHECK, 0);
}

static void find_full_rows(gf_system *system, register blocks *game) {
    GF_LOCAL uint8_t y, end, filled;
    y = (uint8_t)(game->piece.y + game->piece.cells[0].y);
    end = (uint8_t)(game->piece.y + game->piece.cells[PIECE_CELLS - 1].y + 1);
    for (game->full_count = 0; y != end; ++y) {
        filled = gf_playfield_filled(&game->field, y);
        GF_SPEND(system, COST_SCAN_ROW);
        GF_SPEND_TIMES(system, COST_SCAN_CELL, filled);
        if (filled == WELL_WIDTH) {
            GF_SPEND(system, COST_FULL_ROW);
            game->full_rows[game->full_count] = y;
            ++game->full_count;
        }
    }
}

static void check(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_CHECK);
    find_full_rows(system, game);
    if (game->full_count == 0) {
        blocks_play(system, SOUND_LOCK);
        ENTER(game, PHASE_ENTRY, 0);
    } else {
        blocks_play(system, game->full_count == PIECE_CELLS ? SOUND_FOUR : SOUND_CLEAR);
        ENTER(game, PHASE_SCORE, 0);
    }
}

static void score(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_SCORE);
    blocks_score_rows(system, game);
    ENTER(game, PHASE_FLASH, 0);
    game->timer = FLASH_TIME;
}

static void flash(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_FLASH);
    if (!DUE(game, FLASH_TIME)) {
        return;
    }
    GF_SPEND(system, COST_FLASH_STEP);
    blocks_draw_flash(system, game);
    if (++game->count == FLASH_STEPS) {
        GF_SPEND(system, COST_FLASH_END);
        blocks_draw_border(system, game);
        ENTER(game, PHASE_COLLAPSE, game->full_rows[game->full_count - 1]);
        game->source_row = (int8_t)game->count;
    }
}

/* Replaces each row, from the lowest full one up, with the next row above that is not full. */
static void collapse(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_SWEEP);
    while (DUE(game, ROW_TIME)) {
        while (game->full_count != 0 &&
               (uint8_t)game->source_row == game->full_rows[game->full_count - 1]) {
            GF_SPEND(system, COST_SKIP_ROW);
            --game->full_count;
            --game->source_row;
        }
        if (game->source_row < 0) {
            GF_SPEND(system, COST_EMPTY_ROW);
            gf_playfield_fill_row(&game->field, game->count, GF_EMPTY_TILE);
        } else {
            GF_SPEND(system, COST_COPY_ROW);
            gf_playfield_copy_row(&game->field, game->count, (uint8_t)game->source_row);
            --game->source_row;
        }
        gf_overlay_paint_row(system, &blocks_well, &game->field, game->count);
        if (game->count-- == 0) {
            ENTER(game, PHASE_ENTRY, 0);
        }
    }
}

static void fade(gf_system *system, register blocks *game) {
    GF_SPEND(system, COST_FADE);
    if (!DUE(game, FADE_TIME)) {
        return;
    }
    if (game->count != 0) {
        GF_SPEND(system, COST_FADE_ROW);
        --game->count;
        blocks_draw_tint(system, game, game->count, GF_DARK_GREY);
        return;
    }
    GF_SPEND(system, COST_END);
    blocks_draw_game_over(system, blocks_keep_best(system, game));
    ENTER(game, PHASE_OVER, 0);
}

void blocks_boot(gf_system *system, void *state) {
    register blocks *game = state;
    const uint16_t seed = (uint16_t)GF_OPTION(system, OPTION_SEED, BLOCKS_SEED);
    GF_SPEND(system, COST_BOOT);
    game->step = GF_IS_PAL(system) ? PAL_STEP : NTSC_STEP;
    gf_playfield_init(&game->field, WELL_WIDTH, WELL_HEIGHT);
    gf_playfield_init(&game->next_box, PIECE_CELLS, 2);
    blocks_seed(game, seed);
    blocks_sound_on(system);
    blocks_draw_title(system, game, seed);
}

typedef void phase_routine(gf_system *system, blocks *game);

void blocks_tick(gf_system *system, void *state) {
    static phase_routine *const phases[PHASES] = {await_fire, wipe,     await_entry, spawn,
                                                  fall,       lock,     check,       score,
                                                  flash,      collapse, fade,        await_fire};
    register blocks *game = state;
    game->pressed = (uint8_t)(GF_BUTTONS(system) & ~game->held);
    game->held = GF_BUTTONS(system);
    game->timer += game->step;
    phases[game->phase](system, game);
}

GF_MAIN(blocks, blocks_boot, blocks_tick)
