/* The window's colours, which extend those of charts, and drawing boxes in them. */
#ifndef GF_PREVIEW_INK_H
#define GF_PREVIEW_INK_H

#include "image/canvas.h"
#include "preview/layout.h"

enum {
    GF_INK_SOFT = GF_INK_COSTS + GF_COST_INKS, /* between faint and text */
    GF_INK_CALM,
    GF_INK_LOST_PANEL,

    /* The machine's picture shows through these: fully, or half. */
    GF_INK_CLEAR,
    GF_INK_TINT_SHADE,
    GF_INK_TINT_CALM,
    GF_INK_TINT_GOOD,
    GF_INK_TINT_BAD,
    GF_INK_COUNT,
};

void gf_ink_palette(const gf_setup *setup, gf_palette *palette);
/* The ink of a gf_span's activity. A C program has one for each function. */
uint8_t gf_ink_of_activity(const gf_setup *setup, int activity);
void gf_ink_fill(gf_picture *canvas, gf_box box, uint8_t ink);
void gf_ink_outline(gf_picture *canvas, gf_box box, uint8_t ink);

#endif
