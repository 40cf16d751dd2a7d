/* The text screen as the editor sees it: 25 rows, of which two neighbours can form one line. */
#ifndef GF_C64_KERNAL_ROWS_H
#define GF_C64_KERNAL_ROWS_H

#include "c64/kernal/variables.h"

enum { SHORT_LINE_END = GF_C64_COLUMNS - 1, LONG_LINE_END = 2 * GF_C64_COLUMNS - 1 };

/* The caller spends the time of these two. */
void gf_rows_point_at_row(gf_system *system, uint8_t row);
void gf_rows_point_at_colours(gf_system *system);
/* Works out the line, its length and the place in it, from the cursor's row and column. */
void gf_rows_find_cursor(gf_system *system);
void gf_rows_home(gf_system *system);

/* A column of the line pointed at. `pointer` is LINE_POINTER or COLOUR_POINTER. */
uint8_t gf_rows_read(gf_system *system, unsigned pointer, uint8_t column);
void gf_rows_write(gf_system *system, uint8_t column, uint8_t code, uint8_t colour);

void gf_rows_clear_row(gf_system *system, uint8_t row);
void gf_rows_clear(gf_system *system);
/* Drops the top line, and keeps the cursor's row. */
void gf_rows_scroll(gf_system *system);
/* Puts the cursor on the line after its own, scrolling if there is none. */
void gf_rows_next(gf_system *system);
/* Makes the cursor's line take in the next row, onto which the cursor has moved, as it stands. */
void gf_rows_grow(gf_system *system);
/* Gives the line that this row belongs to an empty row more, pushing the others down. */
void gf_rows_open_row(gf_system *system, uint8_t row);
/* Points at the line that the row belongs to, and returns its first row. */
uint8_t gf_rows_point_at_line(gf_system *system, uint8_t row);

#endif
