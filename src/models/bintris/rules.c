#include "rules.h"

#include <goldframe/system.h>

#include <string.h>

/* A linear congruential generator, of which only the well-mixed high bits are used. */
static uint8_t random_below(bintris_game *game, unsigned limit, bintris_work *work) {
    game->random = game->random * 1664525U + 1013904223U;
    work->random_numbers++;
    return (uint8_t)((game->random >> 16) * limit >> 16);
}

uint8_t bintris_column_mask(const bintris_game *game, unsigned column) {
    return (uint8_t)(1U << game->width >> (column + 1));
}

static bool is_free(const bintris_game *game, int row, int column, bintris_work *work) {
    work->cells_tested++;
    return row < BINTRIS_ROWS && column >= 0 && column < game->width &&
           (game->occupied[row] & bintris_column_mask(game, (unsigned)column)) == 0;
}

/* Each place gets a 1 with the odds of the 1s that remain, so all 70 orders are as likely. */
static void shuffle_group(bintris_game *game, bintris_work *work) {
    unsigned ones = BINTRIS_GROUP / 2;
    for (unsigned places = BINTRIS_GROUP; places > 0; places--) {
        const bool one = random_below(game, places, work) < ones;
        game->group = (uint8_t)(game->group << 1 | one);
        ones -= one;
    }
    game->group_left = BINTRIS_GROUP;
}

static void next_bit(bintris_game *game, bintris_work *work) {
    if (game->group_left == 0) {
        shuffle_group(game, work);
    }
    game->bit = game->group & 1;
    game->group >>= 1;
    game->group_left--;
    game->row = 0;
    game->column = game->width / 2;
    game->status = is_free(game, 0, game->column, work) ? BINTRIS_FALLING : BINTRIS_LOST;
}

static void start_level(bintris_game *game, bintris_work *work) {
    memset(game->occupied, 0, sizeof game->occupied);
    memset(game->values, 0, sizeof game->values);
    for (unsigned i = 0; i < BINTRIS_TARGETS; i++) {
        game->targets[i] = random_below(game, 1U << game->width, work);
    }
    game->group_left = 0;
    next_bit(game, work);
}

/* Moves to the next width if this one's quota of rows is met. */
static bool widen(bintris_game *game) {
    const uint8_t quota = game->width + 3;
    if (game->width == BINTRIS_LAST_WIDTH || game->rows_in_level < quota) {
        return false;
    }
    game->rows_in_level -= quota;
    game->width++;
    return true;
}

bintris_work bintris_start(bintris_game *game, uint32_t seed, uint8_t score) {
    *game = (bintris_game){
        .width = BINTRIS_FIRST_WIDTH,
        .score = score,
        .rows_in_level = score,
        .random = seed * 2654435761U, /* so that neighbouring seeds start far apart */
    };
    while (widen(game)) {
    }
    bintris_work work = {0};
    start_level(game, &work);
    return work;
}

static void check_board(bintris_game *game, bintris_work *work) {
    const unsigned full = (1U << game->width) - 1;
    for (unsigned row = 0; row < BINTRIS_ROWS; row++) {
        work->rows_scanned++;
        for (unsigned i = 0; i < BINTRIS_TARGETS && game->occupied[row] == full; i++) {
            if (game->values[row] == game->targets[i]) {
                game->status = BINTRIS_COLLAPSING;
                game->matched_row = (uint8_t)row;
                game->matched_target = (uint8_t)i;
                game->collapse_left = BINTRIS_COLLAPSE_FRAMES;
                work->matched = true;
                return;
            }
        }
    }
    next_bit(game, work);
}

static void finish_collapse(bintris_game *game, bintris_work *work) {
    memmove(game->occupied + 1, game->occupied, game->matched_row);
    memmove(game->values + 1, game->values, game->matched_row);
    game->occupied[0] = game->values[0] = 0;
    work->rows_moved = game->matched_row;
    if (game->score == BINTRIS_TOP_SCORE) {
        game->status = BINTRIS_COMPLETED;
        return;
    }
    game->score++;
    game->rows_in_level++;
    work->scored = true;
    work->widened = widen(game);
    if (work->widened) {
        start_level(game, work);
        return;
    }
    game->targets[game->matched_target] = random_below(game, 1U << game->width, work);
    check_board(game, work);
}

static void descend(bintris_game *game, bintris_work *work) {
    if (is_free(game, game->row + 1, game->column, work)) {
        game->row++;
        return;
    }
    const uint8_t mask = bintris_column_mask(game, game->column);
    game->occupied[game->row] |= mask;
    game->values[game->row] |= game->bit ? mask : 0;
    work->locked = true;
    check_board(game, work);
}

/* The buttons that act this frame: new presses at once, held ones at intervals. */
static uint8_t acting_buttons(bintris_game *game, uint8_t buttons) {
    const uint8_t pressed = buttons & (uint8_t)~game->held;
    game->held = buttons;
    game->held_frames = pressed ? 0 : (uint8_t)((game->held_frames + 1) % BINTRIS_REPEAT_FRAMES);
    return game->held_frames == 0 && !pressed ? buttons : pressed;
}

static void steer(bintris_game *game, uint8_t buttons, bintris_work *work) {
    const int step = ((buttons & GF_RIGHT) != 0) - ((buttons & GF_LEFT) != 0);
    if (step != 0 && is_free(game, game->row, game->column + step, work)) {
        game->column = (uint8_t)(game->column + step);
    }
    while ((buttons & (GF_DOWN | GF_FIRE)) && is_free(game, game->row + 1, game->column, work)) {
        game->row++;
    }
}

bintris_work bintris_advance(bintris_game *game, uint8_t frame_counter, uint8_t buttons) {
    bintris_work work = {0};
    const uint8_t acting = acting_buttons(game, buttons);
    if (game->status == BINTRIS_FALLING) {
        steer(game, acting, &work);
        if (frame_counter % BINTRIS_DESCENT_FRAMES == 0) {
            descend(game, &work);
        }
    } else if (game->status == BINTRIS_COLLAPSING && --game->collapse_left == 0) {
        finish_collapse(game, &work);
    }
    return work;
}
