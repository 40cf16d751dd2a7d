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

static int marked_pixels(const gf_raster *raster, int line, const gf_view *view) {
    int count = 0;
    for (int x = 0; raster->doubts[line].marked && x < view->width; x++) {
        count += gf_raster_is_unknown(raster, line, view->left + x);
    }
    return count;
}

int gf_raster_doubts(const gf_raster *raster, int lines, const gf_view *view,
                     gf_doubt_group groups[GF_MAX_DOUBT_GROUPS]) {
    int count = 0;
    for (int row = 0; row < view->height; row++) {
        const int line = (view->top + row) % lines;
        const gf_doubt *doubt = &raster->doubts[line];
        const int marked = marked_pixels(raster, line, view);
        if (doubt->what == NULL || (doubt->marked && marked == 0)) {
            continue;
        }
        int i = 0;
        while (i < count && strcmp(groups[i].first->what, doubt->what) != 0) {
            i++;
        }
        if (i == count && count < GF_MAX_DOUBT_GROUPS) {
            groups[count++] = (gf_doubt_group){.first = doubt, .first_line = line};
        }
        if (i < count) {
            groups[i].last_line = line;
            groups[i].lines++;
            groups[i].marked_pixels += marked;
        }
    }
    return count;
}

const gf_doubt *gf_raster_doubt(const gf_raster *raster, int lines, const gf_view *view) {
    gf_doubt_group groups[GF_MAX_DOUBT_GROUPS];
    return gf_raster_doubts(raster, lines, view, groups) > 0 ? groups[0].first : NULL;
}

bool gf_raster_has_marks(const gf_raster *raster, int lines, const gf_view *view) {
    bool found = false;
    for (int row = 0; row < view->height && !found; row++) {
        found = marked_pixels(raster, (view->top + row) % lines, view) > 0;
    }
    return found;
}

void gf_doubt_group_print(const gf_doubt_group *group, gf_buffer *text) {
    const gf_doubt *doubt = group->first;
    gf_buffer_printf(text,
                     "warning: %s at line %u, cycle %u of frame %u is not modelled exactly; the "
                     "real machine may differ ",
                     doubt->what, doubt->line, doubt->cycle, doubt->frame);
    if (doubt->lasting) {
        gf_buffer_puts(text, "from there on\n");
        return;
    }
    if (doubt->marked) {
        gf_buffer_printf(text, "in %d pixel%s ", group->marked_pixels,
                         group->marked_pixels == 1 ? "" : "s");
    }
    if (group->lines == 1) {
        gf_buffer_printf(text, "on line %d\n", group->first_line);
    } else {
        gf_buffer_printf(text, "on %d lines from %d to %d\n", group->lines, group->first_line,
                         group->last_line);
    }
}
