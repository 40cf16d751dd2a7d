#include "image/diff_picture.h"

#include "base/limits.h"
#include "image/png_write.h"

/* The diff's own palette starts with a ramp of dim greys. */
enum { SHADES = 4, GUTTER = SHADES, HALO, HOT, OWN_COLOURS };
enum { GAP = 8, HALO_RADIUS = 3 };

typedef struct colouring {
    const gf_palette *source;
    gf_palette palette;
    uint8_t index[256]; /* in `palette`; 0 until that colour is first used */
} colouring;

static uint8_t full_colour(colouring *c, uint8_t colour) {
    if (c->index[colour] == 0) {
        const bool fits = colour < c->source->count && c->palette.count < 256;
        c->index[colour] = (uint8_t)(fits ? c->palette.count : HOT);
        if (fits) {
            c->palette.rgb[c->palette.count++] = c->source->rgb[colour];
        }
    }
    return c->index[colour];
}

static uint8_t dim_colour(const gf_palette *palette, uint8_t colour) {
    const uint32_t rgb = palette->rgb[colour];
    const uint32_t luma = (3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255)) / 10;
    return (uint8_t)((luma * (SHADES - 1) + 200) / 255);
}

/* A square of this radius on each difference. A single pixel would be hard to find. */
static void light(gf_picture *diff, const gf_picture *expected, const gf_picture *actual,
                  const gf_picture *marks, int radius, uint8_t colour) {
    const int width = expected->width;
    for (int i = 0; i < width * expected->height; i++) {
        if (marks != NULL ? marks->pixels[i] != 0 : expected->pixels[i] != actual->pixels[i]) {
            gf_picture_fill(diff, 2 * (width + GAP) + i % width - radius, i / width - radius,
                            2 * radius + 1, 2 * radius + 1, colour);
        }
    }
}

void gf_diff_picture_write(const gf_picture *expected, const gf_picture *actual,
                           const gf_picture *marks, const gf_palette *palette, gf_buffer *png) {
    const int width = expected->width;
    colouring c = {
        .source = palette,
        .palette = {"diff",
                    OWN_COLOURS,
                    {0x101010, 0x282828, 0x404040, 0x585858, 0x808080, 0x701038, 0xFF40A0}}};
    gf_picture diff;
    if (!gf_picture_new(&diff, 3 * width + 2 * GAP, expected->height)) {
        png->failed = true;
        return;
    }
    gf_picture_fill(&diff, 0, 0, diff.width, diff.height, GUTTER);
    for (int i = 0; i < width * expected->height; i++) {
        uint8_t *pixel = diff.pixels + i / width * diff.width + i % width;
        pixel[0] = full_colour(&c, expected->pixels[i]);
        pixel[width + GAP] = full_colour(&c, actual->pixels[i]);
        pixel[2 * (width + GAP)] = dim_colour(palette, expected->pixels[i]);
    }
    light(&diff, expected, actual, marks, HALO_RADIUS, HALO);
    light(&diff, expected, actual, marks, 0, HOT);
    gf_png_write(&diff, &c.palette, png);
    gf_picture_free(&diff);
}
