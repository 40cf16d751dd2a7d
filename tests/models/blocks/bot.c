#include "models/blocks/bot.h"

#include "support/support.h"

#include <limits.h>
#include <stdlib.h>

enum { EVERY_SIZE = 2 | 4 | 8 | 16, HOLDS = 0, SOFT_DROPS = 1, STYLES = 8 };

static int wanted_size(const bot *player) {
    int size = PIECE_CELLS;
    while (size > 0 && (player->cleared >> size & 1)) {
        size--;
    }
    return size;
}

/* Low, flat and without holes is good. The last column is kept open for the clear that it wants. */
static int merit(const gf_playfield *field, int wanted) {
    int full = 0;
    int score = 0;
    for (int y = 0; y < WELL_HEIGHT; y++) {
        full += gf_playfield_filled(field, y) == WELL_WIDTH;
    }
    int before = 0;
    for (int x = 0; x < WELL_WIDTH; x++) {
        int height = 0;
        for (int y = 0; y < WELL_HEIGHT; y++) {
            const bool filled = gf_playfield_get(field, x, y) != GF_EMPTY_TILE;
            height = height == 0 && filled ? WELL_HEIGHT - y : height;
            score -= height > 0 && !filled ? 150 : 0;
        }
        const bool kept_open = wanted > 1 && x == WELL_WIDTH - 1;
        score -= kept_open ? 40 * height : height * height / 2 + (x > 0) * 8 * abs(height - before);
        before = height;
    }
    return score + (full > 0 && full == wanted ? 2000 : 0) + (wanted <= 1 ? 60 * full : 0);
}

static void plan(bot *player, const blocks *game) {
    int best = INT_MIN;
    for (int turn = 0; turn < TURNS; turn++) {
        for (int x = -2; x < WELL_WIDTH; x++) {
            gf_piece piece = {blocks_shapes[game->kind][turn], PIECE_CELLS, 1, (int8_t)x, 0};
            gf_playfield field = game->field;
            uint8_t passed;
            uint16_t probes;
            if (gf_playfield_fit(&field, &piece, &passed) != GF_FITS) {
                continue;
            }
            piece.y = (int8_t)gf_playfield_drop(&field, &piece, &probes);
            gf_playfield_lock(&field, &piece);
            const int score = merit(&field, wanted_size(player));
            if (score > best) {
                best = score;
                player->turn = turn;
                player->x = x;
            }
        }
    }
    player->planned = true;
    player->style = (int)random_below(&player->seed, 2 * STYLES);
    player->patience = 40;
}

static uint8_t tap(const blocks *game, uint8_t buttons) {
    return buttons & ~game->held;
}

static uint8_t play_well(bot *player, const blocks *game) {
    const int off = player->x - game->piece.x;
    const uint8_t side = off < 0 ? GF_LEFT : off > 0 ? GF_RIGHT : 0;
    if (game->kick != 0 || game->side != 0 || (game->wanted & GF_FIRE)) {
        return player->style == HOLDS ? game->held & side : 0;
    }
    if ((side == 0 && game->turn == player->turn) || --player->patience < 0) {
        return player->style == SOFT_DROPS ? GF_DOWN : tap(game, GF_UP);
    }
    return (player->style == HOLDS ? side : tap(game, side)) |
           (game->turn != player->turn ? tap(game, GF_FIRE) : 0);
}

/* Turns against walls and the stack, and holds buttons that make no sense together. */
static uint8_t play_wildly(bot *player, const blocks *game) {
    const uint8_t side = player->style & 1 ? GF_LEFT : GF_RIGHT;
    const uint8_t noise = random_below(&player->seed, 32);
    if (random_below(&player->seed, 14) == 0) {
        return GF_UP;
    }
    return player->style < STYLES ? tap(game, side) | (noise & (GF_FIRE | GF_DOWN))
                                  : noise & ~GF_UP;
}

uint8_t bot_buttons(bot *player, const blocks *game) {
    if (game->phase == PHASE_FLASH) {
        player->cleared |= 1U << game->full_count;
    }
    if (game->phase == PHASE_TITLE || game->phase == PHASE_OVER) {
        player->cleared = 0;
        return game->count != 0 ? GF_FIRE : 0; /* once the prompt has blinked */
    }
    if (game->phase != PHASE_FALL) {
        player->planned = false;
        return 0;
    }
    if (!player->planned) {
        plan(player, game);
    }
    return player->cleared == EVERY_SIZE && game->level > 1 ? play_wildly(player, game)
                                                            : play_well(player, game);
}
