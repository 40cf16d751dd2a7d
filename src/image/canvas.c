#include "image/canvas.h"

#include "base/limits.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static uint32_t darkened(uint32_t rgb, unsigned percent) {
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        result |= (rgb >> shift & 0xFF) * percent / 100 << shift;
    }
    return result;
}

uint32_t gf_chart_hue(unsigned number) {
    /* No plain red or grey: those mean lost and stalled. */
    static const uint32_t hues[GF_CHART_HUES] = {0xC9B8FF, 0x4FA8FF, 0x5FD97A, 0xFFD84A,
                                                 0xFF9A3C, 0xE67BFF, 0x3FE0D0, 0xFF9FC0,
                                                 0xB8E04A, 0x8C8CFF, 0xE0B890, 0xA8F0FF};
    return hues[number % GF_CHART_HUES];
}

void gf_chart_palette(const gf_setup *setup, gf_palette *palette) {
    *palette = (gf_palette){
        .name = "chart",
        .count = GF_INK_COSTS,
        .rgb = {[GF_INK_PAPER] = 0x14161C,
                [GF_INK_PANEL] = 0x232733,
                [GF_INK_RULE] = 0x3C4254,
                [GF_INK_FAINT] = 0x9098AC,
                [GF_INK_TEXT] = 0xFFFFFF,
                [GF_INK_GOOD] = 0x7CE8A0,
                [GF_INK_WARNING] = 0xFFC040,
                [GF_INK_BAD] = 0xFF3848,
                [GF_INK_STALL] = 0x626878,
                [GF_INK_UNNAMED] = 0xB0B0B0},
    };
    const unsigned count = GF_MIN(setup->config.cost_count, (unsigned)GF_COST_INKS);
    /* Both are kept under a step's first cost. */
    unsigned number[GF_COST_INKS] = {0};
    unsigned parts[GF_COST_INKS] = {0};
    for (unsigned cost = 0, steps = 0; cost < count; cost++) {
        const unsigned first = setup->steps[cost].first;
        if (first == cost) {
            number[first] = steps++;
        }
        const unsigned lap = number[first] / GF_CHART_HUES;
        palette->rgb[palette->count++] =
            darkened(gf_chart_hue(number[first]), 100 - (parts[first]++ * 13 + lap * 29) % 44);
    }
}

uint8_t gf_activity_ink(int activity) {
    if (activity >= 0) {
        return (uint8_t)(GF_INK_COSTS + activity % GF_COST_INKS);
    }
    return activity == GF_ACTIVITY_STALL ? GF_INK_STALL : GF_INK_UNNAMED;
}

static const uint8_t *glyph_of(char character) {
    enum { LOWER_SET = 2048, LOW_LINE = 0x64, UPRIGHT_LINE = 0x5D };
    /* C source has these, and a C64 does not. */
    static const char extras[] = "{}^~\\";
    static const uint8_t extra_glyphs[][8] = {{0x0E, 0x18, 0x18, 0x70, 0x18, 0x18, 0x0E},
                                              {0x70, 0x18, 0x18, 0x0E, 0x18, 0x18, 0x70},
                                              {0x18, 0x3C, 0x66},
                                              {0x00, 0x00, 0x32, 0x7E, 0x4C},
                                              {0x40, 0x60, 0x30, 0x18, 0x0C, 0x06, 0x02}};
    const char *extra = strchr(extras, character);
    if (extra != NULL) {
        return extra_glyphs[extra - extras];
    }
    unsigned code = '?';
    if (character >= 'a' && character <= 'z') {
        code = (unsigned)(character - 'a' + 1);
    } else if (character == '@' || character == '[' || character == ']') {
        code = (unsigned)(character - '@');
    } else if (character >= ' ' && character <= 'Z') {
        code = (unsigned)character;
    } else if (character == '_' || character == '|') {
        code = character == '_' ? LOW_LINE : UPRIGHT_LINE;
    }
    return gf_builtin_font + LOWER_SET + 8 * code;
}

#if defined(__GNUC__)
__attribute__((format(GF_FORMAT_STYLE, 6, 0)))
#endif
static int
draw_text(gf_picture *picture, int x, int y, int stretch, uint8_t ink, const char *format,
          va_list arguments) {
    char text[256];
    vsnprintf(text, sizeof text, format, arguments);
    for (const char *character = text; *character != '\0'; character++, x += 8) {
        const uint8_t *glyph = glyph_of(*character);
        for (int pixel = 0; pixel < 64; pixel++) {
            if (glyph[pixel / 8] << pixel % 8 & 0x80) {
                gf_picture_fill(picture, x + pixel % 8, y + pixel / 8 * stretch, 1, stretch, ink);
            }
        }
    }
    return x;
}

int gf_canvas_text(gf_picture *picture, int x, int y, uint8_t ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    x = draw_text(picture, x, y, 1, ink, format, arguments);
    va_end(arguments);
    return x;
}

int gf_canvas_tall_text(gf_picture *picture, int x, int y, uint8_t ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    x = draw_text(picture, x, y, 2, ink, format, arguments);
    va_end(arguments);
    return x;
}
