/* Structris, by Martin Haye, as Michael Sternberg ported it to the Atari 800. */
#ifndef STRUCTRIS_GAME_H
#define STRUCTRIS_GAME_H

#include "well.h"

enum { STRUCTRIS_LAST_LEVEL = 999 };

typedef enum structris_phase {
    STRUCTRIS_PLAYING,
    STRUCTRIS_DRAINING,
    STRUCTRIS_DRAINED,
    STRUCTRIS_DEAD,
    STRUCTRIS_QUIT,
} structris_phase;

typedef struct structris_game {
    structris_phase phase;
    int level;
    uint32_t score;
    structris_well well;
    structris_launcher launcher;
    int x, y;                          /* of the player */
    int rows_deleted;                  /* of cells, on this level */
    uint32_t ticks;                    /* on this level */
    int choice;                        /* in the menu after a death */
    uint8_t held;                      /* the buttons of the tick before */
    uint32_t due_frame, stolen_cycles; /* for the clock and the named state, not the rules */
} structris_game;

void structris_start_level(gf_system *system, structris_game *game, int level);
void structris_tick(gf_system *system, structris_game *game);
/* Rows of blocks cleared on this level. */
int structris_rows(const structris_game *game);

extern const gf_model structris_model;

#endif
