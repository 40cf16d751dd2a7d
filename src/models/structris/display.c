#include "display.h"

#include "costs.h"

#include <string.h>

enum { CELL_LINES = 4, GRID_LINES = STRUCTRIS_HEIGHT * CELL_LINES, GRID_TOP_LINE = 32 };

typedef struct setting {
    uint16_t address;
    uint8_t value;
} setting;

/* Those that the text changes come first, so that they are set before the next line shows. */
static const setting grid_settings[] = {
    {GF_ATARI_PRIOR, 0x84},
    {GF_ATARI_COLPF1, 0x36},
    {GF_ATARI_COLPF2, 0x2C},
    {GF_ATARI_COLBK, 0x08},
    {GF_ATARI_COLPM0, 0x00},
    {GF_ATARI_COLPM0 + 1, 0x54},
    {GF_ATARI_COLPM0 + 2, 0x84},
    {GF_ATARI_COLPM0 + 3, 0x64},
    {GF_ATARI_COLPF0, 0x5C},
    {GF_ATARI_COLPF3, 0xC6},
    {0},
};
static const setting text_settings[] = {
    {GF_ATARI_PRIOR, 0x00},
    {GF_ATARI_COLPF1, 0x0F},
    {GF_ATARI_COLPF2, 0x00},
    {GF_ATARI_COLBK, 0x00},
    {0},
};
static const setting antic_settings[] = {
    {GF_ATARI_DLISTL, STRUCTRIS_LIST & 0xFF}, {GF_ATARI_DLISTH, STRUCTRIS_LIST >> 8},
    {GF_ATARI_CHBASE, STRUCTRIS_FONT >> 8},   {GF_ATARI_DMACTL, GF_ATARI_LIST_ON | GF_ATARI_NARROW},
    {GF_ATARI_NMIEN, GF_ATARI_NMI_LIST},      {0},
};

static void apply(gf_system *system, unsigned cost, const setting *settings) {
    for (; settings->address != 0; settings++) {
        gf_spend_and_store(system, cost, settings->address, settings->value);
    }
}

static void on_list_interrupt(gf_system *system, void *state) {
    (void)state;
    const bool above_grid = gf_load(system, GF_ATARI_VCOUNT) < GRID_TOP_LINE / 2;
    gf_spend_and_store(system, STRUCTRIS_COST_DLI_ENTER, GF_ATARI_WSYNC, 0);
    apply(system, STRUCTRIS_COST_DLI_REGISTER, above_grid ? grid_settings : text_settings);
    gf_spend(system, STRUCTRIS_COST_DLI_LEAVE);
}

static void put(gf_system *system, uint16_t *next, unsigned byte) {
    gf_spend_and_store(system, STRUCTRIS_COST_BOOT_BYTE, (*next)++, (uint8_t)byte);
}

static void put_with_address(gf_system *system, uint16_t *next, unsigned byte, uint16_t address) {
    put(system, next, byte);
    put(system, next, address & 0xFFU);
    put(system, next, address >> 8U);
}

static void build_list(gf_system *system) {
    uint16_t next = STRUCTRIS_LIST;
    put(system, &next, GF_ANTIC_BLANK(8));
    put(system, &next, GF_ANTIC_BLANK(8));
    put(system, &next, GF_ANTIC_BLANK(8) | GF_ANTIC_DLI);
    for (int line = 0; line < GRID_LINES; line++) {
        const unsigned interrupt = line == GRID_LINES - 1 ? GF_ANTIC_DLI : 0;
        put_with_address(system, &next, GF_ANTIC_MODE_F | GF_ANTIC_LMS | interrupt,
                         structris_cell_address(0, line / CELL_LINES));
    }
    put_with_address(system, &next, GF_ANTIC_MODE_2 | GF_ANTIC_LMS, STRUCTRIS_TEXT);
    for (int row = 1; row < STRUCTRIS_TEXT_ROWS; row++) {
        put(system, &next, GF_ANTIC_MODE_2);
    }
    put_with_address(system, &next, GF_ANTIC_JUMP_AND_WAIT, STRUCTRIS_LIST);
}

void structris_display_start(gf_system *system) {
    build_list(system);
    uint8_t font[GF_ATARI_FONT_SIZE];
    gf_atari_font(system, font);
    uint16_t next = STRUCTRIS_FONT;
    for (size_t i = 0; i < sizeof font; i++) {
        put(system, &next, font[i]);
    }
    gf_wait_frame(system);
    apply(system, STRUCTRIS_COST_BOOT_BYTE, grid_settings);
    apply(system, STRUCTRIS_COST_BOOT_BYTE, text_settings);
    apply(system, STRUCTRIS_COST_BOOT_BYTE, antic_settings);
    gf_on_interrupt(system, on_list_interrupt);
}

uint16_t structris_cell_address(int x, int y) {
    return (uint16_t)(STRUCTRIS_GRID + STRUCTRIS_WIDTH * y + x);
}

uint8_t structris_cell(gf_system *system, int x, int y) {
    return gf_load(system, structris_cell_address(x, y));
}

void structris_plot(gf_system *system, unsigned cost, int x, int y, uint8_t value) {
    gf_spend_and_store(system, cost, structris_cell_address(x, y), value);
}

void structris_print(gf_system *system, int row, const char *text) {
    const int length = (int)strlen(text);
    const int margin = (STRUCTRIS_WIDTH - length) / 2;
    for (int x = 0; x < STRUCTRIS_WIDTH; x++) {
        const int character = x >= margin && x - margin < length ? text[x - margin] : ' ';
        gf_spend_and_store(system, STRUCTRIS_COST_TEXT_CHARACTER,
                           (uint16_t)(STRUCTRIS_TEXT + STRUCTRIS_WIDTH * row + x),
                           GF_ATARI_CODE(character));
    }
}
