/* The title page, the play page and its ending. */
#include "art.h"

#include <stdio.h>
#include <string.h>

/* In play the logo's FLD starts text row 0 on line 71, so the board is on line 87. */
enum { BOARD_ROW = 2, BOARD_COLUMN = 5, PANEL_COLUMN = 16, HEADING_ROW = 7, TARGET_ROW = 9 };
enum { ENDING_ROW = 15, BRICKS_ROW = 2, BRICKS_COLUMN = 3 };

typedef struct caption {
    uint8_t row, column, colour;
    const char *text; /* '[' is a white bit and ']' a black one */
} caption;

static const caption title_text[] = {
    {10, 5, GF_LIGHT_GREY, "STACK THE FALLING BITS UNTIL A"},
    {11, 5, GF_LIGHT_GREY, "ROW SPELLS ONE OF THE NUMBERS."},
    {13, 11, GF_WHITE, "[][ = 5    ][[ = 3"},
    {16, 5, GF_CYAN, "LEFT, RIGHT: MOVE   FIRE: DROP"},
    {19, 10, GF_YELLOW, "PRESS FIRE TO START!"},
    {22, 7, GF_GREY, "A GAME BY JANNE HELLSTEN,"},
    {23, 8, GF_GREY, "CONCEPT BY JUHA LAINEMA"},
    {0},
};

static void put(gf_system *system, unsigned row, unsigned column, unsigned code, uint8_t colour) {
    const unsigned offset = row * GF_C64_COLUMNS + column;
    gf_spend_and_store(system, BINTRIS_TEXT_CELL, (uint16_t)(GF_C64_SCREEN + offset),
                       (uint8_t)code);
    gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + offset), colour);
}

static void put_character(gf_system *system, const caption *line, unsigned place) {
    const char character = line->text[place];
    const unsigned code = character == '['   ? BINTRIS_BRICK
                          : character == ']' ? BINTRIS_HOLLOW
                                             : GF_C64_CODE(character);
    put(system, line->row, line->column + place, code, line->colour);
}

static void print(gf_system *system, uint8_t row, uint8_t colour, const char *text) {
    for (unsigned place = 0; text[place] != '\0'; place++) {
        put_character(system, &(caption){row, PANEL_COLUMN, colour, text}, place);
    }
}

static void clear(gf_system *system) {
    for (unsigned offset = 0; offset < GF_C64_CELLS; offset++) {
        gf_spend_and_store(system, BINTRIS_TEXT_CLEAR, (uint16_t)(GF_C64_SCREEN + offset), ' ');
    }
}

void bintris_draw_title(gf_system *system) {
    /* clang-format off */
    static const struct { uint8_t colour; const char *bricks; } rows[] = {
        {GF_WHITE,       "###  ### #   # ##### ###  ###  ###"},
        {GF_YELLOW,      "#  #  #  ##  #   #   #  #  #  #   "},
        {GF_LIGHT_GREEN, "###   #  # # #   #   #  #  #   ## "},
        {GF_CYAN,        "#  #  #  #  ##   #   ###   #     #"},
        {GF_LIGHT_BLUE,  "#  #  #  #   #   #   #  #  #     #"},
        {GF_PURPLE,      "###  ### #   #   #   #  # ### ### "},
    };
    /* clang-format on */
    clear(system);
    for (unsigned y = 0; y < sizeof rows / sizeof *rows; y++) {
        for (unsigned x = 0; rows[y].bricks[x] != '\0'; x++) {
            if (rows[y].bricks[x] == '#') {
                put(system, BRICKS_ROW + y, BRICKS_COLUMN + x, BINTRIS_BRICK, rows[y].colour);
            }
        }
    }
}

void bintris_type_title(gf_system *system, uint32_t character) {
    for (const caption *line = title_text; line->text != NULL; line++) {
        const uint32_t length = (uint32_t)strlen(line->text);
        if (character < length) {
            put_character(system, line, character);
            return;
        }
        character -= length;
    }
}

static void draw_strip(gf_system *system, unsigned column, bintris_glyph top, bintris_glyph middle,
                       bintris_glyph bottom) {
    put(system, BOARD_ROW - 1, column, top, GF_LIGHT_GREY);
    for (unsigned row = 0; row < BINTRIS_ROWS; row++) {
        put(system, BOARD_ROW + row, column, middle,
            middle == BINTRIS_SOLID ? GF_DARK_GREY : GF_LIGHT_GREY);
    }
    put(system, BOARD_ROW + BINTRIS_ROWS, column, bottom, GF_LIGHT_GREY);
}

static void draw_columns(gf_system *system, unsigned first, unsigned width) {
    for (unsigned column = first; column < width; column++) {
        draw_strip(system, BOARD_COLUMN + column, BINTRIS_TOP, BINTRIS_SOLID, BINTRIS_BOTTOM);
    }
    draw_strip(system, BOARD_COLUMN + width, BINTRIS_TOP_RIGHT, BINTRIS_RIGHT,
               BINTRIS_BOTTOM_RIGHT);
}

void bintris_draw_play_page(gf_system *system, const bintris_game *game) {
    clear(system);
    draw_strip(system, BOARD_COLUMN - 1, BINTRIS_TOP_LEFT, BINTRIS_LEFT, BINTRIS_BOTTOM_LEFT);
    draw_columns(system, 0, game->width);
    print(system, HEADING_ROW, GF_YELLOW, "DECIMAL");
    bintris_draw_targets(system, game);
}

void bintris_draw_new_column(gf_system *system, const bintris_game *game) {
    draw_columns(system, game->width - 1U, game->width);
}

void bintris_draw_targets(gf_system *system, const bintris_game *game) {
    for (unsigned i = 0; i < BINTRIS_TARGETS; i++) {
        const bool going = game->status == BINTRIS_COLLAPSING && game->matched_target == i;
        char text[sizeof "255"];
        snprintf(text, sizeof text, "%-3u", game->targets[i]);
        gf_spend(system, BINTRIS_TEXT_NUMBER);
        print(system, (uint8_t)(TARGET_ROW + 2 * i), going ? GF_LIGHT_RED : GF_WHITE, text);
    }
}

/* The characters stay solid, so a frame writes colour RAM alone. */
void bintris_draw_board(gf_system *system, const bintris_game *game) {
    static const uint8_t colours[] = {GF_DARK_GREY, GF_BLACK, GF_DARK_GREY, GF_WHITE};
    for (unsigned row = 0; row < BINTRIS_ROWS; row++) {
        const unsigned left = GF_C64_COLOUR_RAM + (BOARD_ROW + row) * GF_C64_COLUMNS + BOARD_COLUMN;
        unsigned values = game->values[row], occupied = game->occupied[row];
        gf_spend(system, BINTRIS_BOARD_ROW);
        for (unsigned column = game->width; column-- > 0; values >>= 1, occupied >>= 1) {
            gf_spend_and_store(system, BINTRIS_BOARD_CELL, (uint16_t)(left + column),
                               colours[2 * (values & 1) + (occupied & 1)]);
        }
    }
}

void bintris_draw_ending(gf_system *system, const bintris_game *game) {
    if (game->status == BINTRIS_COMPLETED) {
        print(system, ENDING_ROW, GF_LIGHT_GREEN, "OVERFLOW! YOU WIN!");
    } else {
        print(system, ENDING_ROW, GF_LIGHT_RED, "GAME OVER");
    }
    print(system, ENDING_ROW + 2, GF_GREY, "PRESS FIRE");
}
