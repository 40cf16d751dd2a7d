/* Drawing is storing into the C64, real or modelled. Spend a cost first, then store. */
#include "sokoban.h"

/* A macro, because on the C64 a call would take longer than the stores. */
#define PUT(at, code, colour)                      \
    (GF_STORE(system, GF_C64_SCREEN + (at), code), \
     GF_STORE(system, GF_C64_COLOUR_RAM + (at), colour))
#define AT(row, column) ((row)*GF_C64_COLUMNS + (column))
enum { TITLE = AT(1, 13), LEVEL = AT(3, 10), MOVES = AT(3, 21), HINT = AT(23, 10) };
enum { LABEL_LENGTH = 6 };
enum { TOP = 3, LEFT = 5 }; /* of the field, in squares */

/* A square is two characters by two, from the ROM's graphics. */
enum { BLANK_SHAPE, RING_SHAPE, CRATE_SHAPE, BRICK_SHAPE, FACE_SHAPE };
static const uint8_t shapes[][4] = {
    {0x20, 0x20, 0x20, 0x20}, {0x55, 0x49, 0x4A, 0x4B}, {0xCD, 0xCE, 0xCE, 0xCD},
    {0xEF, 0xFA, 0xFA, 0xEF}, {0xAE, 0xAE, 0xCA, 0xCB},
};

/* In the order of the tiles' numbers. */
static const gf_tile tiles[] = {
    {BLANK_SHAPE, GF_BLACK},       /* FLOOR */
    {RING_SHAPE, GF_LIGHT_GREEN},  /* GOAL */
    {CRATE_SHAPE, GF_YELLOW},      /* CRATE */
    {CRATE_SHAPE, GF_LIGHT_GREEN}, /* CRATE | GOAL */
    {BRICK_SHAPE, GF_RED},         /* WALL */
    {FACE_SHAPE, GF_CYAN},         /* PLAYER */
};

/* The overlay counts in squares, and doubling its offset doubles both the row and the column.
 * The cost of a square is part of what its callers spend. */
static void write_square(gf_system *system, gf_pass pass, uint16_t offset, const gf_tile *tile) {
    register const uint8_t *shape = shapes[tile->code];
    GF_LOCAL uint16_t at;
    GF_LOCAL uint8_t colour;
    (void)pass;
    at = (uint16_t)(offset * 2);
    colour = tile->colour;
    PUT(at + AT(0, 0), shape[0], colour);
    PUT(at + AT(0, 1), shape[1], colour);
    PUT(at + AT(1, 0), shape[2], colour);
    PUT(at + AT(1, 1), shape[3], colour);
}

static const gf_layout layout = {GF_C64_SCREEN, TOP, LEFT, 1, tiles, {0}, write_square, NULL};

static void print(gf_system *system, uint16_t start, register const char *text, uint8_t colour) {
    GF_LOCAL uint16_t at;
    for (at = start; *text != '\0'; ++text, ++at) {
        GF_SPEND(system, COST_LETTER);
        PUT(at, GF_C64_CODE(*text), colour);
    }
}

void draw_page(gf_system *system) {
    GF_LOCAL uint16_t at;
    GF_STORE(system, GF_C64_BORDER, GF_DARK_GREY);
    GF_STORE(system, GF_C64_BACKGROUND(0), GF_BLACK);
    for (at = 0; at != GF_C64_CELLS; ++at) {
        PUT(at, ' ', GF_BLACK);
    }
    print(system, TITLE, "S O K O B A N", GF_WHITE);
    print(system, LEVEL, "LEVEL", GF_GREY);
    print(system, MOVES, "MOVES", GF_GREY);
}

void draw_moves(gf_system *system, const sokoban *game) {
    print(system, MOVES + LABEL_LENGTH, game->moves, GF_WHITE);
}

void draw_status(gf_system *system, const sokoban *game) {
    GF_SPEND(system, COST_LETTER);
    PUT(LEVEL + LABEL_LENGTH, '1' + game->level, GF_WHITE);
    draw_moves(system, game);
    if (game->phase == SOLVED) {
        print(system, HINT, "SOLVED! PRESS FIRE. ", GF_LIGHT_GREEN);
    } else {
        print(system, HINT, "FIRE: START IT AGAIN", GF_GREY);
    }
}

void draw_changed(gf_system *system, register const sokoban *game) {
    write_square(system, GF_PASS_PAINT, (uint16_t)AT(TOP + game->changed.y, LEFT + game->changed.x),
                 &tiles[game->changed.tile]);
}

/* The overlay remembers where the player was drawn, and repaints that square from the field. */
void erase_player(gf_system *system, sokoban *game) {
    GF_SPEND(system, COST_ERASE);
    gf_overlay_erase(system, &layout, &game->field, &game->overlay);
}

void draw_player(gf_system *system, sokoban *game) {
    GF_SPEND(system, COST_PLAYER);
    gf_overlay_draw(system, &layout, &game->field, &game->overlay, &game->player);
}
