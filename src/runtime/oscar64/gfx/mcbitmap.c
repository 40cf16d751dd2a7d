/* The rest of the library's file is plain C. */
#pragma goldframe replace(bmmcu_line)
extern unsigned char BLIT_CODE[]; /* which that file uses before it declares it */
#include <gfx/mcbitmap.c>

#include "line.h"

void bmmcu_line(const Bitmap *bitmap, int x0, int y0, int x1, int y1, char colour) {
    const struct gf_pen pen = {0xFF, {0xFF, 0}, {0, colour * 0x55}, 2, {35, 0, 24, 30, 1}};
    __gf_cycles(1250);
    gf_draw_line(bitmap, x0 >> 1, y0, x1 >> 1, y1, &pen);
}
