#include "launcher.h"

enum { LEFT, CENTRE, RIGHT };
enum { CLIFF = 3, MAX_CHOICES = 4 };

/* By the rise of the left and the right neighbour. The Atari port launches nothing in place of
 * the 6:130 pieces, by mistake; these are the Apple's. */
static const structris_piece pieces[4][4][MAX_CHOICES] = {
    {{{1, {1, 1, 2}}, {2, {2, 1, 1}}, {6, {1, 2, 1}}, {7, {1, 1, 1}}},
     {{4, {1, 2, 1}}},
     {{2, {0, 3, 1}}},
     {{1, {3, 1, 0}}, {2, {1, 3, 0}}, {3, {2, 2, 0}}}},
    {{{5, {1, 2, 1}}},
     {{6, {1, 2, 1}}},
     {{4, {2, 2, 0}}, {6, {1, 3, 0}}},
     {{4, {2, 2, 0}}, {6, {1, 3, 0}}}},
    {{{1, {1, 3, 0}}}, {{1, {1, 3, 0}}}, {{1, {1, 3, 0}}, {2, {0, 3, 1}}}, {{1, {1, 3, 0}}}},
    {{{1, {0, 3, 1}}, {2, {0, 1, 3}}, {3, {0, 2, 2}}},
     {{5, {0, 2, 2}}, {6, {0, 3, 1}}},
     {{2, {0, 3, 1}}},
     {{7, {0, 3, 0}}}},
};

void structris_launcher_reset(structris_launcher *launcher, int columns, int height_limit) {
    *launcher = (structris_launcher){.random = launcher->random,
                                     .pieces = launcher->pieces,
                                     .columns = columns,
                                     .height_limit = height_limit};
}

void structris_launcher_lower(structris_launcher *launcher) {
    for (int column = 1; column <= launcher->columns; column++) {
        launcher->heights[column]--;
    }
}

static bool is_wall(const structris_launcher *launcher, int column) {
    return column < 1 || column > launcher->columns;
}

static bool is_lower(const structris_launcher *launcher, int column, int than) {
    return !is_wall(launcher, column) && launcher->heights[column] < launcher->heights[than];
}

static int lowest_column(const structris_launcher *launcher) {
    int lowest = 1;
    for (int column = 2; column <= launcher->columns; column++) {
        lowest = is_lower(launcher, column, lowest) ? column : lowest;
    }
    return lowest;
}

/* The original waits for ever on a plateau at the height limit. This lets go, and if the player is
 * on such a plateau too, takes the lowest column. */
static void aim(structris_launcher *launcher, int player_column) {
    const int from = launcher->column != 0 ? launcher->column : player_column;
    launcher->column = from;
    if (is_lower(launcher, from - 1, from)) {
        launcher->column--;
    } else if (is_lower(launcher, from + 1, from)) {
        launcher->column++;
    }
    if (launcher->heights[launcher->column] < launcher->height_limit) {
        launcher->gave_up = false;
        launcher->step = STRUCTRIS_SURVEY;
    } else if (launcher->column == from) {
        launcher->column = launcher->gave_up ? lowest_column(launcher) : 0;
        launcher->gave_up = true;
    }
}

static int rise_of(const structris_launcher *launcher, int neighbour) {
    const int rise = launcher->heights[neighbour] - launcher->heights[launcher->column];
    return is_wall(launcher, neighbour) || rise < 0 || rise > CLIFF ? CLIFF : rise;
}

static uint32_t random_below(structris_launcher *launcher, uint32_t limit) {
    /* The constants of Numerical Recipes, with the high bits folded down and mixed again. */
    launcher->random = launcher->random * 1664525U + 1013904223U;
    const uint32_t mixed = (launcher->random ^ launcher->random >> 15) * 2654435761U;
    return (mixed >> 16) * limit >> 16;
}

static void pick(structris_launcher *launcher) {
    const structris_piece *choices = pieces[launcher->rise[LEFT]][launcher->rise[RIGHT]];
    uint32_t count = 1;
    while (count < MAX_CHOICES && choices[count].colour != 0) {
        count++;
    }
    launcher->piece = choices[random_below(launcher, count)];
}

static structris_slice emit(structris_launcher *launcher) {
    structris_slice slice = {.column = launcher->column};
    const int block = launcher->emitted++ / STRUCTRIS_BLOCK_ROWS;
    bool more = false;
    for (int side = LEFT; side <= RIGHT; side++) {
        const int blocks = launcher->piece.blocks[side];
        const int end = launcher->rise[side] + blocks;
        if (block >= launcher->rise[side] && block < end) {
            slice.colours[side] = launcher->piece.colour;
        }
        more |= blocks > 0 && launcher->emitted < end * STRUCTRIS_BLOCK_ROWS;
    }
    if (!more) {
        launcher->column = 0;
        launcher->step = STRUCTRIS_AIM;
    }
    return slice;
}

structris_slice structris_launcher_step(structris_launcher *launcher, int player_column) {
    switch (launcher->step) {
    case STRUCTRIS_AIM:
        aim(launcher, player_column);
        break;
    case STRUCTRIS_SURVEY:
        launcher->rise[LEFT] = rise_of(launcher, launcher->column - 1);
        launcher->rise[RIGHT] = rise_of(launcher, launcher->column + 1);
        launcher->step = STRUCTRIS_PICK;
        break;
    case STRUCTRIS_PICK:
        pick(launcher);
        launcher->step = STRUCTRIS_ADD;
        break;
    case STRUCTRIS_ADD:
        for (int side = LEFT; side <= RIGHT; side++) {
            launcher->heights[launcher->column - 1 + side] += launcher->piece.blocks[side];
        }
        launcher->pieces++;
        launcher->emitted = 0;
        launcher->step = STRUCTRIS_EMIT;
        break;
    case STRUCTRIS_EMIT:
        return emit(launcher);
    }
    return (structris_slice){0};
}
