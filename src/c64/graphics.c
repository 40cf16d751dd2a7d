#include "c64/graphics.h"

#include "base/hints.h"
#include "base/limits.h"

#define BIT(byte, bit) (((byte) >> (bit)&1) * 0xFF)
#define MASK(n) \
    { BIT(n, 7), BIT(n, 6), BIT(n, 5), BIT(n, 4), BIT(n, 3), BIT(n, 2), BIT(n, 1), BIT(n, 0) }
#define MASKS_4(n) MASK(n), MASK((n) + 1), MASK((n) + 2), MASK((n) + 3)
#define MASKS_16(n) MASKS_4(n), MASKS_4((n) + 4), MASKS_4((n) + 8), MASKS_4((n) + 12)
#define MASKS_64(n) MASKS_16(n), MASKS_16((n) + 16), MASKS_16((n) + 32), MASKS_16((n) + 48)
const uint8_t gf_vic_bit_masks[256][8] = {MASKS_64(0), MASKS_64(64), MASKS_64(128), MASKS_64(192)};

/* A multicolour byte's low and high bits, each over both pixels of its pair. For a hires byte both
 * are the byte itself, which selects the first and the last of the four colours. */
#undef MASK
#define PLANE(n, a, b, c, d, e, f, g, h) \
    { BIT(n, a), BIT(n, b), BIT(n, c), BIT(n, d), BIT(n, e), BIT(n, f), BIT(n, g), BIT(n, h) }
#define MASK(n)                                                                 \
    {                                                                           \
        {PLANE(n, 7, 6, 5, 4, 3, 2, 1, 0), PLANE(n, 7, 6, 5, 4, 3, 2, 1, 0)}, { \
            PLANE(n, 6, 6, 4, 4, 2, 2, 0, 0), PLANE(n, 7, 7, 5, 5, 3, 3, 1, 1)  \
        }                                                                       \
    }
static const uint8_t planes[256][2][2][8] = {MASKS_64(0), MASKS_64(64), MASKS_64(128),
                                             MASKS_64(192)};

/* Before this the line shows only its first cell, and from the other on only its last. */
enum { CELLS_X = VIC_TEXT_X, CELLS_END = VIC_SCROLLED_END };

typedef struct column {
    uint8_t code, colour, graphics;
} column;

static inline uint64_t one_of_four(const uint8_t plane[2][8], uint64_t c00, uint64_t c01,
                                   uint64_t c10, uint64_t c11) {
    uint64_t low;
    uint64_t high;
    memcpy(&low, plane[0], sizeof low);
    memcpy(&high, plane[1], sizeof high);
    return c00 ^ (low & (c00 ^ c01)) ^ (high & ((c00 ^ c10) ^ (low & (c00 ^ c01 ^ c10 ^ c11))));
}

static inline uint64_t pairs(unsigned graphics, uint64_t c00, uint64_t c01, uint64_t c10,
                             uint64_t c11) {
    return one_of_four(planes[graphics][1], c00, c01, c10, c11);
}

static inline uint64_t multicolour_text(const uint64_t backgrounds[4], column cell) {
    const uint64_t ink = gf_eight_of(cell.colour & ~8U);
    const uint64_t hires = gf_eight_mixed(cell.graphics, ink, backgrounds[0]);
    if (!(cell.colour & 8)) {
        return hires;
    }
    const uint64_t paired =
        pairs(cell.graphics, backgrounds[0], backgrounds[1], backgrounds[2], ink);
    if (cell.colour != VIC_BUS_COLOUR) {
        return paired;
    }
    const uint64_t differing = ((paired ^ hires) + gf_eight_of(0x7F)) & gf_eight_of(0x80);
    return paired | differing / (0x80 / VIC_UNKNOWN);
}

static inline uint64_t cell_pixels(gf_vic_mode mode, const uint64_t backgrounds[4], column cell) {
    switch (mode) {
    case VIC_TEXT:
        return gf_eight_mixed(cell.graphics, gf_eight_of(cell.colour), backgrounds[0]);
    case VIC_MULTICOLOUR_TEXT:
        return multicolour_text(backgrounds, cell);
    case VIC_BITMAP:
        return gf_eight_mixed(cell.graphics, gf_eight_of(cell.code >> 4),
                              gf_eight_of(cell.code & 15U));
    case VIC_MULTICOLOUR_BITMAP:
        return pairs(cell.graphics, backgrounds[0], gf_eight_of(cell.code >> 4),
                     gf_eight_of(cell.code & 15U), gf_eight_of(cell.colour));
    case VIC_EXTENDED_TEXT:
        return gf_eight_mixed(cell.graphics, gf_eight_of(cell.colour), backgrounds[cell.code >> 6]);
    default:
        return 0;
    }
}

static column column_at(const gf_vic_cells *cells, int index) {
    return (column){cells->code[index], cells->colour[index], cells->graphics[index]};
}

static int first_cell_reaching(int x) {
    return x > VIC_TEXT_X ? (x - VIC_TEXT_X) / 8 : 0;
}

static void paint_cells(gf_vic *vic, const uint64_t backgrounds[4], int first, int last) {
    const gf_vic_mode mode = gf_vic_mode_of(vic);
    for (int index = first; index <= last; index++) {
        column cell = column_at(&vic->cells, index);
        uint8_t *at = gf_vic_pixels(vic) + gf_vic_cell_x(&vic->cells, index);
        const uint64_t pixels = cell_pixels(mode, backgrounds, cell);
        memcpy(at, &pixels, sizeof pixels);
        /* If XSCROLL has grown, the cell runs on with empty bits until the next one starts. */
        if (vic->cells.scroll[index + 1] > vic->cells.scroll[index]) {
            cell.graphics = 0;
            const uint64_t gap = cell_pixels(mode, backgrounds, cell);
            memcpy(at + 8, &gap, sizeof gap);
        }
    }
}

static void paint_columns(gf_vic *vic, const uint64_t backgrounds[4], int from, int to) {
    const int first = first_cell_reaching(from);
    const int last = first_cell_reaching(to - 1) + 1;
    uint8_t finished[16]; /* the first cell starts before the span */
    uint8_t *spilt_on = gf_vic_pixels(vic) + from - sizeof finished;
    memcpy(finished, spilt_on, sizeof finished);
    paint_cells(vic, backgrounds, first, last);
    memcpy(spilt_on, finished, sizeof finished);
}

/* What an opened side border shows. */
static void paint_side(gf_vic *vic, const uint64_t backgrounds[4], int index, int from, int to) {
    const uint64_t pixels =
        cell_pixels(gf_vic_mode_of(vic), backgrounds, column_at(&vic->cells, index));
    memset(gf_vic_pixels(vic) + from, (uint8_t)pixels, (size_t)(to - from));
}

void gf_vic_paint_graphics(gf_vic *vic, int from, int to) {
    uint64_t backgrounds[4];
    for (int i = 0; i < 4; i++) {
        backgrounds[i] = gf_eight_of_register(vic, VIC_BACKGROUND + i);
    }
    if (from < CELLS_X) {
        paint_side(vic, backgrounds, 0, from, GF_MIN(to, CELLS_X));
    }
    if (from < CELLS_END && to > CELLS_X) {
        paint_columns(vic, backgrounds, GF_MAX(from, CELLS_X), GF_MIN(to, CELLS_END));
    }
    if (to > CELLS_END) {
        paint_side(vic, backgrounds, VIC_CELLS - 1, GF_MAX(from, CELLS_END), to);
    }
}

/* Each use has a constant mode, and so becomes a loop without a branch. */
static inline void paint_row(gf_vic_mode mode, const uint64_t backgrounds[4],
                             const gf_vic_cells *restrict cells, uint8_t *restrict at) {
    GF_UNROLLED
    for (int index = 1; index <= GF_C64_COLUMNS; index++, at += 8) {
        const column cell = column_at(cells, index);
        const uint64_t pixels =
            mode == VIC_MULTICOLOUR_TEXT
                ? one_of_four(planes[cell.graphics][cell.colour >> 3], backgrounds[0],
                              backgrounds[1], backgrounds[2], gf_eight_of(cell.colour & 7U))
                : cell_pixels(mode, backgrounds, cell);
        memcpy(at, &pixels, sizeof pixels);
    }
}

void gf_vic_paint_even_cells(const gf_vic *vic, uint8_t *line) {
    const gf_vic_mode mode = gf_vic_mode_of(vic);
    const gf_vic_cells *cells = &vic->cells;
    uint64_t backgrounds[4];
    for (int i = 0; i < 4; i++) {
        backgrounds[i] = gf_eight_of_register(vic, VIC_BACKGROUND + i);
    }
    uint8_t *at = line + gf_vic_cell_x(cells, 1);
    if (cells->scroll[1] != 0) {
        const uint64_t opened = cell_pixels(mode, backgrounds, column_at(cells, 0));
        memcpy(at - 8, &opened, sizeof opened);
    }
    switch (mode) {
    case VIC_TEXT:
        paint_row(VIC_TEXT, backgrounds, cells, at);
        break;
    case VIC_MULTICOLOUR_TEXT:
        paint_row(VIC_MULTICOLOUR_TEXT, backgrounds, cells, at);
        break;
    case VIC_BITMAP:
        paint_row(VIC_BITMAP, backgrounds, cells, at);
        break;
    case VIC_MULTICOLOUR_BITMAP:
        paint_row(VIC_MULTICOLOUR_BITMAP, backgrounds, cells, at);
        break;
    case VIC_EXTENDED_TEXT:
        paint_row(VIC_EXTENDED_TEXT, backgrounds, cells, at);
        break;
    default:
        memset(at, GF_BLACK, VIC_TEXT_END - VIC_TEXT_X);
    }
}

GF_IN_LINE void paint_down(gf_vic_mode mode, const uint64_t backgrounds[4], column cell,
                           const uint8_t *graphics, int lines, uint8_t *at) {
    GF_UNROLLED
    for (int line = 0; line < VIC_BAND_LINES; line++) {
        if (line == lines) {
            break;
        }
        cell.graphics = graphics[line];
        const uint64_t pixels = cell_pixels(mode, backgrounds, cell);
        memcpy(at + line * GF_RASTER_MAX_WIDTH, &pixels, sizeof pixels);
    }
}

GF_IN_LINE void paint_across(gf_vic_mode mode, const uint64_t backgrounds[4],
                             const gf_vic_band *band, int lines, uint8_t *at) {
    const uint8_t *codes = band->codes;
    const uint8_t *colours = band->colours;
    const int first = band->first;
    for (int index = 0; index < GF_C64_COLUMNS; index++, at += 8) {
        const column cell = {codes[index], colours[index] & 15, 0};
        const uint8_t *graphics = band->graphics[index] + first;
        if (mode == VIC_MULTICOLOUR_TEXT && !(cell.colour & 8)) {
            paint_down(VIC_TEXT, backgrounds, cell, graphics, lines, at);
        } else {
            paint_down(mode, backgrounds, cell, graphics, lines, at);
        }
    }
}

/* Each use has a constant mode, so a cell's colours are worked out once for all its lines. Most
 * bands are a whole row, whose lines need no counting. */
GF_IN_LINE void paint_band(gf_vic_mode mode, const uint64_t backgrounds[4], const gf_vic_band *band,
                           uint8_t *at) {
    if (band->lines == VIC_BAND_LINES) {
        paint_across(mode, backgrounds, band, VIC_BAND_LINES, at);
    } else {
        paint_across(mode, backgrounds, band, band->lines, at);
    }
}

void gf_vic_paint_band(const gf_vic *vic, const gf_vic_band *band,
                       uint8_t pixels[][GF_RASTER_MAX_WIDTH]) {
    const gf_vic_mode mode = gf_vic_mode_of(vic);
    uint64_t backgrounds[4];
    for (int i = 0; i < 4; i++) {
        backgrounds[i] = gf_eight_of_register(vic, VIC_BACKGROUND + i);
    }
    const column last = {vic->held.code, vic->held.colour, 0};
    for (int line = 0; line < band->lines && vic->held.scroll != 0; line++) {
        const uint64_t opened =
            cell_pixels(mode, backgrounds, line == 0 ? column_at(&vic->cells, 0) : last);
        memcpy(pixels[line] + VIC_TEXT_X, &opened, sizeof opened);
    }
    uint8_t *at = (uint8_t *)pixels + VIC_TEXT_X + vic->held.scroll;
    switch (mode) {
    case VIC_TEXT:
        paint_band(VIC_TEXT, backgrounds, band, at);
        break;
    case VIC_MULTICOLOUR_TEXT:
        paint_band(VIC_MULTICOLOUR_TEXT, backgrounds, band, at);
        break;
    case VIC_BITMAP:
        paint_band(VIC_BITMAP, backgrounds, band, at);
        break;
    case VIC_MULTICOLOUR_BITMAP:
        paint_band(VIC_MULTICOLOUR_BITMAP, backgrounds, band, at);
        break;
    case VIC_EXTENDED_TEXT:
        paint_band(VIC_EXTENDED_TEXT, backgrounds, band, at);
        break;
    default:
        for (int line = 0; line < band->lines; line++) {
            memset(at + line * GF_RASTER_MAX_WIDTH, GF_BLACK, VIC_TEXT_END - VIC_TEXT_X);
        }
    }
}

/* Eight bits whose first is `offset` pixels into a word of 64. */
static uint64_t placed(uint64_t bits, int offset) {
    if (offset <= -8 || offset >= 64) {
        return 0;
    }
    return offset < 0 ? bits << 56 << -offset : bits << 56 >> offset;
}

uint64_t gf_vic_foreground(const gf_vic *vic, int x, int count, int guess) {
    const gf_vic_mode mode = gf_vic_mode_of(vic);
    const gf_vic_cells *cells = &vic->cells;
    const int last = GF_MIN(first_cell_reaching(x + count - 1) + 1, GF_C64_COLUMNS);
    uint64_t foreground = 0;
    for (int index = GF_MAX(first_cell_reaching(x), 1); index <= last; index++) {
        const unsigned graphics = cells->graphics[index];
        if (graphics == 0) {
            continue;
        }
        const int cut_short = GF_MAX(cells->scroll[index] - cells->scroll[index + 1], 0);
        const uint64_t bits =
            gf_vic_foreground_bits(mode, gf_vic_guess(cells->colour[index], guess), graphics);
        foreground |= placed(bits >> cut_short << cut_short, gf_vic_cell_x(cells, index) - x);
    }
    const int step = vic->step.x - x;
    return (foreground & ~placed(0xFF, step)) | placed(vic->step.foreground[guess], step);
}
