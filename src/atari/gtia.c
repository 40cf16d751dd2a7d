#include "atari/gtia.h"

#include "base/limits.h"

#include <goldframe/atari.h>

#include <string.h>

enum { PM0 = 0, PF0 = 4, PF1, PF2, PF3, BK };
enum { COLOUR_CLOCK = 2 /* pixels */ };

/* A wide line's first three bytes are fetched but never shown. */
static uint8_t first_shown(const gf_gtia_line *line) {
    return line->count == GF_ANTIC_MAX_BYTES ? 3 : 0;
}

static void draw_high_resolution(const gf_gtia_line *line, uint8_t *pixels) {
    const uint8_t *colours = line->registers.colours;
    const uint8_t shades[2] = {colours[PF2], (colours[PF2] & 0xF0) | (colours[PF1] & 0x0F)};
    memset(pixels, colours[BK], GF_ATARI_RASTER_WIDTH);
    pixels += gf_antic_left(line->count) + 8 * first_shown(line);
    for (uint8_t i = first_shown(line); i < line->count; i++) {
        for (int bit = 7; bit >= 0; bit--) {
            *pixels++ = shades[line->bits[i] >> bit & 1];
        }
    }
}

static void draw_mode_10(const gf_gtia_line *line, uint8_t *pixels) {
    static const uint8_t nibble_register[16] = {0,  1,  2,  3,  PF0, PF1, PF2, PF3,
                                                BK, BK, BK, BK, PF0, PF1, PF2, PF3};
    const uint8_t *colours = line->registers.colours;
    memset(pixels, colours[PM0], GF_ATARI_RASTER_WIDTH);
    pixels += gf_antic_left(line->count) + 8 * first_shown(line) + COLOUR_CLOCK;
    for (uint8_t i = first_shown(line); i < line->count; i++, pixels += 8) {
        memset(pixels, colours[nibble_register[line->bits[i] >> 4]], 4);
        memset(pixels + 4, colours[nibble_register[line->bits[i] & 0x0F]], 4);
    }
}

void gf_gtia_draw(const gf_gtia_line *line, uint8_t pixels[GF_ATARI_RASTER_WIDTH]) {
    if ((line->registers.prior & GF_GTIA_MODE_BITS) == GF_ATARI_MODE_10) {
        draw_mode_10(line, pixels);
    } else {
        draw_high_resolution(line, pixels);
    }
}

static uint32_t channel(int thousandths) {
    return (uint32_t)GF_MIN(GF_MAX(thousandths, 0) / 1000, 255);
}

/* Not measured: the hues are 25 degrees apart in YUV, starting from gold at 160. */
void gf_gtia_palette(const gf_region *region, gf_palette *palette) {
    static const int chroma[16][2] = {
        {0, 0},    {-49, 18}, {-37, 37}, {-18, 49}, {5, 52},    {26, 45},   {43, 30},   {51, 9},
        {50, -13}, {40, -33}, {22, -47}, {0, -52},  {-22, -47}, {-40, -33}, {-50, -13}, {-51, 9}};
    (void)region;
    *palette = (gf_palette){.name = "goldframe's Atari colours", .count = 256};
    for (int colour = 0; colour < palette->count; colour++) {
        /* Hues keep off black and white, where clipping would make them alike. */
        const int y = colour < 0x10 ? colour * 17000 : 34000 + (colour & 0x0F) * 13000;
        const int u = chroma[colour >> 4][0];
        const int v = chroma[colour >> 4][1];
        palette->rgb[colour] = channel(y + 1140 * v) << 16 | channel(y - 395 * u - 581 * v) << 8 |
                               channel(y + 2032 * u);
    }
}
