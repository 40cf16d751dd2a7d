/* A grid of tiles, and pieces that move over it without being part of it. Builds for both targets.
 */
#ifndef GOLDFRAME_PLAYFIELD_H
#define GOLDFRAME_PLAYFIELD_H

#include <goldframe/target.h>

enum { GF_EMPTY_TILE = 0 };

/* Up to a whole screen: width * height is at most GF_C64_CELLS. Set up by gf_playfield_init. */
typedef struct gf_playfield {
    uint8_t width, height;
    uint8_t tiles[GF_C64_CELLS];    /* row by row */
    uint16_t row_starts[UINT8_MAX]; /* y * width, because the C64 multiplies slowly */
} gf_playfield;

typedef struct gf_offset {
    int8_t x, y;
} gf_offset;

typedef struct gf_piece {
    const gf_offset *cells; /* constant data, in the order tested and drawn */
    uint8_t count;
    uint8_t tile;
    int8_t x, y;
} gf_piece;

typedef enum gf_fit { GF_FITS, GF_OUTSIDE, GF_BLOCKED } gf_fit;

/* Empties the field. False, leaving it 0 by 0, if it would be too large. */
bool gf_playfield_init(gf_playfield *field, uint8_t width, uint8_t height);
/* These take a place inside the field. */
uint8_t gf_playfield_get(const gf_playfield *field, uint8_t x, uint8_t y);
void gf_playfield_set(gf_playfield *field, uint8_t x, uint8_t y, uint8_t tile);

/* Tests the piece's cells in order. `passed` receives how many fitted before one failed, which is
 * what the test's time depends on. */
gf_fit gf_playfield_fit(const gf_playfield *field, const gf_piece *piece, uint8_t *passed);
/* How many rows a piece that fits can fall. Its time depends on `probes`, the tiles it read. */
uint8_t gf_playfield_drop(const gf_playfield *field, const gf_piece *piece, uint16_t *probes);
/* Makes the piece's cells part of the field. Cells outside it are dropped. */
void gf_playfield_lock(gf_playfield *field, const gf_piece *piece);

/* These take rows inside the field. */
/* How many tiles from the left are not empty: the width, if the row is full. */
uint8_t gf_playfield_filled(const gf_playfield *field, uint8_t y);
void gf_playfield_fill_row(gf_playfield *field, uint8_t y, uint8_t tile);
void gf_playfield_copy_row(gf_playfield *field, uint8_t to, uint8_t from);

#endif
