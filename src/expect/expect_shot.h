/* A C64 picture in the coordinates of expect.json, and the characters in its cells. */
#ifndef GF_EXPECT_EXPECT_SHOT_H
#define GF_EXPECT_EXPECT_SHOT_H

#include "expect/expect.h"
#include "machine/picture.h"

enum { GF_SHOT_WIDTH = 384, GF_SHOT_MAX_HEIGHT = 272 };
enum { GF_CHARSET_GLYPHS = 256, GF_CHARSET_SIZE = 2048, GF_NO_GLYPH = -1 };

/* Large: allocate it. A pixel above 15 is a colour that the palette does not have. */
typedef struct gf_shot {
    gf_area held; /* less than the whole picture if it was taken without borders */
    uint8_t pixels[GF_SHOT_MAX_HEIGHT][GF_SHOT_WIDTH];
} gf_shot;

/* Takes a picture of any of the region's views. */
void gf_shot_fill(gf_shot *shot, gf_expect_region region, const gf_picture *picture,
                  const gf_view *view);

/* Eight by eight pixels. */
typedef struct gf_cell {
    uint8_t paper;             /* its most common colour */
    uint8_t ink[GF_CELL_SIDE]; /* a bit for each pixel of any other, as in a character set */
    bool blank;
} gf_cell;

gf_cell gf_shot_cell(const gf_shot *shot, int x, int y);
/* The screen code from 0 to 127 that the cell shows, plain or reversed, or GF_NO_GLYPH. */
int gf_cell_code(const gf_cell *cell, const uint8_t charset[GF_CHARSET_SIZE]);
/* The letter, digit or punctuation mark that the format gives a code; '?' for the rest. */
char gf_code_character(int code);

/* How many different letters and digits of a ROM's first set appear anywhere in the picture. */
int gf_shot_characters(const gf_shot *shot, const uint8_t charset[GF_CHARSET_SIZE]);

#endif
