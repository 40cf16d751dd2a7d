/* What the overlay program puts on the screen. */
#ifndef OVERLAY_DRAWING_H
#define OVERLAY_DRAWING_H

#include <goldframe/overlay.h>

enum { OVERLAY_READOUT_ROW = 24, OVERLAY_PAINT_COLUMN = 11, OVERLAY_PASS_COLUMN = 32 };
enum { OVERLAY_PAINT_DIGITS = 4, OVERLAY_PASS_DIGITS = 2, OVERLAY_COUNTER_DIGITS = 5 };

extern const gf_layout overlay_layout;

void overlay_draw_furniture(gf_system *system);
void overlay_draw_banner(gf_system *system);
/* Adds one to the decimal digits and shows them. */
void overlay_count_tick(gf_system *system, uint8_t digits[OVERLAY_COUNTER_DIGITS]);
/* Paints the whole field, and returns the raster lines that the program thinks this took. */
uint16_t overlay_paint_field(gf_system *system, const gf_playfield *field,
                             unsigned lines_per_frame);
/* Shows the low digits of a readout, from the right. */
void overlay_show_number(gf_system *system, unsigned column, unsigned digits, uint16_t value);

#endif
