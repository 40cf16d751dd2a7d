/* What a machine's display memory and video registers hold at one moment. */
#ifndef GF_MACHINE_SCREEN_H
#define GF_MACHINE_SCREEN_H

#include <stdbool.h>
#include <stdint.h>

enum { GF_SCREEN_MAX_ROWS = 240, GF_SCREEN_MAX_CELLS = 24576, GF_SCREEN_MAX_REGISTERS = 64 };

typedef struct gf_screen_row {
    bool is_text;     /* its cells are character codes, not pixels */
    uint32_t address; /* of its first cell */
    /* Where the registers of this moment put it on the raster. */
    int16_t left, line;
    uint8_t cell_width, height;
} gf_screen_row;

/* Unused and ever-changing bits are 0. */
typedef struct gf_register {
    char name[8];
    uint8_t value;
} gf_register;

/* A cell is one byte of display memory, at index row * columns + column. */
typedef struct gf_screen {
    int rows, columns;
    gf_screen_row row[GF_SCREEN_MAX_ROWS];
    uint8_t codes[GF_SCREEN_MAX_CELLS];
    bool has_colours; /* whether the machine keeps a colour for each cell */
    uint8_t colours[GF_SCREEN_MAX_CELLS];
    int register_count;
    gf_register registers[GF_SCREEN_MAX_REGISTERS];
} gf_screen;

/* NULL if it has none of that name. */
const gf_register *gf_screen_register(const gf_screen *screen, const char *name);

/* In every cell and register. */
bool gf_screens_equal(const gf_screen *one, const gf_screen *other);

#endif
