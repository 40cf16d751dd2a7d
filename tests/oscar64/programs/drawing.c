/* Seeded lines, blits and text, of every operation, direction and alignment. */
#include "sums.h"

#include <gfx/mcbitmap.h>

enum { WIDTH = 320, HEIGHT = 16, SIZE = WIDTH * HEIGHT / 8 };

static Bitmap wide, other, tall;
static const char stripes[8] = {0x81, 0x42, 0x24, 0x18, 0xF0, 0x0F, 0x33, 0x55};
static const BlitOp blits[] = {BLTOP_SET,
                               BLTOP_RESET,
                               BLTOP_NOT,
                               BLTOP_XOR,
                               BLTOP_OR,
                               BLTOP_AND,
                               BLTOP_COPY,
                               BLTOP_AND_NOT,
                               BLTOP_NCOPY,
                               BLTOP_PATTERN,
                               BLTOP_PATTERN_AND_SRC};

static unsigned roll(unsigned sides) {
    static unsigned seed = 1;
    seed ^= seed << 7;
    seed ^= seed >> 9;
    seed ^= seed << 8;
    return seed % sides;
}

static void scramble(const Bitmap *bitmap) {
    for (unsigned i = 0; i < SIZE; i++) {
        bitmap->data[i] = roll(256);
    }
}

/* The last operation stands for a multicolour line. */
static void lines(const Bitmap *bitmap, char op) {
    scramble(bitmap);
    for (char i = 0; i < 40; i++) {
        const int x0 = roll(bitmap->width);
        const int y0 = roll(8 * bitmap->cheight);
        const int x1 = i % 7 ? roll(bitmap->width) : x0;
        const int y1 = i % 5 ? roll(8 * bitmap->cheight) : y0;
        const char pattern = i % 3 ? roll(256) : i & 1 ? 0xFF : 0;
        if (op > LINOP_XOR) {
            bmmcu_line(bitmap, x0, y0, x1, y1, i & 3);
        } else {
            bmu_line(bitmap, x0, y0, x1, y1, pattern, (LineOp)op);
        }
        add(bitmap->data, SIZE);
    }
    report();
}

static void blit(const Bitmap *from, BlitOp op) {
    for (char i = 0; i < 48; i++) {
        if (i % 8 == 0) {
            scramble(&wide);
        }
        const int width = i % 12 == 0 ? 8 * roll(40) : 1 + roll(i & 1 ? 24 : WIDTH);
        const int height = 1 + roll(HEIGHT);
        const int x = roll(WIDTH + 1 - width) & (i % 3 ? ~0 : ~7);
        const int y = roll(HEIGHT + 1 - height);
        const int from_x = roll(WIDTH + 1 - width) & (i % 5 ? ~0 : ~7);
        const int from_y = i % 4 ? roll(HEIGHT + 1 - height) : y;
        bmu_bitblit(&wide, x, y, from, from_x, from_y, width, height, stripes, op);
        add(wide.data, SIZE);
    }
    report();
}

int main(void) {
    bm_init(&wide, (char *)0x8200, WIDTH / 8, HEIGHT / 8);
    bm_init(&other, (char *)0x8800, WIDTH / 8, HEIGHT / 8);
    bm_init(&tall, (char *)0x8200, 5, 16);
    for (char op = 0; op <= LINOP_XOR + 1; op++) {
        lines(&wide, op);
        lines(&tall, op);
    }
    scramble(&other);
    for (char i = 0; i < sizeof(blits) / sizeof(blits[0]); i++) {
        blit(&other, blits[i]);
        blit(&wide, blits[i]);
    }
    const ClipRect clip = {5, 1, 300, 14};
    for (int x = -20; x < (int)WIDTH; x += 37) {
        bm_put_string(&wide, &clip, x, x & 7, "Quick 42", BLTOP_XOR);
        add(wide.data, SIZE);
    }
    report();
    return finish();
}
