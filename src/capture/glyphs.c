#include "capture/glyphs.h"

#include "c64/vic.h"
#include "capture/capture.h"
#include "compare/compare.h"

#include <string.h>

enum { USUAL_YSCROLL = 3, FEWEST_SHAPES = 3, FIRST_REVERSED = 128 };

gf_cell_pixels gf_cell_at(const gf_screenshot *shot, int x, int line) {
    const gf_picture *picture = &shot->picture;
    const int left = x - shot->view.left;
    const int top = line - shot->view.top;
    if (left < 0 || top < 0 || left + GF_GLYPH_SIDE > picture->width ||
        top + GF_GLYPH_SIDE > picture->height) {
        return (gf_cell_pixels){0};
    }
    const uint8_t *corner = picture->pixels + top * picture->width + left;
    gf_cell_pixels cell = {1, {corner[0], corner[0]}, 0};
    for (int i = 0; i < GF_GLYPH_SIDE * GF_GLYPH_SIDE; i++) {
        const uint8_t pixel = corner[i / GF_GLYPH_SIDE * picture->width + i % GF_GLYPH_SIDE];
        if (pixel != cell.colour[0] && cell.colours == 1) {
            cell.colour[cell.colours++] = pixel;
        }
        if (pixel > GF_LIGHT_GREY || (pixel != cell.colour[0] && pixel != cell.colour[1])) {
            return (gf_cell_pixels){0};
        }
        cell.second = cell.second << 1 | (pixel != cell.colour[0]);
    }
    return cell;
}

bool gf_cell_shape(const gf_cell_pixels *cell, uint8_t paper, uint64_t *shape, uint8_t *ink) {
    const bool paper_first = cell->colour[0] == paper;
    *ink = cell->colour[paper_first];
    *shape = paper_first ? cell->second : ~cell->second;
    return cell->colours == 1 || (cell->colours == 2 && (paper_first || cell->colour[1] == paper));
}

uint64_t gf_glyph(const uint8_t *set, int code) {
    /* Spelt out, so that it compiles to one load. */
    const uint8_t *rows = set + code * GF_GLYPH_SIDE;
    return (uint64_t)rows[0] << 56 | (uint64_t)rows[1] << 48 | (uint64_t)rows[2] << 40 |
           (uint64_t)rows[3] << 32 | (uint64_t)rows[4] << 24 | (uint64_t)rows[5] << 16 |
           (uint64_t)rows[6] << 8 | rows[7];
}

int gf_glyph_code(const uint8_t *set, uint64_t shape) {
    uint8_t rows[GF_GLYPH_SIDE];
    for (int row = GF_GLYPH_SIDE - 1; row >= 0; row--, shape >>= 8) {
        rows[row] = (uint8_t)shape;
    }
    for (int code = 0; code < 256; code++) {
        if (memcmp(set + code * GF_GLYPH_SIDE, rows, sizeof rows) == 0) {
            return code;
        }
    }
    return -1;
}

size_t gf_set_offset(const gf_screen *screen) {
    const gf_register *memory = gf_screen_register(screen, "d018");
    return memory != NULL && (memory->value & 0x0E) == 6 ? GF_SET_SIZE : 0;
}

uint8_t gf_paper(const gf_screen *screen) {
    const gf_register *background = gf_screen_register(screen, "d021");
    return background != NULL ? background->value : 0;
}

void gf_read_cell(gf_golden *golden, int cell, const gf_cell_pixels *pixels, const uint8_t *set,
                  uint8_t paper) {
    uint64_t shape;
    uint8_t ink;
    const int code = gf_cell_shape(pixels, paper, &shape, &ink) ? gf_glyph_code(set, shape) : -1;
    const bool inked = code >= 0 && ink != paper;
    golden->screen.codes[cell] = code >= 0 ? (uint8_t)code : 0;
    golden->screen.colours[cell] = inked ? ink : 0;
    golden->unknown[cell] =
        (uint8_t)((code < 0 ? GF_UNKNOWN_CODE : 0) | (inked ? 0 : GF_UNKNOWN_COLOUR));
}

static void cut_cells(const gf_screenshot *shot, int xscroll, int yscroll,
                      gf_cell_pixels cells[GF_C64_CELLS]) {
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        cells[cell] =
            gf_cell_at(shot, VIC_TEXT_X + xscroll + cell % GF_C64_COLUMNS * GF_GLYPH_SIDE,
                       VIC_FIRST_BAD_LINE + yscroll + cell / GF_C64_COLUMNS * GF_GLYPH_SIDE);
    }
}

/* The different shapes of the two-coloured cells. */
static int list_shapes(const gf_cell_pixels cells[GF_C64_CELLS], uint64_t shapes[GF_C64_CELLS]) {
    int count = 0;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        bool is_new = cells[cell].colours == 2;
        for (int i = 0; is_new && i < count; i++) {
            is_new = shapes[i] != cells[cell].second;
        }
        if (is_new) {
            shapes[count++] = cells[cell].second;
        }
    }
    return count;
}

static int count_known(const uint8_t *set, const uint64_t *shapes, int count) {
    int known = 0;
    for (int i = 0; i < count; i++) {
        known += gf_glyph_code(set, shapes[i]) >= 0 || gf_glyph_code(set, ~shapes[i]) >= 0;
    }
    return known;
}

bool gf_fonts_rank(gf_fonts *fonts, const gf_screenshot *shot) {
    gf_cell_pixels cells[GF_C64_CELLS];
    uint64_t shapes[GF_C64_CELLS];
    int scores[GF_MAX_FONTS] = {0};
    cut_cells(shot, 0, USUAL_YSCROLL, cells);
    const int count = list_shapes(cells, shapes);
    for (int i = 0; i < fonts->count; i++) {
        const gf_font font = fonts->font[i];
        const int upper = count_known(font.glyphs, shapes, count);
        const int lower = count_known(font.glyphs + GF_SET_SIZE, shapes, count);
        const int score = GF_MAX(upper, lower);
        int place = i;
        for (; place > 0 && scores[place - 1] < score; place--) {
            fonts->font[place] = fonts->font[place - 1];
            scores[place] = scores[place - 1];
        }
        fonts->font[place] = font;
        scores[place] = score;
    }
    const bool recognised = count >= FEWEST_SHAPES && 4 * scores[0] >= 3 * count;
    while (recognised && scores[fonts->count - 1] < scores[0]) {
        fonts->count--;
    }
    return recognised;
}

/* The colour that most characters stand on. A character is as well its reverse on the other colour,
 * so of those it is the one that reverses fewest, and only then the one that fills most cells. */
static uint8_t find_paper(const gf_cell_pixels cells[GF_C64_CELLS], const uint8_t *set) {
    enum { FILLS = 1, IS_UPRIGHT = GF_C64_CELLS + 1, STANDS = IS_UPRIGHT * IS_UPRIGHT };
    long votes[GF_LIGHT_GREY + 1] = {0};
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        const gf_cell_pixels *pixels = &cells[cell];
        for (int i = 0; i < pixels->colours; i++) {
            const int code = gf_glyph_code(set, i == 0 ? pixels->second : ~pixels->second);
            const bool upright = code >= 0 && code < FIRST_REVERSED;
            votes[pixels->colour[i]] +=
                pixels->colours == 2 ? STANDS + upright * IS_UPRIGHT : FILLS;
        }
    }
    size_t paper = 0;
    for (size_t colour = 1; colour < GF_COUNT(votes); colour++) {
        paper = votes[colour] > votes[paper] ? colour : paper;
    }
    return (uint8_t)paper;
}

/* Reads the cells if a set knows more of their shapes than `best`, and at least half. */
static bool try_sets(gf_golden *golden, const gf_cell_pixels cells[GF_C64_CELLS],
                     const gf_fonts *fonts, int paper, gf_transcript *how, int *best) {
    uint64_t shapes[GF_C64_CELLS];
    const int count = list_shapes(cells, shapes);
    const int before = *best;
    for (int i = 0; i < 2 * fonts->count; i++) {
        const uint8_t *set = fonts->font[i / 2].glyphs + i % 2 * GF_SET_SIZE;
        const int known = count_known(set, shapes, count);
        if (known > *best && 2 * known >= count) {
            how->font = &fonts->font[i / 2];
            how->paper = paper != GF_ANY_PAPER ? paper : find_paper(cells, set);
            for (int cell = 0; cell < GF_C64_CELLS; cell++) {
                gf_read_cell(golden, cell, &cells[cell], set, (uint8_t)how->paper);
            }
            *best = known == count ? GF_C64_CELLS : known;
        }
    }
    return *best > before;
}

bool gf_transcribe(gf_golden *golden, const gf_screenshot *shot, const gf_fonts *fonts, int paper,
                   gf_transcript *how) {
    gf_cell_pixels cells[GF_C64_CELLS];
    int best = -1;
    for (int i = 0; i < GF_GLYPH_SIDE * GF_GLYPH_SIDE && best < GF_C64_CELLS; i++) {
        const int xscroll = i % GF_GLYPH_SIDE;
        const int yscroll = (USUAL_YSCROLL + i / GF_GLYPH_SIDE) % GF_GLYPH_SIDE;
        cut_cells(shot, xscroll, yscroll, cells);
        if (try_sets(golden, cells, fonts, paper, how, &best)) {
            how->scroll = (gf_point){xscroll, yscroll - USUAL_YSCROLL};
        }
    }
    golden->machine = &gf_c64;
    gf_text_screen_at(&golden->screen, 0);
    golden->screen.has_colours = true;
    int unknown = 0;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        unknown += golden->unknown[cell] & GF_UNKNOWN_CODE;
    }
    return best >= 0 && 2 * unknown <= GF_C64_CELLS;
}
