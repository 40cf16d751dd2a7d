/* The launcher: aims a piece at the player and feeds it into the top of the well, a step a tick. */
#ifndef STRUCTRIS_LAUNCHER_H
#define STRUCTRIS_LAUNCHER_H

#include <stdbool.h>
#include <stdint.h>

enum { STRUCTRIS_MAX_COLUMNS = 14, STRUCTRIS_BLOCK_ROWS = 3, STRUCTRIS_PIECE_COLUMNS = 3 };

typedef enum structris_step {
    STRUCTRIS_AIM,
    STRUCTRIS_SURVEY,
    STRUCTRIS_PICK,
    STRUCTRIS_ADD,
    STRUCTRIS_EMIT,
} structris_step;

typedef struct structris_piece {
    uint8_t colour;
    uint8_t blocks[STRUCTRIS_PIECE_COLUMNS]; /* left, centre, right */
} structris_piece;

typedef struct structris_launcher {
    uint32_t random;
    int columns, height_limit;
    /* In blocks, launched pieces included. Columns count from 1. */
    int heights[STRUCTRIS_MAX_COLUMNS + 2];
    structris_step step;
    int column;                        /* that it holds, or 0 */
    bool gave_up;                      /* since its last piece */
    int rise[STRUCTRIS_PIECE_COLUMNS]; /* of each column above the centre, 0 to 3 */
    structris_piece piece;
    int emitted; /* ticks */
    uint32_t pieces;
} structris_launcher;

/* The colours that enter row 0 in the columns around `column`; 0 for none. */
typedef struct structris_slice {
    int column;
    uint8_t colours[STRUCTRIS_PIECE_COLUMNS];
} structris_slice;

/* Keeps the random generator and the count of pieces. */
void structris_launcher_reset(structris_launcher *launcher, int columns, int height_limit);
structris_slice structris_launcher_step(structris_launcher *launcher, int player_column);
void structris_launcher_lower(structris_launcher *launcher);

#endif
