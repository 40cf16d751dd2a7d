/* What is drawn during play. */
#include "blocks.h"

/* Reversed bars along a brick's bottom and right edges leave mortar between the bricks. */
enum { SPACE = 0x20, BRICK = 0xEF, BRICK_END = 0xFA };
enum { NEXT_ROW = 5, NEXT_COLUMN = 32, FLOOR = AT(WELL_ROW + WELL_HEIGHT, WELL_COLUMN) };

const gf_tile blocks_tiles[1 + KINDS] = {
    {SPACE, GF_BLACK},  {BRICK, GF_CYAN},       {BRICK, GF_YELLOW}, {BRICK, GF_PURPLE},
    {BRICK, GF_ORANGE}, {BRICK, GF_LIGHT_BLUE}, {BRICK, GF_GREEN},  {BRICK, GF_RED}};
static const uint8_t ends[1 + KINDS] = {SPACE,     BRICK_END, BRICK_END, BRICK_END,
                                        BRICK_END, BRICK_END, BRICK_END, BRICK_END};

#define LAYOUT_AT(row, column)                                             \
    {                                                                      \
        GF_C64_SCREEN, row, column, CELL_WIDTH, blocks_tiles,              \
            {COST_PAINT_CELL, COST_ERASE_CELL, COST_DRAW_CELL}, NULL, ends \
    }
const gf_layout blocks_well = LAYOUT_AT(WELL_ROW, WELL_COLUMN);
static const gf_layout next_box = LAYOUT_AT(NEXT_ROW, NEXT_COLUMN);

void blocks_draw_text(gf_system *system, uint16_t offset, register const char *text,
                      uint8_t colour) {
    GF_LOCAL uint16_t screen, colours;
    GF_LOCAL uint8_t code, ink;
    screen = (uint16_t)(GF_C64_SCREEN + offset);
    colours = (uint16_t)(GF_C64_COLOUR_RAM + offset);
    ink = colour;
    for (; (code = (uint8_t)*text) != 0; ++text, ++screen, ++colours) {
        code = GF_C64_CODE(code);
        GF_STORE(system, screen, code);
        GF_STORE(system, colours, ink);
    }
}

void blocks_draw_number(gf_system *system, const blocks *game, uint8_t number) {
    static const uint16_t places[NUMBERS] = {NUMBER_AT(0), NUMBER_AT(1), NUMBER_AT(2),
                                             NUMBER_AT(3)};
    static const uint8_t first_digits[NUMBERS] = {0, 2, 4, 0};
    register const uint8_t *digits = game->numbers[number];
    GF_LOCAL uint16_t address;
    GF_LOCAL uint8_t i, code;
    address = (uint16_t)(GF_C64_SCREEN + places[number]);
    for (i = first_digits[number]; i != DIGITS; ++i, ++address) {
        code = digits[i] | '0';
        GF_STORE(system, address, code);
    }
}

void blocks_draw_guide(gf_system *system, register blocks *game) {
    register const gf_offset *cell = game->piece.cells;
    register uint16_t address;
    GF_LOCAL uint8_t i, x, colour;
    GF_SPEND(system, COST_GUIDE);
    game->guided_x = game->piece.x;
    address = GF_C64_COLOUR_RAM + FLOOR;
    for (i = WELL_WIDTH * CELL_WIDTH; i; --i, ++address) {
        GF_STORE(system, address, GF_DARK_GREY);
    }
    colour = blocks_tiles[game->piece.tile].colour;
    for (i = PIECE_CELLS; i; --i, ++cell) {
        x = (uint8_t)cell->x;
        x += (uint8_t)game->piece.x;
        address = (uint16_t)(GF_C64_COLOUR_RAM + FLOOR + x * CELL_WIDTH);
        GF_STORE(system, address, colour);
        ++address;
        GF_STORE(system, address, colour);
    }
}

void blocks_draw_piece(gf_system *system, register blocks *game) {
    GF_SPEND_TIMES(system, COST_OLD_CELL, game->overlay.drawn.count);
    gf_overlay_move(system, &blocks_well, &game->field, &game->overlay, &game->piece);
    game->moved = false;
}

void blocks_draw_next(gf_system *system, register blocks *game) {
    GF_LOCAL gf_piece piece;
    piece.cells = blocks_shapes[game->next][0];
    piece.count = PIECE_CELLS;
    piece.tile = (uint8_t)(game->next + 1);
    piece.x = piece.y = 0;
    GF_SPEND_TIMES(system, COST_OLD_CELL, game->next_overlay.drawn.count);
    gf_overlay_move(system, &next_box, &game->next_box, &game->next_overlay, &piece);
}

void blocks_draw_tint(gf_system *system, const blocks *game, uint8_t y, uint8_t colour) {
    GF_SPEND(system, COST_TINT);
    gf_overlay_tint_row(system, &blocks_well, &game->field, y, colour);
}

void blocks_draw_flash(gf_system *system, register const blocks *game) {
    static const uint8_t colours[FLASH_STEPS] = {GF_WHITE,      GF_YELLOW, GF_WHITE,
                                                 GF_LIGHT_GREY, GF_GREY,   GF_DARK_GREY};
    GF_LOCAL uint8_t i, colour;
    colour = colours[game->count];
    if (game->full_count == PIECE_CELLS) {
        GF_STORE(system, GF_C64_BORDER, colour);
    }
    for (i = 0; i != game->full_count; ++i) {
        blocks_draw_tint(system, game, game->full_rows[i], colour);
    }
}

void blocks_draw_border(gf_system *system, const blocks *game) {
    static const uint8_t colours[] = {GF_DARK_GREY, GF_BLUE, GF_RED, GF_BROWN};
    GF_STORE(system, GF_C64_BORDER, colours[game->level & 3]);
}
