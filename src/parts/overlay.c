#include <goldframe/overlay.h>

static void write_cell(gf_system *system, const gf_layout *layout, gf_pass pass, uint8_t x,
                       uint8_t y, uint8_t tile) {
    const uint16_t offset =
        (uint16_t)((layout->row + y) * GF_C64_COLUMNS + layout->column + x * layout->cell_width);
    const gf_tile *look = &layout->tiles[tile];
    uint8_t i;
    if (layout->write_cell != NULL) {
        layout->write_cell(system, pass, offset, look);
        return;
    }
    GF_SPEND(system, layout->cell_costs[pass]);
    for (i = 0; i < layout->cell_width; i++) {
        GF_STORE(system, layout->screen + offset + i, look->code);
        GF_STORE(system, GF_C64_COLOUR_RAM + offset + i, look->colour);
    }
}

static void write_piece(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                        const gf_piece *piece, gf_pass pass) {
    uint8_t i;
    for (i = 0; i < piece->count; i++) {
        const uint8_t x = (uint8_t)(piece->x + piece->cells[i].x);
        const uint8_t y = (uint8_t)(piece->y + piece->cells[i].y);
        if (x < field->width && y < field->height) {
            write_cell(system, layout, pass, x, y,
                       pass == GF_PASS_DRAW ? piece->tile : gf_playfield_get(field, x, y));
        }
    }
}

void gf_overlay_paint_row(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                          uint8_t y) {
    uint8_t x;
    for (x = 0; x < field->width; x++) {
        write_cell(system, layout, GF_PASS_PAINT, x, y, gf_playfield_get(field, x, y));
    }
}

void gf_overlay_erase(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                      gf_overlay *overlay) {
    write_piece(system, layout, field, &overlay->drawn, GF_PASS_ERASE);
    gf_overlay_forget(overlay);
}

void gf_overlay_draw(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                     gf_overlay *overlay, const gf_piece *piece) {
    write_piece(system, layout, field, piece, GF_PASS_DRAW);
    overlay->drawn = *piece;
}

void gf_overlay_forget(gf_overlay *overlay) {
    overlay->drawn.count = 0;
}
