#include "estimates/pixel_spread.h"

#include "base/limits.h"
#include "c64/vic.h"

#include <string.h>

enum { SIDE = 8, COLOURS = 16 };

typedef struct corner {
    int x, line;
} corner;

static corner corner_of(const gf_still *still, int cell) {
    const gf_screen_row *row = &still->screen.row[cell / GF_C64_COLUMNS];
    return (corner){row->left + cell % GF_C64_COLUMNS * SIDE, row->line};
}

static uint16_t bit_of(uint8_t colour) {
    return (uint16_t)(1U << colour % COLOURS);
}

void gf_pixel_spread_clear(gf_pixel_spread *spread) {
    if (!spread->any) {
        return;
    }
    for (int line = 0; line < GF_RASTER_MAX_LINES; line++) {
        if (spread->on_line[line]) {
            memset(spread->colours[line], 0, sizeof spread->colours[line]);
        }
    }
    memset(spread->on_line, 0, sizeof spread->on_line);
    memset(spread->in_cell, 0, sizeof spread->in_cell);
    memset(spread->has_third_look, 0, sizeof spread->has_third_look);
    spread->any = false;
    spread->count = spread->cells = 0;
}

/* A hash of the cell's pixels. */
static uint64_t look_of(const gf_raster *raster, corner at) {
    uint64_t look = 0;
    for (int line = at.line; line < at.line + SIDE; line++) {
        for (int x = at.x; x < at.x + SIDE; x++) {
            look = (look ^ raster->pixels[line][x]) * 0x100000001B3 + 1;
        }
    }
    return look;
}

static bool cell_differs(const gf_raster *one, const gf_raster *other, corner at) {
    bool differs = false;
    for (int line = at.line; line < at.line + SIDE; line++) {
        differs |= memcmp(&one->pixels[line][at.x], &other->pixels[line][at.x], SIDE) != 0;
    }
    return differs;
}

static void add_looks(gf_pixel_spread *spread, const gf_still *usual, const gf_raster *other,
                      int row) {
    for (int cell = row * GF_C64_COLUMNS; cell < (row + 1) * GF_C64_COLUMNS; cell++) {
        const corner at = corner_of(usual, cell);
        if (spread->has_third_look[cell] || !cell_differs(&usual->raster, other, at)) {
            continue;
        }
        const uint64_t look = look_of(other, at);
        spread->has_third_look[cell] = spread->in_cell[cell] && look != spread->second_look[cell];
        spread->second_look[cell] = look;
        spread->cells += !spread->in_cell[cell];
        spread->in_cell[cell] = true;
    }
}

static void allow(gf_pixel_spread *spread, const gf_region *region, corner at, uint16_t colours) {
    const gf_view *view = spread->view != NULL ? spread->view : region->views;
    const int lines = (int)region->lines;
    uint16_t *allowed = &spread->colours[at.line][at.x];
    spread->count += *allowed == 0 && (at.line + lines - view->top) % lines < view->height &&
                     at.x >= view->left && at.x < view->left + view->width;
    *allowed |= colours;
    spread->any = spread->on_line[at.line] = true;
}

/* A change of a colour register draws one, wherever it comes. That one moves shows in the border,
 * or by the dot itself. */
static bool may_have_grey_dot(const gf_still *usual, int line, const uint8_t *seen) {
    const gf_vic_chip *chip = usual->setup->config.region->details;
    const uint8_t *own = usual->raster.pixels[line];
    const int left = corner_of(usual, 0).x;
    bool moves = false;
    for (int x = 0; chip->is_hmos && x < GF_RASTER_MAX_WIDTH; x++) {
        const bool in_border = x < left - SIDE || x >= left + GF_C64_COLUMNS * SIDE + SIDE;
        moves |=
            own[x] != seen[x] && (in_border || own[x] == GF_LIGHT_GREY || seen[x] == GF_LIGHT_GREY);
    }
    return moves;
}

void gf_pixel_spread_add(gf_pixel_spread *spread, const gf_still *usual, const gf_raster *other) {
    const gf_region *region = usual->setup->config.region;
    for (int line = 0; line < (int)region->lines; line++) {
        const uint8_t *own = usual->raster.pixels[line];
        const uint8_t *seen = other->pixels[line];
        if (memcmp(own, seen, GF_RASTER_MAX_WIDTH) == 0) {
            continue;
        }
        const uint16_t dot = may_have_grey_dot(usual, line, seen) ? bit_of(GF_LIGHT_GREY) : 0;
        for (int x = 0; x < GF_RASTER_MAX_WIDTH; x++) {
            if (own[x] != seen[x]) {
                allow(spread, region, (corner){x, line}, bit_of(own[x]) | bit_of(seen[x]) | dot);
            }
        }
    }
    for (int row = 0; row < GF_C64_ROWS; row++) {
        if (memchr(spread->on_line + usual->screen.row[row].line, true, SIDE) != NULL) {
            add_looks(spread, usual, other, row);
        }
    }
}

/* Any pixel of the cell may have any colour that was seen in it. */
static void free_cell(gf_pixel_spread *spread, const gf_still *usual, corner at) {
    uint16_t seen = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        seen |= spread->colours[at.line + i / SIDE][at.x + i % SIDE] |
                bit_of(usual->raster.pixels[at.line + i / SIDE][at.x + i % SIDE]);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        allow(spread, usual->setup->config.region, (corner){at.x + i % SIDE, at.line + i / SIDE},
              seen);
    }
}

void gf_pixel_spread_finish(gf_pixel_spread *spread, const gf_still *usual) {
    for (int cell = 0; spread->any && cell < GF_C64_CELLS; cell++) {
        if (spread->has_third_look[cell]) {
            free_cell(spread, usual, corner_of(usual, cell));
        }
    }
}

int gf_pixel_spread_telling_cells(const gf_pixel_spread *spread, const gf_still *usual) {
    int plain[COLOURS] = {0};
    int most = 0;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        const corner at = corner_of(usual, cell);
        const uint8_t colour = usual->raster.pixels[at.line][at.x];
        uint8_t even[SIDE];
        memset(even, colour, SIDE);
        bool is_plain = !spread->in_cell[cell];
        for (int line = at.line; is_plain && line < at.line + SIDE; line++) {
            is_plain = memcmp(&usual->raster.pixels[line][at.x], even, SIDE) == 0;
        }
        plain[colour % COLOURS] += is_plain;
        most = GF_MAX(most, plain[colour % COLOURS]);
    }
    return GF_C64_CELLS - spread->cells - most;
}
