/* A tile map that scrolls sideways by single pixels, redrawn whole for each of them. */
#ifndef TILEMAP_SCROLLER_H
#define TILEMAP_SCROLLER_H

#include "world.h"

enum { TILEMAP_POSITIONS = TILEMAP_COLUMNS * TILEMAP_TILE_SIZE };

typedef enum tilemap_method { TILEMAP_COPY, TILEMAP_STACK, TILEMAP_RUNS } tilemap_method;

typedef struct tilemap_scroller {
    tilemap_method method;
    tilemap_paging paging;
    int rows;
    int position;         /* the map's pixel at the left edge */
    int direction;        /* 1 or -1 */
    uint32_t shown_frame; /* the first to show all that has been drawn */
} tilemap_scroller;

void tilemap_move(tilemap_scroller *scroller, uint8_t buttons);
void tilemap_draw(gf_system *system, tilemap_scroller *scroller);

extern const gf_model tilemap_model;

#endif
