/* Reading a C64's characters off a screenshot. A shape is 8 rows of 8 bits, top left first. */
#ifndef GF_CAPTURE_GLYPHS_H
#define GF_CAPTURE_GLYPHS_H

#include "capture/fonts.h"
#include "capture/screenshot.h"
#include "compare/golden.h"

enum { GF_GLYPH_SIDE = 8, GF_SET_SIZE = GF_CHARGEN_SIZE / 2 };

/* The 64 pixels of a cell. */
typedef struct gf_cell_pixels {
    int colours; /* 1 or 2; 0 if it has more, or is not all in the picture */
    uint8_t colour[2];
    uint64_t second; /* the shape of the second colour */
} gf_cell_pixels;

/* `x` and `line` are on the raster. */
gf_cell_pixels gf_cell_at(const gf_screenshot *shot, int x, int line);
/* False unless the cell has at most one colour besides the paper's. A blank's ink is the paper. */
bool gf_cell_shape(const gf_cell_pixels *cell, uint8_t paper, uint64_t *shape, uint8_t *ink);

uint64_t gf_glyph(const uint8_t *set, int code);
/* The lowest code with that shape, or -1. */
int gf_glyph_code(const uint8_t *set, uint64_t shape);
/* Where in a ROM the set starts that this screen's registers select. */
size_t gf_set_offset(const gf_screen *screen);
uint8_t gf_paper(const gf_screen *screen);

/* Fills one cell of a golden with what its pixels tell. */
void gf_read_cell(gf_golden *golden, int cell, const gf_cell_pixels *pixels, const uint8_t *set,
                  uint8_t paper);

/* Puts the fonts that have most of the screenshot's shapes first. If the first has nearly all, the
 * others are dropped and the result is true. It looks only at an unscrolled screen. */
bool gf_fonts_rank(gf_fonts *fonts, const gf_screenshot *shot);

enum { GF_ANY_PAPER = -1 };

/* How a screenshot was read as text. */
typedef struct gf_transcript {
    const gf_font *font;
    int paper;
    gf_point scroll; /* of the cells, from where they usually are */
} gf_transcript;

/* The text of a screenshot at any fine scroll, on that paper. False if no font reads it. */
bool gf_transcribe(gf_golden *golden, const gf_screenshot *shot, const gf_fonts *fonts, int paper,
                   gf_transcript *how);

#endif
