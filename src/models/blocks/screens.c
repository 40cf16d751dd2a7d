/* What is drawn once: the frame around the well, the title and the end of a game. */
#include "blocks.h"

enum { SPACE = 0x20, WALL = 0xA0, PROMPT = AT(12, 14), HEAP_ROWS = 4 };
enum { LOGO = AT(4, 11), LOGO_ROWS = 4, LOGO_COLUMNS = 18, LETTER_COLUMNS = 3 };

/* Two pixels each way to a character. */
static const char logo[2 * LOGO_ROWS][2 * LOGO_COLUMNS + 1] = {
    "####  ##     ###   #### ##  #  #### ", "## ## ##    ## ## ##    ## ## ##    ",
    "## ## ##    ## ## ##    ####  ##    ", "####  ##    ## ## ##    ###    ###  ",
    "## ## ##    ## ## ##    ####     ## ", "## ## ##    ## ## ##    ## ##    ## ",
    "####  #####  ###   #### ##  # ####  ", "                                    ",
};

/* Tiles, as digits. */
static const char heap[HEAP_ROWS][WELL_WIDTH + 1] = {"1000000044", "1600000004", "1660307704",
                                                     "1063330770"};

static void put(gf_system *system, uint16_t offset, uint8_t code, uint8_t colour) {
    GF_STORE(system, GF_C64_SCREEN + offset, code);
    GF_STORE(system, GF_C64_COLOUR_RAM + offset, colour);
}

static void draw_walls(gf_system *system) {
    enum { SPAN = WELL_WIDTH * CELL_WIDTH + 1 };
    uint16_t offset = AT(WELL_ROW, WELL_COLUMN - 1);
    uint8_t i;
    for (i = 0; i != WELL_HEIGHT + 1; ++i) {
        put(system, offset, WALL, GF_GREY);
        put(system, offset + SPAN, WALL, GF_GREY);
        offset += GF_C64_COLUMNS;
    }
    for (i = 1; i != SPAN; ++i) {
        put(system, AT(WELL_ROW + WELL_HEIGHT, WELL_COLUMN - 1) + i, WALL, GF_DARK_GREY);
    }
}

static void draw_panels(gf_system *system, uint16_t seed) {
    static const char *const labels[NUMBERS] = {"SCORE", "LINES", "LEVEL", "BEST"};
    static const char *const zeros[NUMBERS] = {"000000", "0000", "01", "000000"};
    uint8_t i;
    for (i = 0; i != NUMBERS; ++i) {
        blocks_draw_text(system, NUMBER_AT(i) - GF_C64_COLUMNS, labels[i], GF_LIGHT_BLUE);
        blocks_draw_text(system, NUMBER_AT(i), zeros[i], i == NUMBER_BEST ? GF_YELLOW : GF_WHITE);
    }
    blocks_draw_text(system, AT(3, 32), "NEXT", GF_LIGHT_BLUE);
    blocks_draw_text(system, AT(18, 32), "SEED", GF_LIGHT_BLUE);
    for (i = 5; i != 0; --i, seed /= 10) {
        put(system, AT(19, 31) + i, (uint8_t)('0' + seed % 10), GF_GREY);
    }
}

static void draw_logo(gf_system *system) {
    /* By quarters: 1 is the top left, 2 the top right, 4 and 8 those below. */
    static const uint8_t quarters[16] = {0x20, 0x7E, 0x7C, 0xE2, 0x7B, 0x61, 0xFF, 0xEC,
                                         0x6C, 0x7F, 0xE1, 0xFB, 0x62, 0xFC, 0xFE, 0xA0};
    uint8_t row, column;
    for (row = 0; row != LOGO_ROWS; ++row) {
        const char *upper = logo[2 * row];
        const char *lower = logo[2 * row + 1];
        for (column = 0; column != LOGO_COLUMNS; ++column, upper += 2, lower += 2) {
            put(system, (uint16_t)(LOGO + AT(row, column)),
                quarters[(upper[0] == '#') + 2 * (upper[1] == '#') + 4 * (lower[0] == '#') +
                         8 * (lower[1] == '#')],
                blocks_tiles[1 + column / LETTER_COLUMNS].colour);
        }
    }
}

static void draw_heap(gf_system *system, blocks *game) {
    uint8_t row, x;
    for (row = 0; row != HEAP_ROWS; ++row) {
        const uint8_t y = WELL_HEIGHT - HEAP_ROWS + row;
        for (x = 0; x != WELL_WIDTH; ++x) {
            gf_playfield_set(&game->field, x, y, (uint8_t)(heap[row][x] - '0'));
        }
        gf_overlay_paint_row(system, &blocks_well, &game->field, y);
    }
}

void blocks_draw_title(gf_system *system, blocks *game, uint16_t seed) {
    GF_LOCAL uint16_t offset;
    GF_STORE(system, GF_C64_BORDER, GF_BLUE);
    GF_STORE(system, GF_C64_BACKGROUND(0), GF_BLACK);
    for (offset = 0; offset != GF_C64_CELLS; ++offset) {
        GF_STORE(system, GF_C64_SCREEN + offset, SPACE);
        GF_STORE(system, GF_C64_COLOUR_RAM + offset, GF_BLACK);
    }
    draw_walls(system);
    draw_panels(system, seed);
    draw_logo(system);
    draw_heap(system, game);
    blocks_draw_text(system, AT(9, 11), "JOYSTICK IN PORT 2", GF_GREY);
    blocks_draw_prompt(system, GF_WHITE);
    blocks_draw_text(system, AT(24, 3), "FIRE TURNS  DOWN HURRIES  UP DROPS", GF_GREY);
}

void blocks_draw_prompt(gf_system *system, uint8_t colour) {
    blocks_draw_text(system, PROMPT, " PRESS FIRE ", colour);
}

void blocks_draw_game_over(gf_system *system, bool new_best) {
    static const char *const blank = "            ";
    blocks_draw_text(system, AT(8, 14), blank, GF_BLACK);
    blocks_draw_text(system, AT(9, 14), " GAME  OVER ", GF_LIGHT_RED);
    blocks_draw_text(system, AT(10, 14), new_best ? "  NEW BEST  " : "            ", GF_YELLOW);
    blocks_draw_text(system, AT(11, 14), blank, GF_BLACK);
    blocks_draw_prompt(system, GF_WHITE);
    blocks_draw_text(system, AT(13, 14), blank, GF_BLACK);
}
