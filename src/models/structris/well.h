/* The well. As in the original, the screen is the only record of what it holds. */
#ifndef STRUCTRIS_WELL_H
#define STRUCTRIS_WELL_H

#include "display.h"
#include "launcher.h"

enum {
    STRUCTRIS_EMPTY = 0x00,
    STRUCTRIS_FLOOR = 0x22,
    STRUCTRIS_PLAYER = 0x66,
    STRUCTRIS_WALL = 0x88
};

typedef struct structris_well {
    int wall;    /* x of the left one */
    int columns; /* each two cells wide */
    int bottom;  /* the last row inside */
    int goal;    /* in rows of blocks */
    int height_limit;
} structris_well;

structris_well structris_well_of(int level);
int structris_column_at(const structris_well *well, int x);
/* Clears the grid first. */
void structris_well_draw(gf_system *system, const structris_well *well);
void structris_well_feed(gf_system *system, const structris_well *well, structris_slice slice);
bool structris_bottom_is_full(gf_system *system, const structris_well *well);
/* Lets each column fall into its lowest gap, or else all of them through the bottom row. Returns
 * whether anything moved down. */
bool structris_well_scroll(gf_system *system, const structris_well *well, bool delete_bottom);

#endif
