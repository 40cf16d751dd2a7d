/* Shaped for cc65, where a call costs more than a cell's stores: the loops call nothing, and keep
 * what they need in GF_LOCAL variables and the three `register` ones that it allows. */
#include <goldframe/overlay.h>

#define FIVE_ROWS(first) (first), (first) + 40, (first) + 80, (first) + 120, (first) + 160
static const uint16_t row_offsets[GF_C64_ROWS] = {FIVE_ROWS(0), FIVE_ROWS(200), FIVE_ROWS(400),
                                                  FIVE_ROWS(600), FIVE_ROWS(800)};

/* How a function's cells are written, and the look of the tile in hand. */
typedef struct brush {
    const gf_tile *tiles;
    const uint8_t *last_codes;
    bool hooked;
    uint8_t cell_width, tile, code, last_code, colour, left;
} brush;

#define TAKE(pen, layout)                                                    \
    ((pen).tiles = (layout)->tiles, (pen).last_codes = (layout)->last_codes, \
     (pen).hooked = (layout)->write_cell != NULL, (pen).cell_width = (layout)->cell_width)

#define DIP(pen, which)                                     \
    do {                                                    \
        GF_LOCAL const gf_tile *look;                       \
        (pen).tile = (which);                               \
        look = (pen).tiles + (pen).tile;                    \
        (pen).last_code = (pen).code = look->code;          \
        (pen).colour = look->colour;                        \
        if ((pen).last_codes) {                             \
            (pen).last_code = (pen).last_codes[(pen).tile]; \
        }                                                   \
    } while (0)

/* Writes one cell, and leaves both addresses at the next. */
#define STROKE(system, layout, pass, pen, screen, colours)                                         \
    do {                                                                                           \
        if ((pen).hooked) {                                                                        \
            (layout)->write_cell(system, (gf_pass)(pass), (uint16_t)((colours)-GF_C64_COLOUR_RAM), \
                                 (pen).tiles + (pen).tile);                                        \
            (colours) += (pen).cell_width;                                                         \
            break;                                                                                 \
        }                                                                                          \
        GF_SPEND(system, (layout)->cell_costs[pass]);                                              \
        for ((pen).left = (pen).cell_width; (pen).left; ++(screen), ++(colours)) {                 \
            if (--(pen).left) {                                                                    \
                GF_STORE(system, screen, (pen).code);                                              \
            } else {                                                                               \
                GF_STORE(system, screen, (pen).last_code);                                         \
            }                                                                                      \
            GF_STORE(system, colours, (pen).colour);                                               \
        }                                                                                          \
    } while (0)

static const gf_piece no_piece = {NULL, 0, GF_EMPTY_TILE, 0, 0};

/* Draws `piece`, and then repaints from the field those cells of `old` that it does not cover. Both
 * are one loop, because setting it up takes as long as four cells. */
static void move(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                 const gf_piece *old, const gf_piece *piece) {
    register const gf_offset *other;
    register uint16_t screen, colours;
    GF_LOCAL const gf_offset *cell, *cover;
    GF_LOCAL const uint8_t *tiles;
    GF_LOCAL const uint16_t *row_starts;
    GF_LOCAL brush pen;
    GF_LOCAL uint16_t base;
    GF_LOCAL uint8_t pass, width, height, row, column, left, top, count, x, y, i;
    GF_LOCAL uint8_t cover_count, cover_left, cover_top, across, down, covered;
    TAKE(pen, layout);
    base = layout->screen;
    row = layout->row;
    column = layout->column;
    width = field->width;
    height = field->height;
    tiles = field->tiles;
    row_starts = field->row_starts;
    cover = cell = piece->cells;
    cover_count = count = piece->count;
    cover_left = left = (uint8_t)piece->x;
    cover_top = top = (uint8_t)piece->y;
    DIP(pen, piece->tile);
    for (pass = GF_PASS_DRAW;; pass = GF_PASS_ERASE) {
        for (; count; --count, ++cell) {
            /* A place left of or above the field wraps to a large number. */
            other = cell;
            x = (uint8_t)other->x;
            x += left;
            y = (uint8_t)other->y;
            y += top;
            if (x >= width || y >= height) {
                continue;
            }
            if (pass == GF_PASS_ERASE) {
                across = x;
                across -= cover_left;
                down = y;
                down -= cover_top;
                covered = false;
                /* With no early exit, its time hardly depends on the shapes. */
                for (other = cover, i = cover_count; i; --i, ++other) {
                    if ((uint8_t)other->x == across && (uint8_t)other->y == down) {
                        covered = true;
                    }
                }
                if (covered) {
                    continue;
                }
                screen = row_starts[y];
                screen += x;
                i = tiles[screen];
                if (i != pen.tile) {
                    DIP(pen, i);
                }
            }
            y += row;
            if (y >= GF_C64_ROWS) {
                continue;
            }
            for (across = column, i = pen.cell_width; i; --i) {
                across += x;
            }
            colours = row_offsets[y];
            colours += across;
            screen = colours;
            screen += base;
            colours += GF_C64_COLOUR_RAM;
            STROKE(system, layout, pass, pen, screen, colours);
        }
        if (pass == GF_PASS_ERASE) {
            return;
        }
        cell = old->cells;
        count = old->count;
        left = (uint8_t)old->x;
        top = (uint8_t)old->y;
        DIP(pen, GF_EMPTY_TILE);
    }
}

void gf_overlay_paint_row(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                          uint8_t y) {
    register const uint8_t *tile = field->tiles + field->row_starts[y];
    register uint16_t screen, colours;
    GF_LOCAL brush pen;
    GF_LOCAL uint8_t count;
    if (layout->row + y >= GF_C64_ROWS) {
        return;
    }
    TAKE(pen, layout);
    screen = colours = (uint16_t)(row_offsets[layout->row + y] + layout->column);
    screen += layout->screen;
    colours += GF_C64_COLOUR_RAM;
    for (count = field->width; count; --count, ++tile) {
        DIP(pen, *tile);
        STROKE(system, layout, GF_PASS_PAINT, pen, screen, colours);
    }
}

void gf_overlay_tint_row(gf_system *system, register const gf_layout *layout,
                         const gf_playfield *field, uint8_t y, uint8_t colour) {
    register uint16_t address;
    GF_LOCAL uint8_t count, value;
    if (layout->row + y >= GF_C64_ROWS) {
        return;
    }
    address = (uint16_t)(GF_C64_COLOUR_RAM + row_offsets[layout->row + y] + layout->column);
    value = colour;
    for (count = (uint8_t)(field->width * layout->cell_width); count; --count, ++address) {
        GF_STORE(system, address, value);
    }
}

void gf_overlay_erase(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                      gf_overlay *overlay) {
    move(system, layout, field, &overlay->drawn, &no_piece);
    overlay->drawn.count = 0;
}

void gf_overlay_draw(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                     gf_overlay *overlay, const gf_piece *piece) {
    move(system, layout, field, &no_piece, piece);
    overlay->drawn = *piece;
}

void gf_overlay_move(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                     gf_overlay *overlay, const gf_piece *piece) {
    move(system, layout, field, &overlay->drawn, piece);
    overlay->drawn = *piece;
}

void gf_overlay_forget(gf_overlay *overlay) {
    overlay->drawn.count = 0;
}
