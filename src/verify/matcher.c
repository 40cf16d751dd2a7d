#include "verify/matcher.h"

#include "base/limits.h"
#include "c64/vic.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 7 }; /* the most that fine scrolling moves a cell */

gf_matcher *gf_matcher_new(const gf_screenshot *shot, const gf_region *region,
                           bool ignore_readouts) {
    gf_matcher *matcher = calloc(1, sizeof *matcher);
    if (matcher != NULL) {
        matcher->shot = shot;
        matcher->view = &shot->view;
        matcher->lines = (int)region->lines;
        matcher->ignore_readouts = ignore_readouts;
        matcher->allow_dots = shot->dotted_colours != 0 && gf_vic_chip_of(region)->is_hmos;
    }
    return matcher;
}

static void forget_digits(gf_readout_zone *zone) {
    for (size_t i = 0; i < GF_COUNT(zone->digits); i++) {
        gf_picture_free(&zone->digits[i]);
    }
}

void gf_matcher_free(gf_matcher *matcher) {
    for (int i = 0; matcher != NULL && i < matcher->zone_count; i++) {
        forget_digits(&matcher->zones[i]);
    }
    free(matcher);
}

static gf_readout_zone find_zone(const gf_matcher *matcher, const gf_readout *readout) {
    const gf_view *view = matcher->view;
    if (gf_readout_cell(readout, &matcher->still.screen) < 0) {
        return (gf_readout_zone){0};
    }
    const gf_screen_row *row = &matcher->still.screen.row[readout->row];
    const int x = row->left + readout->column * row->cell_width - view->left;
    const int y = row->line - view->top;
    const gf_readout_zone zone = {
        .left = GF_MAX(x - MARGIN, 0),
        .top = GF_MAX(y - MARGIN, 0),
        .right = GF_MIN(x + readout->digits * row->cell_width + MARGIN, view->width),
        .bottom = GF_MIN(y + row->height + MARGIN, view->height),
        .first_x = x,
        .cell_width = row->cell_width,
    };
    const bool seen = zone.left < zone.right && zone.top < zone.bottom && zone.cell_width > 0;
    return seen ? zone : (gf_readout_zone){0};
}

void gf_matcher_follow(gf_matcher *matcher, const gf_run *run) {
    const gf_model *model = run->setup->model;
    matcher->run = run;
    gf_still_read(&matcher->still, run);
    matcher->zone_count = gf_readout_count(model);
    for (int i = 0; i < matcher->zone_count; i++) {
        gf_readout_zone *zone = &matcher->zones[i];
        const gf_readout_zone now = find_zone(matcher, &model->readouts[i]);
        if (now.left != zone->left || now.top != zone->top || now.right != zone->right ||
            now.bottom != zone->bottom) {
            forget_digits(zone);
            *zone = now;
        }
        zone->fresh = false;
    }
}

int gf_matcher_line(const gf_matcher *matcher, int y) {
    return (matcher->view->top + y) % matcher->lines;
}

bool gf_could_be_grey_dot(const gf_screenshot *shot, int x, int y, uint8_t expected) {
    enum { PIXELS_A_CYCLE = 8 };
    return (shot->view.left + x) % PIXELS_A_CYCLE == 0 && expected < GF_LIGHT_GREY &&
           shot->dotted_colours >> expected & 1 &&
           shot->picture.pixels[y * shot->view.width + x] == GF_LIGHT_GREY;
}

const uint8_t *gf_matcher_pixels(const gf_matcher *matcher, gf_raster *raster, int y) {
    uint8_t *pixels = raster->pixels[gf_matcher_line(matcher, y)] + matcher->view->left;
    for (int x = 0; matcher->shot->has_look_alikes && x < matcher->view->width; x++) {
        pixels[x] = matcher->shot->drawn_as[pixels[x]];
    }
    for (int x = 0; matcher->allow_dots && x < matcher->view->width; x++) {
        pixels[x] =
            gf_could_be_grey_dot(matcher->shot, x, y, pixels[x]) ? GF_LIGHT_GREY : pixels[x];
    }
    const int line = gf_matcher_line(matcher, y);
    for (int x = 0; raster->doubts[line].marked && x < matcher->view->width; x++) {
        if (gf_raster_is_unknown(raster, line, matcher->view->left + x)) {
            pixels[x] = matcher->shot->picture.pixels[y * matcher->view->width + x];
        }
    }
    return pixels;
}

bool gf_matcher_crosses_zone(const gf_matcher *matcher, int y) {
    bool crosses = false;
    for (int i = 0; i < matcher->zone_count; i++) {
        crosses |= y >= matcher->zones[i].top && y < matcher->zones[i].bottom;
    }
    return crosses;
}

bool gf_matcher_in_zone(const gf_matcher *matcher, int x, int y) {
    bool inside = false;
    for (int i = 0; i < matcher->zone_count; i++) {
        const gf_readout_zone *zone = &matcher->zones[i];
        inside |= x >= zone->left && x < zone->right && y >= zone->top && y < zone->bottom;
    }
    return inside;
}

bool gf_matcher_is_doubtful(const gf_matcher *matcher, const gf_raster *raster, int y) {
    const gf_doubt *doubt = &raster->doubts[gf_matcher_line(matcher, y)];
    return doubt->what != NULL && !doubt->lasting && !doubt->marked;
}

bool gf_matcher_allows(const gf_matcher *matcher, int x, int y) {
    const gf_screenshot *shot = matcher->shot;
    const uint8_t actual = shot->picture.pixels[y * matcher->view->width + x];
    unsigned colours =
        matcher->spread != NULL
            ? matcher->spread->colours[gf_matcher_line(matcher, y)][matcher->view->left + x]
            : 0;
    for (unsigned colour = 0; colours != 0; colour++, colours >>= 1) {
        if (colours & 1 && (shot->has_look_alikes ? shot->drawn_as[colour] : colour) == actual) {
            return true;
        }
    }
    return false;
}

gf_row_state gf_matcher_row(const gf_matcher *matcher, gf_raster *raster, int y) {
    const int width = matcher->view->width;
    if (gf_matcher_is_doubtful(matcher, raster, y)) {
        return GF_ROW_DOUBTFUL;
    }
    const uint8_t *expected = gf_matcher_pixels(matcher, raster, y);
    const uint8_t *actual = matcher->shot->picture.pixels + y * width;
    if (memcmp(expected, actual, (size_t)width) == 0) {
        return GF_ROW_SAME;
    }
    const bool has_readout = gf_matcher_crosses_zone(matcher, y);
    if (!has_readout &&
        (matcher->spread == NULL || !matcher->spread->on_line[gf_matcher_line(matcher, y)])) {
        return GF_ROW_DIFFERS;
    }
    for (int x = 0; x < width; x++) {
        if (expected[x] != actual[x] && !gf_matcher_in_zone(matcher, x, y) &&
            !gf_matcher_allows(matcher, x, y)) {
            return GF_ROW_DIFFERS;
        }
    }
    return has_readout ? GF_ROW_READOUT_DIFFERS : GF_ROW_SAME;
}
