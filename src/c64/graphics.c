#include "c64/graphics.h"

#include "base/limits.h"

#define BIT(byte, bit) (((byte) >> (bit)&1) * 0xFF)
#define MASK(n) \
    { BIT(n, 7), BIT(n, 6), BIT(n, 5), BIT(n, 4), BIT(n, 3), BIT(n, 2), BIT(n, 1), BIT(n, 0) }
#define MASKS_4(n) MASK(n), MASK((n) + 1), MASK((n) + 2), MASK((n) + 3)
#define MASKS_16(n) MASKS_4(n), MASKS_4((n) + 4), MASKS_4((n) + 8), MASKS_4((n) + 12)
#define MASKS_64(n) MASKS_16(n), MASKS_16((n) + 16), MASKS_16((n) + 32), MASKS_16((n) + 48)
const uint8_t gf_vic_bit_masks[256][8] = {MASKS_64(0), MASKS_64(64), MASKS_64(128), MASKS_64(192)};

/* The bits ECM, BMM and MCM. The other three combinations are invalid and show black. */
typedef enum mode { TEXT, MULTICOLOUR_TEXT, BITMAP, MULTICOLOUR_BITMAP, EXTENDED_TEXT } mode;

typedef struct column {
    uint8_t code, colour, graphics;
    int x;
} column;

static mode mode_of(const gf_vic *vic) {
    return (mode)(((vic->registers[VIC_CONTROL_Y] & (VIC_ECM | VIC_BMM)) |
                   (vic->registers[VIC_CONTROL_X] & VIC_MCM)) >>
                  4);
}

static unsigned high_bits_of_pairs(unsigned graphics) {
    return (graphics & 0xAA) | (graphics & 0xAA) >> 1;
}

static uint64_t pairs(unsigned graphics, uint64_t c00, uint64_t c01, uint64_t c10, uint64_t c11) {
    const unsigned low = high_bits_of_pairs(graphics << 1);
    return gf_eight_mixed(high_bits_of_pairs(graphics), gf_eight_mixed(low, c11, c10),
                          gf_eight_mixed(low, c01, c00));
}

static inline uint64_t cell_pixels(mode shown, const uint64_t backgrounds[4], column cell) {
    switch (shown) {
    case TEXT:
        return gf_eight_mixed(cell.graphics, gf_eight_of(cell.colour), backgrounds[0]);
    case MULTICOLOUR_TEXT:
        return cell.colour & 8
                   ? pairs(cell.graphics, backgrounds[0], backgrounds[1], backgrounds[2],
                           gf_eight_of(cell.colour & 7U))
                   : gf_eight_mixed(cell.graphics, gf_eight_of(cell.colour), backgrounds[0]);
    case BITMAP:
        return gf_eight_mixed(cell.graphics, gf_eight_of(cell.code >> 4), gf_eight_of(cell.code));
    case MULTICOLOUR_BITMAP:
        return pairs(cell.graphics, backgrounds[0], gf_eight_of(cell.code >> 4),
                     gf_eight_of(cell.code), gf_eight_of(cell.colour));
    case EXTENDED_TEXT:
        return gf_eight_mixed(cell.graphics, gf_eight_of(cell.colour), backgrounds[cell.code >> 6]);
    default:
        return 0;
    }
}

/* Index 1 is column 0. */
static column column_at(const gf_vic_cells *cells, int index) {
    return (column){cells->code[index], cells->colour[index], cells->graphics[index],
                    VIC_TEXT_X + 8 * (index - 1) + cells->scroll[index]};
}

static int first_cell_reaching(int x) {
    return x > VIC_TEXT_X ? (x - VIC_TEXT_X) / 8 : 0;
}

static void paint_cells(const gf_vic *vic, int first, int last, uint8_t *line) {
    const mode shown = mode_of(vic);
    uint64_t backgrounds[4];
    for (int i = 0; i < 4; i++) {
        backgrounds[i] = gf_eight_of(vic->registers[VIC_BACKGROUND + i]);
    }
    for (int index = first; index <= last; index++) {
        column cell = column_at(&vic->cells, index);
        const uint64_t pixels = cell_pixels(shown, backgrounds, cell);
        memcpy(line + cell.x, &pixels, sizeof pixels);
        /* If XSCROLL has grown, the cell runs on with empty bits until the next one starts. */
        if (vic->cells.scroll[index + 1] > vic->cells.scroll[index]) {
            cell.graphics = 0;
            const uint64_t gap = cell_pixels(shown, backgrounds, cell);
            memcpy(line + cell.x + 8, &gap, sizeof gap);
        }
    }
}

/* The commonest case: hires text with one XSCROLL. */
static void paint_even_text(const gf_vic *vic, int first, int last, uint8_t *line) {
    const uint64_t paper = gf_eight_of(vic->registers[VIC_BACKGROUND]);
    uint8_t *at = line + column_at(&vic->cells, first).x;
    for (int index = first; index <= last; index++, at += 8) {
        const uint64_t pixels = gf_eight_mixed(vic->cells.graphics[index],
                                               gf_eight_of(vic->cells.colour[index]), paper);
        memcpy(at, &pixels, sizeof pixels);
    }
}

void gf_vic_paint_graphics(gf_vic *vic, int from, int to) {
    const int first = first_cell_reaching(from);
    const int last = first_cell_reaching(to - 1) + 1;
    const uint8_t *scroll = vic->cells.scroll;
    uint8_t line[VIC_TEXT_END + 24];
    if (mode_of(vic) == TEXT && memcmp(scroll, scroll + 1, VIC_CELLS - 1) == 0) {
        paint_even_text(vic, first, last, line);
    } else {
        paint_cells(vic, first, last, line);
    }
    memcpy(vic->pixels + from, line + from, (size_t)(to - from));
}

uint64_t gf_vic_foreground(const gf_vic *vic, int x) {
    const mode shown = mode_of(vic);
    const int last = GF_MIN(first_cell_reaching(x + 63) + 1, GF_C64_COLUMNS);
    uint64_t foreground = 0;
    for (int index = GF_MAX(first_cell_reaching(x), 1); index <= last; index++) {
        const column cell = column_at(&vic->cells, index);
        const bool in_pairs = shown & MULTICOLOUR_TEXT && (shown & BITMAP || cell.colour & 8);
        const int cut_short = GF_MAX(vic->cells.scroll[index] - vic->cells.scroll[index + 1], 0);
        const uint64_t bits = (in_pairs ? high_bits_of_pairs(cell.graphics) : cell.graphics) >>
                              cut_short << cut_short;
        const int offset = cell.x - x;
        if (offset < 0) {
            foreground |= bits << 56 << -offset;
        } else if (offset < 64) {
            foreground |= bits << 56 >> offset;
        }
    }
    return foreground;
}
