#include "machine/picture.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

bool gf_picture_new(gf_picture *picture, int width, int height) {
    *picture = (gf_picture){width, height, calloc((size_t)width, (size_t)height)};
    return picture->pixels != NULL;
}

void gf_picture_free(gf_picture *picture) {
    free(picture->pixels);
    *picture = (gf_picture){0};
}

void gf_picture_fill(gf_picture *picture, int x, int y, int width, int height, uint8_t colour) {
    const int left = GF_MAX(x, 0);
    const int right = GF_MIN(x + width, picture->width);
    const int bottom = GF_MIN(y + height, picture->height);
    for (int row = GF_MAX(y, 0); row < bottom && left < right; row++) {
        memset(picture->pixels + row * picture->width + left, colour, (size_t)(right - left));
    }
}

void gf_raster_crop(const gf_raster *raster, int lines, const gf_view *view, gf_picture *picture) {
    for (int row = 0; row < view->height; row++) {
        memcpy(picture->pixels + row * view->width,
               raster->pixels[(view->top + row) % lines] + view->left, (size_t)view->width);
    }
}

const gf_doubt *gf_raster_doubt(const gf_raster *raster, int lines, const gf_view *view) {
    for (int row = 0; row < view->height; row++) {
        const gf_doubt *doubt = &raster->doubts[(view->top + row) % lines];
        if (doubt->what != NULL) {
            return doubt;
        }
    }
    return NULL;
}
