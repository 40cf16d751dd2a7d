/* Lines for both kinds of bitmap. The library writes machine code for each line that it draws. */
#pragma goldframe exact(on)

/* What that code spends on each pixel. */
struct gf_line_cycles {
    char inked, skipped; /* by the pattern's bit */
    char down, across;   /* a step, with its share of the slope's sums */
    char diagonal_saves;
};

/* A pixel becomes (pixel & keep) ^ flip, with one pair for each value of the pattern's bit. */
struct gf_pen {
    char pattern;
    char keep[2], flip[2];
    char bits; /* in a pixel */
    struct gf_line_cycles cycles;
};

enum { GF_NEXT_CELL_CYCLES = 18 };

static int gf_distance(int from, int to) {
    return to < from ? from - to : to - from;
}

/* x counts the pen's pixels. */
static void gf_draw_line(const Bitmap *bitmap, int x, int y, int last_x, int last_y,
                         const struct gf_pen *pen) {
    const int width = gf_distance(x, last_x);
    const int height = gf_distance(y, last_y);
    const int step_x = last_x < x ? -pen->bits : pen->bits;
    const int step_y = last_y < y ? -1 : 1;
    const char leftmost = pen->bits == 1 ? 0x80 : 0xC0;
    char pattern = pen->pattern;
    int lean = height - width;
    x *= pen->bits;
    for (int left = width > height ? width : height; left >= 0; left--) {
        const char ink = pattern >> 7;
        const char mask = leftmost >> (x & 7);
        char *const cell = bitmap->data + (y >> 3) * 8 * bitmap->cwidth + (x & ~7) + (y & 7);
        const char drawn = (*cell & (pen->keep[ink] | ~mask)) ^ (pen->flip[ink] & mask);
        if (ink || pen->keep[0] == 0) {
            *cell = drawn;
        }
        pattern = pattern << 1 | ink;

        const bool goes_down = lean >= 0;
        unsigned cycles = ink ? pen->cycles.inked : pen->cycles.skipped;
        if (goes_down) {
            cycles += pen->cycles.down + ((y ^ (y + step_y)) & 8 ? GF_NEXT_CELL_CYCLES : 0);
            y += step_y;
            lean -= 2 * width;
        }
        if (lean < 0) {
            cycles += pen->cycles.across + ((x ^ (x + step_x)) & 8 ? GF_NEXT_CELL_CYCLES : 0);
            cycles -= goes_down ? pen->cycles.diagonal_saves : 0;
            x += step_x;
            lean += 2 * height;
        }
        __gf_cycles(cycles);
    }
}
