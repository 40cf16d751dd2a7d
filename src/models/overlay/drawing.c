#include "drawing.h"

#include "costs.h"
#include "rules.h"

enum { SOLID = 0xA0, COUNTER_COLUMN = 5 };

static const gf_tile tiles[OVERLAY_SHAPES + 1] = {
    {' ', GF_BLACK},    {SOLID, GF_CYAN},       {SOLID, GF_YELLOW}, {SOLID, GF_PURPLE},
    {SOLID, GF_ORANGE}, {SOLID, GF_LIGHT_BLUE}, {SOLID, GF_GREEN},  {SOLID, GF_RED},
};

const gf_layout overlay_layout = {
    .screen = GF_C64_SCREEN,
    .row = OVERLAY_FIELD_ROW,
    .column = OVERLAY_FIELD_COLUMN,
    .cell_width = 2,
    .tiles = tiles,
    .write_cell = overlay_write_cell,
};

static uint16_t code_address(unsigned row, unsigned column) {
    return (uint16_t)(GF_C64_SCREEN + row * GF_C64_COLUMNS + column);
}

static void put(gf_system *system, unsigned row, unsigned column, uint8_t code, uint8_t colour) {
    gf_store(system, code_address(row, column), code);
    gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + row * GF_C64_COLUMNS + column), colour);
}

static void print(gf_system *system, unsigned row, unsigned column, const char *text) {
    for (; *text != '\0'; text++) {
        put(system, row, column++, GF_C64_CODE(*text), GF_WHITE);
    }
}

/* Only the total of each part was measured, so its stores all land at its end. */
void overlay_draw_furniture(gf_system *system) {
    enum { LEFT = 9, RIGHT = 30, FLOOR = OVERLAY_FIELD_ROW + OVERLAY_HEIGHT };
    gf_store(system, GF_C64_BORDER, GF_BLACK);
    gf_store(system, GF_C64_BACKGROUND(0), GF_BLACK);
    gf_spend(system, COST_BOOT_CLEAR);
    for (unsigned cell = 0; cell < GF_C64_CELLS; cell++) {
        put(system, 0, cell, ' ', GF_BLACK);
    }
    gf_spend(system, COST_BOOT_WALLS);
    for (unsigned row = OVERLAY_FIELD_ROW; row < FLOOR; row++) {
        put(system, row, LEFT, SOLID, GF_GREY);
        put(system, row, RIGHT, SOLID, GF_GREY);
    }
    for (unsigned column = LEFT; column <= RIGHT; column++) {
        put(system, FLOOR, column, SOLID, GF_GREY);
    }
    gf_spend(system, COST_BOOT_LABELS);
    print(system, 0, 0, "TICK 00000");
    print(system, OVERLAY_READOUT_ROW, 0, "FULL PAINT ---- LINES");
    print(system, OVERLAY_READOUT_ROW, 24, "OVERLAY -- LINES");
}

void overlay_draw_banner(gf_system *system) {
    gf_spend(system, COST_SPAWN_BANNER);
    print(system, 3, 15, "GAME OVER");
}

void overlay_count_tick(gf_system *system, uint8_t digits[OVERLAY_COUNTER_DIGITS]) {
    for (int i = OVERLAY_COUNTER_DIGITS - 1; i >= 0 && ++digits[i] == 10; i--) {
        digits[i] = 0;
        gf_spend(system, COST_COUNTER_CARRY);
    }
    for (unsigned i = 0; i < OVERLAY_COUNTER_DIGITS; i++) {
        gf_spend_and_store(system, i == 0 ? COST_COUNTER_FIRST_DIGIT : COST_COUNTER_NEXT_DIGIT,
                           code_address(0, COUNTER_COLUMN + i), (uint8_t)('0' + digits[i]));
    }
    gf_spend(system, COST_COUNTER_FINISH);
}

uint16_t overlay_paint_field(gf_system *system, const gf_playfield *field,
                             unsigned lines_per_frame) {
    gf_spend(system, COST_PAINT_START);
    const unsigned first = gf_raster_line(system);
    unsigned last = first;
    unsigned wraps = 0;
    for (uint8_t y = 0; y < field->height; y++) {
        overlay_spend_row_lead(system, y, last);
        gf_overlay_paint_row(system, &overlay_layout, field, y);
        gf_spend(system, COST_PAINT_ROW_END);
        const unsigned sample = gf_raster_line(system);
        wraps += sample < last;
        last = sample;
    }
    gf_spend(system, COST_PAINT_FINISH);
    return (uint16_t)(last - first + lines_per_frame * wraps);
}

void overlay_show_number(gf_system *system, unsigned column, unsigned digits, uint16_t value) {
    gf_spend(system, COST_READOUT_NUMBER);
    for (; digits > 0; digits--, value /= 10) {
        gf_spend_and_store(system, value > 255 ? COST_READOUT_LONG_DIGIT : COST_READOUT_SHORT_DIGIT,
                           code_address(OVERLAY_READOUT_ROW, column + digits - 1),
                           (uint8_t)('0' + value % 10));
    }
    gf_spend(system, COST_READOUT_NUMBER_END);
}
