/* The three ways of storing tiles into the screen. The art's page must be in. */
#ifndef TILEMAP_BLIT_H
#define TILEMAP_BLIT_H

#include "world.h"

/* `x` is the tile's first pixel, and may be up to 7 beyond either edge. At an odd x, the tile to
 * the left must have been drawn first. */
void tilemap_copy_tile(gf_system *system, uint8_t tile, int x, int row);
void tilemap_push_tile(gf_system *system, uint8_t tile, int x, int row);
/* Equal tiles side by side, all wholly on screen. */
void tilemap_push_run(gf_system *system, uint8_t tile, int x, int row, int count);

#endif
