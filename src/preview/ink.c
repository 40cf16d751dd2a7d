#include "preview/ink.h"

#include "base/limits.h"
#include "runtime/entry.h"

#include <stdlib.h>

/* Neighbours lie far apart on the colour wheel. Red is left out, for it means lost. */
static uint32_t function_colour(int function) {
    const int hue = 25 + function * 113 % 295;
    uint32_t rgb = 0;
    for (int peak = 0; peak < 360; peak += 120) {
        const int distance = 180 - abs(abs(hue - peak) - 180);
        rgb =
            rgb << 8 | (uint32_t)(250 - GF_MIN(GF_MAX(distance - 60, 0), 60) * (3 - function % 2));
    }
    return rgb;
}

void gf_ink_palette(const gf_setup *setup, gf_palette *palette) {
    gf_chart_palette(setup, palette);
    palette->count = GF_INK_COUNT;
    for (int i = 0; setup->model->game != NULL && i < GF_COST_INKS; i++) {
        palette->rgb[GF_INK_COSTS + i] = function_colour(i);
    }
    palette->rgb[GF_INK_SOFT] = 0xC8CDD8;
    palette->rgb[GF_INK_CALM] = palette->rgb[GF_INK_TINT_CALM] = 0x5C9CE6;
    palette->rgb[GF_INK_LOST_PANEL] = 0x5A1418;
    palette->rgb[GF_INK_TINT_SHADE] = 0x000000;
    palette->rgb[GF_INK_TINT_GOOD] = 0x30E060;
    palette->rgb[GF_INK_TINT_BAD] = 0xFF2020;
}

uint8_t gf_ink_of_activity(const gf_setup *setup, int activity) {
    const gf_game *game = setup->model->game;
    return gf_activity_ink(
        game != NULL && activity >= 0 ? (int)game->image->costs[activity].function : activity);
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
