/* Shaped for cc65, where a call or a member of a struct costs more than a cell's stores: one loop
 * serves every pass, with all that it needs in GF_LOCAL variables. */
#include <goldframe/overlay.h>

#define FIVE_ROWS(first) (first), (first) + 40, (first) + 80, (first) + 120, (first) + 160
static const uint16_t row_offsets[GF_C64_ROWS] = {FIVE_ROWS(0), FIVE_ROWS(200), FIVE_ROWS(400),
                                                  FIVE_ROWS(600), FIVE_ROWS(800)};

/* For GF_PASS_PAINT the piece stands for a row: `count` cells from its x and y to the right. */
static void write_cells(gf_system *system, register const gf_layout *layout,
                        register const gf_playfield *field, register const gf_piece *piece,
                        uint8_t which_pass) {
    GF_LOCAL const gf_offset *cell;
    GF_LOCAL uint16_t offset, screen, colours;
    GF_LOCAL uint8_t pass, width, height, count, x, y, tile, code, colour, i;
    pass = which_pass;
    width = field->width;
    height = field->height;
    cell = piece->cells;
    tile = piece->tile;
    x = (uint8_t)piece->x;
    y = (uint8_t)piece->y;
    for (count = piece->count; count != 0; --count, ++x) {
        if (pass != GF_PASS_PAINT) {
            /* A place left of or above the field wraps to a large number. */
            x = (uint8_t)cell->x;
            x += (uint8_t)piece->x;
            y = (uint8_t)cell->y;
            y += (uint8_t)piece->y;
            ++cell;
        }
        i = layout->row;
        i += y;
        if (x >= width || y >= height || i >= GF_C64_ROWS) {
            continue;
        }
        offset = row_offsets[i];
        offset += layout->column;
        for (i = layout->cell_width; i != 0; --i) {
            offset += x;
        }
        if (pass != GF_PASS_DRAW) {
            screen = field->row_starts[y];
            screen += x;
            tile = field->tiles[screen];
        }
        if (layout->write_cell) {
            layout->write_cell(system, (gf_pass)pass, offset, layout->tiles + tile);
            continue;
        }
        GF_SPEND(system, layout->cell_costs[pass]);
        code = layout->tiles[tile].code;
        colour = layout->tiles[tile].colour;
        screen = layout->screen;
        screen += offset;
        colours = (uint16_t)(offset + GF_C64_COLOUR_RAM);
        for (i = layout->cell_width; i != 0; ++screen, ++colours) {
            if (--i == 0 && layout->last_codes) {
                code = layout->last_codes[tile];
            }
            GF_STORE(system, screen, code);
            GF_STORE(system, colours, colour);
        }
    }
}

void gf_overlay_paint_row(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                          uint8_t y) {
    GF_LOCAL gf_piece row;
    row.cells = NULL;
    row.count = field->width;
    row.tile = GF_EMPTY_TILE;
    row.x = 0;
    row.y = (int8_t)y;
    write_cells(system, layout, field, &row, GF_PASS_PAINT);
}

void gf_overlay_tint_row(gf_system *system, register const gf_layout *layout,
                         const gf_playfield *field, uint8_t y, uint8_t colour) {
    GF_LOCAL uint16_t address;
    GF_LOCAL uint8_t count, value;
    if (layout->row + y >= GF_C64_ROWS) {
        return;
    }
    address = (uint16_t)(GF_C64_COLOUR_RAM + row_offsets[layout->row + y] + layout->column);
    value = colour;
    for (count = (uint8_t)(field->width * layout->cell_width); count != 0; --count, ++address) {
        GF_STORE(system, address, value);
    }
}

void gf_overlay_erase(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                      gf_overlay *overlay) {
    write_cells(system, layout, field, &overlay->drawn, GF_PASS_ERASE);
    overlay->drawn.count = 0;
}

void gf_overlay_draw(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                     gf_overlay *overlay, const gf_piece *piece) {
    write_cells(system, layout, field, piece, GF_PASS_DRAW);
    overlay->drawn = *piece;
}

void gf_overlay_forget(gf_overlay *overlay) {
    overlay->drawn.count = 0;
}
