/* The screen: 32 x 40 cells in GTIA mode 10 above four rows of text. */
#ifndef STRUCTRIS_DISPLAY_H
#define STRUCTRIS_DISPLAY_H

#include <goldframe/atari.h>

enum { STRUCTRIS_WIDTH = 32, STRUCTRIS_HEIGHT = 40, STRUCTRIS_TEXT_ROWS = 4 };
enum {
    STRUCTRIS_LIST = 0x8D80,
    STRUCTRIS_FONT = 0x9000,
    STRUCTRIS_TEXT = 0x9F66,
    STRUCTRIS_GRID = 0xA000,
};

/* Builds the display list and the font, and turns the screen on at the next vertical blank. */
void structris_display_start(gf_system *system);

/* Like the original's, these do not check the place. */
uint16_t structris_cell_address(int x, int y);
uint8_t structris_cell(gf_system *system, int x, int y);
void structris_plot(gf_system *system, unsigned cost, int x, int y, uint8_t value);
/* Replaces a row of text, centred. */
void structris_print(gf_system *system, int row, const char *text);

#endif
