#include "game.h"

#include <string.h>

static const gf_offset one_square[] = {{0, 0}};

void rules_init(game_state *game) {
    gf_playfield_init(&game->field, WIDTH, HEIGHT);
    game->player.cells = one_square;
    game->player.count = 1;
    game->player.tile = PLAYER;
    rules_start_level(game, 0);
}

void rules_start_level(game_state *game, uint8_t level) {
    game->phase = LOADING;
    game->level = level;
    game->next_x = game->next_y = 0;
    game->crates_left = 0;
    memset(game->moves, '0', MOVE_DIGITS);
}

static uint8_t tile_of(char symbol) {
    switch (symbol) {
    case '#':
        return WALL;
    case '$':
        return CRATE;
    case '*':
        return CRATE | GOAL;
    case '.':
    case '+':
        return GOAL;
    default:
        return FLOOR;
    }
}

static void change(register game_state *game, uint8_t x, uint8_t y, uint8_t tile) {
    gf_playfield_set(&game->field, x, y, tile);
    game->changed.x = x;
    game->changed.y = y;
    game->changed.tile = tile;
}

void rules_load_square(register game_state *game) {
    const char symbol = levels[game->level][game->next_y][game->next_x];
    change(game, game->next_x, game->next_y, tile_of(symbol));
    if (symbol == '$') {
        ++game->crates_left;
    } else if (symbol == '@' || symbol == '+') {
        game->player.x = (int8_t)game->changed.x;
        game->player.y = (int8_t)game->changed.y;
    }
    if (++game->next_x == WIDTH) {
        game->next_x = 0;
        if (++game->next_y == HEIGHT) {
            game->phase = PLAYING;
        }
    }
}

/* Beyond the field is wall, so a level with a gap does no harm. */
static uint8_t tile_at(register const game_state *game, uint8_t x, uint8_t y) {
    return x < WIDTH && y < HEIGHT ? gf_playfield_get(&game->field, x, y) : WALL;
}

static void count_move(register game_state *game) {
    uint8_t digit = MOVE_DIGITS;
    while (digit-- > 0 && ++game->moves[digit] > '9') {
        game->moves[digit] = '0';
    }
}

outcome rules_move(register game_state *game, int8_t dx, int8_t dy) {
    GF_LOCAL uint8_t x, y, tile, behind;
    x = (uint8_t)(game->player.x + dx);
    y = (uint8_t)(game->player.y + dy);
    tile = tile_at(game, x, y);
    if (tile == WALL) {
        return BLOCKED;
    }
    if (tile & CRATE) {
        behind = tile_at(game, (uint8_t)(x + dx), (uint8_t)(y + dy));
        if (behind & (WALL | CRATE)) {
            return BLOCKED;
        }
        gf_playfield_set(&game->field, x, y, tile & GOAL);
        change(game, (uint8_t)(x + dx), (uint8_t)(y + dy), behind | CRATE);
        game->crates_left = (uint8_t)(game->crates_left + (tile & GOAL) - (behind & GOAL));
        if (game->crates_left == 0) {
            game->phase = SOLVED;
        }
    }
    game->player.x = (int8_t)x;
    game->player.y = (int8_t)y;
    count_move(game);
    return tile & CRATE ? PUSHED : WALKED;
}
