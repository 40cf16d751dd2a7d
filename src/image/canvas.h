/* Drawing charts into a picture: text in our font, and a colour for each named cost. */
#ifndef GF_IMAGE_CANVAS_H
#define GF_IMAGE_CANVAS_H

#include "machine/picture.h"
#include "run/setup.h"

enum { GF_COST_INKS = 128 }; /* further costs take the same inks again */

/* Indices into a chart's palette. Cost n is GF_INK_COSTS + n % GF_COST_INKS. */
typedef enum gf_ink {
    GF_INK_PAPER,
    GF_INK_PANEL,
    GF_INK_RULE,
    GF_INK_FAINT,
    GF_INK_TEXT,
    GF_INK_GOOD,
    GF_INK_WARNING,
    GF_INK_BAD,
    GF_INK_STALL,
    GF_INK_UNNAMED,
    GF_INK_COSTS = 16,
} gf_ink;

enum { GF_CHART_HUES = 12 };
uint32_t gf_chart_hue(unsigned number);
/* Each step has a hue, and each of its costs a shade of it. */
void gf_chart_palette(const gf_setup *setup, gf_palette *palette);
/* The ink of a gf_span's activity. */
uint8_t gf_activity_ink(int activity);

/* ASCII, 8 pixels a character, clipped to the picture. Returns the x after it. */
int gf_canvas_text(gf_picture *picture, int x, int y, uint8_t ink, const char *format, ...)
    GF_PRINTF(5);
/* The same at twice the height, which is easier to read and no wider. */
int gf_canvas_tall_text(gf_picture *picture, int x, int y, uint8_t ink, const char *format, ...)
    GF_PRINTF(5);

#endif
