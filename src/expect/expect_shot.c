#include "expect/expect_shot.h"

#include "base/limits.h"
#include "machine/machine.h"

#include <goldframe/c64.h>

#include <ctype.h>
#include <string.h>

enum { SPACE = 0x20, REVERSED = 0x80 };

void gf_shot_fill(gf_shot *shot, gf_expect_region region, const gf_picture *picture,
                  const gf_view *view) {
    gf_error unused;
    const gf_view *normal =
        gf_region_find(&gf_c64, gf_expect_geometries[region].region, &unused)->views;
    const int left = view->left - normal->left;
    const int top = view->top - normal->top;
    gf_area *held = &shot->held;
    held->x = GF_MAX(left, 0);
    held->y = GF_MAX(top, 0);
    held->width = GF_MIN(left + view->width, normal->width) - held->x;
    held->height = GF_MIN(top + view->height, normal->height) - held->y;
    for (int y = held->y; y < held->y + held->height; y++) {
        memcpy(&shot->pixels[y][held->x],
               picture->pixels + (y - top) * picture->width + held->x - left, (size_t)held->width);
    }
}

gf_cell gf_shot_cell(const gf_shot *shot, int x, int y) {
    gf_cell cell = {0};
    uint8_t counts[256] = {0};
    for (int i = 0; i < GF_CELL_SIDE * GF_CELL_SIDE; i++) {
        const uint8_t colour = shot->pixels[y + i / GF_CELL_SIDE][x + i % GF_CELL_SIDE];
        if (++counts[colour] > counts[cell.paper]) {
            cell.paper = colour;
        }
    }
    for (int row = 0; row < GF_CELL_SIDE; row++) {
        for (int column = 0; column < GF_CELL_SIDE; column++) {
            const bool inked = shot->pixels[y + row][x + column] != cell.paper;
            cell.ink[row] = (uint8_t)(cell.ink[row] << 1 | inked);
        }
    }
    cell.blank = counts[cell.paper] == GF_CELL_SIDE * GF_CELL_SIDE;
    return cell;
}

static bool shows(const gf_cell *cell, const uint8_t *charset, int code, uint8_t inversion) {
    for (int row = 0; row < GF_CELL_SIDE; row++) {
        if ((cell->ink[row] ^ inversion) != charset[code * GF_CELL_SIDE + row]) {
            return false;
        }
    }
    return true;
}

int gf_cell_code(const gf_cell *cell, const uint8_t charset[GF_CHARSET_SIZE]) {
    /* A game's own set leaves many glyphs empty, and may have no reversed half. */
    if (shows(cell, charset, SPACE, 0)) {
        return SPACE;
    }
    for (int i = 0; i < 2 * GF_CHARSET_GLYPHS; i++) {
        if (shows(cell, charset, i % GF_CHARSET_GLYPHS, i < GF_CHARSET_GLYPHS ? 0 : 0xFF)) {
            return i % REVERSED;
        }
    }
    return GF_NO_GLYPH;
}

char gf_code_character(int code) {
    if (code >= 0 && code <= 'Z' - '@') {
        return (char)('@' + code);
    }
    return (char)(code >= ' ' && code <= '?' ? code : '?');
}

int gf_shot_characters(const gf_shot *shot, const uint8_t charset[GF_CHARSET_SIZE]) {
    bool seen[REVERSED] = {false};
    int count = 0;
    const gf_area held = shot->held;
    for (int y = held.y; y + GF_CELL_SIDE <= held.y + held.height; y++) {
        for (int x = held.x; x + GF_CELL_SIDE <= held.x + held.width; x += GF_CELL_SIDE) {
            const gf_cell cell = gf_shot_cell(shot, x, y);
            const int code = gf_cell_code(&cell, charset);
            if (code != GF_NO_GLYPH && isalnum(gf_code_character(code)) && !seen[code]) {
                seen[code] = true;
                count++;
            }
        }
    }
    return count;
}
