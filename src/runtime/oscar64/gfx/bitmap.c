/* The library writes machine code for each line and each blit. The rest of its file translates. */
#pragma goldframe replace(bmu_line, bmu_bitblit)
#include <gfx/bitmap.c>

#include "line.h"

static struct gf_line_cycles gf_hires_cycles(int width, int height, char pattern, LineOp op) {
    /* The slope's sums take two bytes once they pass 127, and an odd difference doubles them. */
    const bool is_long = (width | height) >= ((width ^ height) & 1 ? 64 : 128);
    struct gf_line_cycles cycles = {op == LINOP_AND ? 21 : 19, 16, 6, 8, 0};
    if (pattern != 0xFF) {
        cycles.inked += op == LINOP_SET ? 15 : 12;
        cycles.skipped += op == LINOP_SET ? 13 : 0;
    }
    if (width > 0 && height > 0) {
        cycles.down += is_long ? 26 : 15;
        cycles.across += is_long ? 24 : 13;
        cycles.diagonal_saves = 7;
    }
    return cycles;
}

void bmu_line(const Bitmap *bitmap, int x0, int y0, int x1, int y1, char pattern, LineOp op) {
    if (op == LINOP_SET && (pattern == 0 || pattern == 0xFF)) {
        op = pattern ? LINOP_OR : LINOP_AND;
        pattern = 0xFF;
    }
    __gf_cycles(60);
    if (pattern == 0) {
        return;
    }
    const int width = gf_distance(x0, x1);
    const int height = gf_distance(y0, y1);
    const struct gf_pen pen = {pattern,
                               {op == LINOP_SET ? 0 : 0xFF, op == LINOP_XOR ? 0xFF : 0},
                               {0, op == LINOP_AND ? 0 : 0xFF},
                               1,
                               gf_hires_cycles(width, height, pattern, op)};
    __gf_cycles(width > 0 && height > 0 ? 1250 : 900);
    gf_draw_line(bitmap, x0, y0, x1, y1, &pen);
}

static char gf_combined(BlitOp op, char source, char old, char pattern) {
    const char other = op & BLIT_PATTERN ? pattern : old;
    const char inverse = op & BLIT_INVERT ? 0xFF : 0;
    const char value = op & BLIT_IMM ? inverse : op & BLIT_SRC ? source ^ inverse : other;
    switch (op & BLIT_OP) {
    case BLIT_AND:
        return value & other;
    case BLIT_ORA:
        return value | other;
    case BLIT_EOR:
        return value ^ other;
    default:
        return value;
    }
}

/* The source is rotated into line whichever way is shorter. */
static char gf_turns(BlitOp op, char shift) {
    return !(op & BLIT_SRC) ? 0 : shift > 4 ? 8 - shift : shift;
}

static char gf_byte_cycles(BlitOp op, char turns) {
    const char fetch = turns ? 16 + 7 * turns : 5;
    return 17 + (op & BLIT_DST ? 8 : 0) + (op & BLIT_OP ? 3 : 0) +
           (op & BLIT_SRC ? fetch + (op & BLIT_INVERT ? 2 : 0) : 2);
}

static char *gf_row(const Bitmap *bitmap, int y) {
    return bitmap->data + (y >> 3) * 8 * bitmap->cwidth + (y & 7);
}

/* The eight pixels from x on. */
static char gf_pixels_at(const char *row, int x) {
    return x & 7 ? row[x & ~7] << (x & 7) | row[(x & ~7) + 8] >> (8 - (x & 7)) : row[x];
}

void bmu_bitblit(const Bitmap *to, int x, int y, const Bitmap *from, int from_x, int from_y,
                 int width, int height, const char *pattern, BlitOp op) {
    const bool has_source = op & BLIT_SRC;
    /* Within one bitmap, no pixel is overwritten before it has been read. */
    const bool backwards = has_source && to == from && (y > from_y || (y == from_y && x > from_x));
    const char rows = height;
    const int first = x & ~7;
    const int last = (x + width - 1) & ~7;
    const char turns = gf_turns(op, (x - from_x) & 7);
    const char byte_cycles = gf_byte_cycles(op, turns) + (width >= 256 ? 5 : 0);
    if (((unsigned)to->data | (has_source ? (unsigned)from->data : 0)) & 7) {
        __gf_doubt("a blit on a bitmap whose address is no multiple of 8");
    }
    __gf_cycles(turns ? 1750 + 350 * turns : 1500);
    for (char done = 0; done < rows; done++) {
        const char row = backwards ? rows - 1 - done : done;
        char *const target = gf_row(to, y + row);
        const char *const source = gf_row(from, from_y + row);
        const char row_pattern = op & BLIT_PATTERN ? pattern[(y + row) & 7] : 0;
        __gf_cycles(op & (BLIT_SRC | BLIT_PATTERN) ? 110 : 70);
        for (int offset = 0; offset <= last - first && width > 0; offset += 8) {
            const int column = backwards ? last - offset : first + offset;
            const char mask = (column == first ? 0xFF >> (x & 7) : 0xFF) &
                              (column == last ? 0xFF << (-(x + width) & 7) : 0xFF);
            const char pixels = has_source ? gf_pixels_at(source, column - x + from_x) : 0;
            const char old = target[column];
            __gf_cycles(byte_cycles);
            target[column] = old ^ ((old ^ gf_combined(op, pixels, old, row_pattern)) & mask);
        }
    }
}
