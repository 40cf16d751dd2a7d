#include "capture/blank.h"

#include "base/limits.h"

/* Smaller than the display of any machine, and larger than any sprite or piece. */
enum { LEAST_SCREEN_WIDTH = 256, LEAST_SCREEN_HEIGHT = 192 };

static bool is_blank_picture(const gf_picture *picture) {
    const uint8_t border = picture->pixels[0];
    uint8_t paper = border;
    int left = picture->width;
    int right = 0;
    int top = picture->height;
    int bottom = 0;
    long area = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const uint8_t colour = picture->pixels[y * picture->width + x];
            if (colour == border) {
                continue;
            }
            if (area++ > 0 && colour != paper) {
                return false;
            }
            paper = colour;
            left = GF_MIN(left, x);
            right = GF_MAX(right, x + 1);
            top = GF_MIN(top, y);
            bottom = y + 1;
        }
    }
    return area == 0 ||
           (right - left >= LEAST_SCREEN_WIDTH && bottom - top >= LEAST_SCREEN_HEIGHT &&
            area == (long)(right - left) * (bottom - top));
}

static bool is_blank_screen(const gf_screen *screen) {
    bool alike = true;
    for (int cell = 1; alike && cell < screen->rows * screen->columns; cell++) {
        alike = screen->codes[cell] == screen->codes[0] &&
                (!screen->has_colours || screen->colours[cell] == screen->colours[0]);
    }
    return alike;
}

bool gf_capture_is_blank(const gf_capture *capture) {
    if (capture->has_memory && !is_blank_screen(&capture->memory.screen)) {
        return false;
    }
    /* Without a picture, registers may still tell of sprites. */
    return capture->has_picture ? is_blank_picture(&capture->shot.picture)
                                : capture->memory.screen.register_count == 0;
}
