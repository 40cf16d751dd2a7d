#include "player.h"

#include "models/structris/game.h"

#include <stdlib.h>
#include <string.h>

enum { HORIZON = 14, DEATH = -100000, MOVES = 5 };

typedef struct forecast {
    const structris_game *game;
    int target_x;
    bool filled[HORIZON + 1][STRUCTRIS_HEIGHT][STRUCTRIS_WIDTH];
    int value[HORIZON + 1][STRUCTRIS_HEIGHT][STRUCTRIS_WIDTH];
} forecast;

static void fall(forecast *ahead, int tick) {
    const structris_well *well = &ahead->game->well;
    bool(*cells)[STRUCTRIS_WIDTH] = ahead->filled[tick];
    memcpy(cells, ahead->filled[tick - 1], sizeof ahead->filled[0]);
    const bool deletes = !memchr(&cells[well->bottom][well->wall], false, 2 * well->columns + 1);
    for (int x = well->wall + 1; x <= well->wall + 2 * well->columns; x++) {
        int y = well->bottom;
        while (!deletes && y > 0 && cells[y][x]) {
            y--;
        }
        for (; y >= 0; y--) {
            cells[y][x] = y > 0 && cells[y - 1][x];
        }
    }
}

/* The worth, at most 0, of being at x,y as that tick's scroll ends. */
static int best_value(forecast *ahead, int tick, int x, int y, uint8_t *buttons) {
    static const int moves[MOVES][3] = {
        {0, 0, 0}, {-1, 0, GF_LEFT}, {1, 0, GF_RIGHT}, {0, -1, GF_UP}, {0, 1, GF_DOWN}};
    y += ahead->filled[tick][y][x];
    int best = DEATH * (HORIZON + 1 - tick);
    if (ahead->filled[tick][y][x]) {
        return best;
    }
    for (int i = 0; i < MOVES; i++) {
        const int to_x = x + moves[i][0];
        const int to_y = y + moves[i][1];
        if (to_y < 2 || ahead->filled[tick][to_y][to_x]) {
            continue;
        }
        int *value = &ahead->value[tick][to_y][to_x];
        if (*value == 0) {
            uint8_t unused;
            *value = -1 - 2 * abs(to_x - ahead->target_x) - abs(to_y - 6) +
                     (tick < HORIZON ? best_value(ahead, tick + 1, to_x, to_y, &unused) : 0);
        }
        if (*value > best) {
            best = *value;
            *buttons = moves[i][2];
        }
    }
    return best;
}

uint8_t careful_move(gf_run *run) {
    const structris_game *game = gf_run_state(run);
    if (game->phase != STRUCTRIS_PLAYING) {
        return 0;
    }
    int lowest = 1;
    for (int column = 2; column <= game->well.columns; column++) {
        lowest = game->launcher.heights[column] < game->launcher.heights[lowest] ? column : lowest;
    }
    forecast *ahead = calloc(1, sizeof *ahead);
    ahead->game = game;
    ahead->target_x = game->well.wall + 2 * lowest;
    for (int y = 0; y < STRUCTRIS_HEIGHT; y++) {
        for (int x = 0; x < STRUCTRIS_WIDTH; x++) {
            ahead->filled[0][y][x] = structris_cell(gf_run_system(run), x, y) != STRUCTRIS_EMPTY;
        }
    }
    ahead->filled[0][game->y][game->x] = false;
    for (int tick = 1; tick <= HORIZON; tick++) {
        fall(ahead, tick);
    }
    uint8_t buttons = 0;
    best_value(ahead, 1, game->x, game->y, &buttons);
    free(ahead);
    return buttons;
}
