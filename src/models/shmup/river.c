/* The looping map, and its scroll: one screen shows while the next is drawn on the other. */
#include "shmup.h"

enum { ROWS_PER_KEY = 4, KEYS = MAP_ROWS / ROWS_PER_KEY, ROWS_PER_FRAME = 3, LAST_YSCROLL = 7 };
enum { LEFT, RIGHT };

/* The widths of the two banks on every fourth row. */
static const uint8_t keys[KEYS][2] = {
    {8, 8},  {9, 8},  {10, 7}, {12, 6},  {13, 6}, {12, 7}, {10, 9}, {8, 11},
    {6, 13}, {5, 14}, {5, 13}, {6, 11},  {8, 9},  {10, 8}, {12, 7}, {14, 6},
    {15, 6}, {14, 7}, {12, 9}, {10, 10}, {9, 10}, {8, 9},  {8, 8},  {8, 8},
};

static unsigned bank_width(unsigned map_row, unsigned side) {
    const unsigned key = map_row / ROWS_PER_KEY;
    const unsigned past = map_row % ROWS_PER_KEY;
    return (keys[key][side] * (ROWS_PER_KEY - past) + keys[(key + 1) % KEYS][side] * past) /
           ROWS_PER_KEY;
}

static uint8_t map_cell(unsigned map_row, unsigned column) {
    const unsigned left_edge = bank_width(map_row, LEFT) - 1;
    const unsigned right_edge = GF_C64_COLUMNS - 1 - bank_width(map_row, RIGHT);
    if (column == left_edge || column == right_edge) {
        return column == left_edge ? LEFT_EDGE : RIGHT_EDGE;
    }
    if (column > left_edge && column < right_edge) {
        return (13 * map_row + 7 * column) % 64 == 5 ? SPARKLE : WATER;
    }
    const unsigned growth = (37 * map_row + 11 * column) % 32;
    return growth < 3 ? TREE : growth == 3 ? ROCK : growth < 16 ? GRASS : EARTH;
}

static unsigned map_row_at(uint32_t rows_scrolled, unsigned row) {
    return (rows_scrolled + FIELD_ROWS - 1 - row) % MAP_ROWS;
}

uint8_t shmup_river_cell(uint32_t rows_scrolled, unsigned row, unsigned column) {
    return map_cell(map_row_at(rows_scrolled, row), column);
}

uint16_t shmup_screen(uint32_t rows_scrolled) {
    return rows_scrolled % 2 == 0 ? SCREEN_0 : SCREEN_1;
}

/* It lies in screen order, with two rows repeated so that any three are one block. */
void shmup_build_map(gf_system *system) {
    for (unsigned i = 0; i < (MAP_ROWS + ROWS_PER_FRAME - 1) * GF_C64_COLUMNS; i++) {
        gf_store(system, (uint16_t)(MAP + i),
                 map_cell(MAP_ROWS - 1 - i / GF_C64_COLUMNS % MAP_ROWS, i % GF_C64_COLUMNS));
    }
}

static void draw_rows(gf_system *system, uint32_t rows_scrolled, unsigned first, unsigned count) {
    unsigned from = MAP + (MAP_ROWS - 1 - map_row_at(rows_scrolled, first)) * GF_C64_COLUMNS;
    unsigned to = shmup_screen(rows_scrolled) + first * GF_C64_COLUMNS;
    for (unsigned row = 0; row < count; row++) {
        gf_spend(system, COST_RIVER_FIND);
        gf_spend(system, COST_RIVER_COPY);
        for (unsigned column = 0; column < GF_C64_COLUMNS; column++) {
            gf_store(system, (uint16_t)to++, gf_load(system, (uint16_t)from++));
        }
    }
}

void shmup_repaint_row(gf_system *system, unsigned row) {
    draw_rows(system, 0, row, 1);
    gf_spend(system, COST_RIVER_COLOUR);
    for (unsigned column = 0; column < GF_C64_COLUMNS; column++) {
        gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + row * GF_C64_COLUMNS + column),
                 GF_LIGHT_GREY);
    }
}

void shmup_reset_river(gf_system *system) {
    for (unsigned row = 0; row < FIELD_ROWS; row++) {
        shmup_repaint_row(system, row);
        draw_rows(system, 1, row, 1);
    }
}

void shmup_draw_hidden_rows(gf_system *system, shmup_scroll scroll) {
    if (scroll.fine != LAST_YSCROLL) {
        draw_rows(system, scroll.rows + 1, scroll.fine * ROWS_PER_FRAME, ROWS_PER_FRAME);
    }
}

void shmup_queue_scroll(gf_system *system, shmup_game *game) {
    const shmup_scroll now = game->scroll;
    gf_spend(system, COST_PANEL_QUEUE);
    game->queued = now.fine == LAST_YSCROLL ? (shmup_scroll){now.rows + 1, 0}
                                            : (shmup_scroll){now.rows, (uint8_t)(now.fine + 1)};
}
