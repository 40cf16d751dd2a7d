#include "well.h"

#include "costs.h"

structris_well structris_well_of(int level) {
    const int n = (level - 1) % 10 + 1;
    return (structris_well){.wall = n,
                            .columns = 15 - n,
                            .bottom = 39 - 2 * n,
                            .goal = 5 + 2 * n,
                            .height_limit = 19 - n};
}

int structris_column_at(const structris_well *well, int x) {
    return (x - well->wall - 1) / 2 + 1;
}

static int left_cell(const structris_well *well, int column) {
    return well->wall + 2 * column - 1;
}

void structris_well_draw(gf_system *system, const structris_well *well) {
    for (int y = 0; y < STRUCTRIS_HEIGHT; y++) {
        for (int x = 0; x < STRUCTRIS_WIDTH; x++) {
            structris_plot(system, STRUCTRIS_COST_LEVEL_CLEAR, x, y, STRUCTRIS_EMPTY);
        }
    }
    const int right_wall = STRUCTRIS_WIDTH - 1 - well->wall;
    for (int y = 0; y <= well->bottom + 3; y++) {
        structris_plot(system, STRUCTRIS_COST_LEVEL_CELL, well->wall, y, STRUCTRIS_WALL);
        structris_plot(system, STRUCTRIS_COST_LEVEL_CELL, right_wall, y, STRUCTRIS_WALL);
    }
    for (int y = well->bottom + 1; y <= well->bottom + 2; y++) {
        for (int x = well->wall + 1; x < right_wall; x++) {
            structris_plot(system, STRUCTRIS_COST_LEVEL_CELL, x, y,
                           (x + y) % 2 == 0 ? STRUCTRIS_WALL : STRUCTRIS_FLOOR);
        }
    }
}

void structris_well_feed(gf_system *system, const structris_well *well, structris_slice slice) {
    for (int side = 0; side < STRUCTRIS_PIECE_COLUMNS; side++) {
        const uint8_t value = (uint8_t)(slice.colours[side] * 0x11);
        if (value != STRUCTRIS_EMPTY) {
            const int x = left_cell(well, slice.column - 1 + side);
            structris_plot(system, STRUCTRIS_COST_LAUNCH_CELL, x, 0, value);
            structris_plot(system, STRUCTRIS_COST_LAUNCH_CELL, x + 1, 0, value);
        }
    }
}

bool structris_bottom_is_full(gf_system *system, const structris_well *well) {
    for (int column = 1; column <= well->columns; column++) {
        gf_spend(system, STRUCTRIS_COST_SCROLL_CHECK);
        if (structris_cell(system, left_cell(well, column), well->bottom) == STRUCTRIS_EMPTY) {
            return false;
        }
    }
    return true;
}

/* Row 0 is emptied in any case, so a slice that enters a full column is lost. */
static bool scroll_column(gf_system *system, int x, int bottom, bool delete_bottom) {
    int y = bottom;
    for (; !delete_bottom && y > 0 && structris_cell(system, x, y) != STRUCTRIS_EMPTY; y--) {
        gf_spend(system, STRUCTRIS_COST_SCROLL_KEPT);
    }
    bool moved = false;
    for (; y >= 0; y--) {
        const uint8_t above = y > 0 ? structris_cell(system, x, y - 1) : STRUCTRIS_EMPTY;
        structris_plot(system, STRUCTRIS_COST_SCROLL_MOVED, x, y, above);
        gf_store(system, structris_cell_address(x + 1, y), above);
        moved |= above != STRUCTRIS_EMPTY;
    }
    return moved;
}

bool structris_well_scroll(gf_system *system, const structris_well *well, bool delete_bottom) {
    bool moved = false;
    for (int column = 1; column <= well->columns; column++) {
        moved |= scroll_column(system, left_cell(well, column), well->bottom, delete_bottom);
    }
    return moved;
}
