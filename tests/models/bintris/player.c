#include "player.h"

/* How good a column is for the falling bit: a low row that can still become a target is best. */
static int merit(const bintris_game *game, unsigned column) {
    const uint8_t mask = bintris_column_mask(game, column);
    int row = -1;
    while (row + 1 < BINTRIS_ROWS && !(game->occupied[row + 1] & mask)) {
        row++;
    }
    for (unsigned i = 0; row >= 0 && i < BINTRIS_TARGETS; i++) {
        const unsigned values = game->values[row] | (game->bit ? mask : 0);
        if ((game->targets[i] & (game->occupied[row] | mask)) == values) {
            return BINTRIS_ROWS + row;
        }
    }
    return row;
}

uint8_t player_buttons(const bintris_game *game) {
    if (game->status != BINTRIS_FALLING || game->held != 0) {
        return 0;
    }
    unsigned best = game->column;
    for (unsigned column = 0; column < game->width; column++) {
        best = merit(game, column) > merit(game, best) ? column : best;
    }
    return best < game->column ? GF_LEFT : best > game->column ? GF_RIGHT : GF_DOWN;
}
