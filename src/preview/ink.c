#include "preview/ink.h"

void gf_ink_palette(const gf_setup *setup, gf_palette *palette) {
    gf_chart_palette(setup, palette);
    palette->count = GF_INK_COUNT;
    palette->rgb[GF_INK_SOFT] = 0xC8CDD8;
    palette->rgb[GF_INK_CALM] = palette->rgb[GF_INK_TINT_CALM] = 0x5C9CE6;
    palette->rgb[GF_INK_LOST_PANEL] = 0x5A1418;
    palette->rgb[GF_INK_TINT_SHADE] = 0x000000;
    palette->rgb[GF_INK_TINT_GOOD] = 0x30E060;
    palette->rgb[GF_INK_TINT_BAD] = 0xFF2020;
}

void gf_ink_fill(gf_picture *canvas, gf_box box, uint8_t ink) {
    gf_picture_fill(canvas, box.x, box.y, box.width, box.height, ink);
}

void gf_ink_outline(gf_picture *canvas, gf_box box, uint8_t ink) {
    gf_ink_fill(canvas, (gf_box){box.x, box.y, box.width, 1}, ink);
    gf_ink_fill(canvas, (gf_box){box.x, box.y + box.height - 1, box.width, 1}, ink);
    gf_ink_fill(canvas, (gf_box){box.x, box.y, 1, box.height}, ink);
    gf_ink_fill(canvas, (gf_box){box.x + box.width - 1, box.y, 1, box.height}, ink);
}
