/* The falling piece: its shapes, the joystick and gravity. */
#include "blocks.h"

/* Each turn is a quarter clockwise. Cells go from the top down, the order of the beam. */
const gf_offset blocks_shapes[KINDS][TURNS][PIECE_CELLS] = {
    /* I */
    {{{0, 1}, {1, 1}, {2, 1}, {3, 1}},
     {{2, 0}, {2, 1}, {2, 2}, {2, 3}},
     {{0, 2}, {1, 2}, {2, 2}, {3, 2}},
     {{1, 0}, {1, 1}, {1, 2}, {1, 3}}},
    /* O */
    {{{1, 0}, {2, 0}, {1, 1}, {2, 1}},
     {{1, 0}, {2, 0}, {1, 1}, {2, 1}},
     {{1, 0}, {2, 0}, {1, 1}, {2, 1}},
     {{1, 0}, {2, 0}, {1, 1}, {2, 1}}},
    /* T */
    {{{1, 0}, {0, 1}, {1, 1}, {2, 1}},
     {{1, 0}, {1, 1}, {2, 1}, {1, 2}},
     {{0, 1}, {1, 1}, {2, 1}, {1, 2}},
     {{1, 0}, {0, 1}, {1, 1}, {1, 2}}},
    /* L */
    {{{2, 0}, {0, 1}, {1, 1}, {2, 1}},
     {{1, 0}, {1, 1}, {1, 2}, {2, 2}},
     {{0, 1}, {1, 1}, {2, 1}, {0, 2}},
     {{0, 0}, {1, 0}, {1, 1}, {1, 2}}},
    /* J */
    {{{0, 0}, {0, 1}, {1, 1}, {2, 1}},
     {{1, 0}, {2, 0}, {1, 1}, {1, 2}},
     {{0, 1}, {1, 1}, {2, 1}, {2, 2}},
     {{1, 0}, {1, 1}, {0, 2}, {1, 2}}},
    /* S */
    {{{1, 0}, {2, 0}, {0, 1}, {1, 1}},
     {{1, 0}, {1, 1}, {2, 1}, {2, 2}},
     {{1, 1}, {2, 1}, {0, 2}, {1, 2}},
     {{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
    /* Z */
    {{{0, 0}, {1, 0}, {1, 1}, {2, 1}},
     {{2, 0}, {1, 1}, {2, 1}, {1, 2}},
     {{0, 1}, {1, 1}, {1, 2}, {2, 2}},
     {{1, 0}, {0, 1}, {1, 1}, {0, 2}}},
};

/* Where a turned piece is tried. Only the I uses the last three. */
static const gf_offset kicks[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {-2, 0}, {2, 0}, {0, -2}};
enum { KICKS = 4, LONG_KICKS = 7, KICKS_A_TICK = 2, SIDES = GF_LEFT | GF_RIGHT };

/* In 300ths of a second. */
static const uint8_t row_times[LAST_LEVEL] = {225, 195, 165, 135, 110, 88, 70, 55, 43, 34,
                                              27,  22,  18,  15,  12,  10, 9,  8,  7,  6};
enum { SOFT_ROW_TIME = 12, REPEAT_DELAY = 60, REPEAT_TIME = 18, PATIENCE = 120 };

static bool fits(gf_system *system, register blocks *game) {
    GF_LOCAL uint8_t passed, fit;
    ++game->tests;
    fit = (uint8_t)gf_playfield_fit(&game->field, &game->piece, &passed);
    GF_SPEND_TIMES(system, COST_BLOCKED, fit == GF_BLOCKED);
    GF_SPEND_TIMES(system, COST_FIT_CELL, passed);
    if (fit != GF_FITS) {
        return false;
    }
    game->moved = true;
    return true;
}

bool blocks_spawn(gf_system *system, register blocks *game) {
    const uint8_t kind = game->kind;
    game->turn = 0;
    game->piece.cells = blocks_shapes[kind][0];
    game->piece.count = PIECE_CELLS;
    game->piece.tile = (uint8_t)(kind + 1);
    game->piece.x = SPAWN_X;
    game->piece.y = game->lowest = 0;
    game->patience = PATIENCE;
    game->row_time = row_times[game->level - 1];
    game->wanted = game->side = game->kick = game->drop_points = 0;
    game->just_turned = false;
    game->guided_x = INT8_MAX;
    return fits(system, game);
}

/* Tries the next few kicks, and leaves in `kick` where to go on if there are more. */
static void rotate(gf_system *system, register blocks *game) {
    register gf_piece *piece = &game->piece;
    register const gf_offset *kick = kicks + game->kick;
    GF_LOCAL const gf_offset *cells;
    GF_LOCAL uint8_t x, y, turn, next, stop, last;
    GF_SPEND(system, COST_ROTATE);
    cells = piece->cells;
    x = (uint8_t)piece->x;
    y = (uint8_t)piece->y;
    turn = (game->turn + 1) & (TURNS - 1);
    piece->cells = blocks_shapes[game->kind][turn];
    last = game->kind == KIND_I ? LONG_KICKS : KICKS;
    next = game->kick;
    stop = (uint8_t)(next + KICKS_A_TICK);
    game->kick = 0;
    for (; next != stop && next != last; ++next, ++kick) {
        GF_SPEND(system, COST_KICK);
        piece->x = (int8_t)(x + (uint8_t)kick->x);
        piece->y = (int8_t)(y + (uint8_t)kick->y);
        if (fits(system, game)) {
            GF_SPEND(system, COST_TURNED);
            game->turn = turn;
            game->guided_x = INT8_MAX;
            blocks_play(system, SOUND_TURN);
            return;
        }
    }
    piece->cells = cells;
    piece->x = (int8_t)x;
    piece->y = (int8_t)y;
    if (next != last) {
        game->kick = next;
    }
}

static void shift(gf_system *system, register blocks *game) {
    GF_LOCAL int8_t x;
    GF_SPEND(system, COST_SHIFT);
    x = game->piece.x;
    game->piece.x = (int8_t)(game->side == GF_LEFT ? x - 1 : x + 1);
    game->side = 0;
    if (!fits(system, game)) {
        game->piece.x = x;
    }
}

/* Notes a move to the side when the stick is first pushed, and then again and again. */
static void steer(gf_system *system, register blocks *game) {
    GF_LOCAL uint8_t direction, step, repeat;
    direction = game->held & SIDES;
    step = game->step;
    repeat = game->repeat;
    if (direction == SIDES) {
        GF_SPEND(system, COST_BOTH);
        direction = 0;
    } else if (direction != game->direction) {
        GF_SPEND(system, COST_STEER);
        game->side = direction;
        repeat = REPEAT_DELAY;
    } else {
        GF_SPEND(system, COST_HOLD);
        if (step >= repeat) {
            game->side = direction;
            repeat += REPEAT_TIME;
        }
        repeat -= step;
    }
    game->direction = direction;
    game->repeat = repeat;
}

/* Moves the piece a row down, or else uses up `time` of its patience. True if none is left. */
static bool sink(gf_system *system, register blocks *game, uint8_t time) {
    GF_SPEND(system, COST_GRAVITY);
    ++game->piece.y;
    if (!fits(system, game)) {
        --game->piece.y;
        if (time >= game->patience) {
            return true;
        }
        game->patience -= time;
        return false;
    }
    GF_SPEND(system, COST_SANK);
    if (game->piece.y > game->lowest) {
        game->lowest = game->piece.y;
        game->patience = PATIENCE;
        if (game->held & GF_DOWN) {
            ++game->drop_points;
        }
    }
    return false;
}

static void drop(gf_system *system, register blocks *game) {
    GF_LOCAL uint16_t probes;
    GF_LOCAL uint8_t rows;
    rows = gf_playfield_drop(&game->field, &game->piece, &probes);
    GF_SPEND(system, COST_DROP);
    GF_SPEND_TIMES(system, COST_PROBE, probes);
    game->piece.y = (int8_t)(game->piece.y + rows);
    game->moved = true;
    game->drop_points = (uint8_t)(game->drop_points + rows + rows);
}

/* Drawing a moved piece takes half a frame, which leaves time to test two places. So a turn or a
 * drop has a tick to itself, and what else the player asked for waits. */
bool blocks_fall(gf_system *system, register blocks *game) {
    GF_LOCAL uint8_t row_time;
    game->tests = 0;
    game->wanted |= game->pressed;
    /* A stick pushed up often catches a diagonal. */
    if ((game->held & SIDES) && !(game->wanted & GF_UP)) {
        steer(system, game);
    } else {
        game->direction = 0;
    }
    row_time = game->row_time;
    if ((game->held & GF_DOWN) && row_time > SOFT_ROW_TIME) {
        GF_SPEND(system, COST_SOFT);
        row_time = SOFT_ROW_TIME;
        if (game->pressed & GF_DOWN) {
            game->timer = SOFT_ROW_TIME;
        }
    }
    /* Gravity has a tick between any two turns, so that turning cannot hold a piece up. */
    if (game->kick || ((game->wanted & GF_FIRE) && !game->just_turned)) {
        if (!game->kick) {
            game->wanted &= (uint8_t)~GF_FIRE;
        }
        game->just_turned = true;
        game->timer = game->timer < row_time ? game->timer : row_time;
        rotate(system, game);
        return false;
    }
    game->just_turned = false;
    if (game->side) {
        shift(system, game);
    } else if (game->wanted & GF_UP) {
        drop(system, game);
        return true;
    }
    if (row_time > game->timer) {
        return false;
    }
    game->timer -= row_time;
    return sink(system, game, row_time);
}
