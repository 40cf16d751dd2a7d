/* The rules of BINTRIS, a game by Janne Hellsten from a concept by Juha Lainema. No machine here.
 */
#ifndef BINTRIS_RULES_H
#define BINTRIS_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum { BINTRIS_ROWS = 16, BINTRIS_FIRST_WIDTH = 3, BINTRIS_LAST_WIDTH = 8, BINTRIS_TARGETS = 3 };
enum { BINTRIS_GROUP = 8, BINTRIS_TOP_SCORE = 255 };
enum { BINTRIS_DESCENT_FRAMES = 16, BINTRIS_REPEAT_FRAMES = 8, BINTRIS_COLLAPSE_FRAMES = 30 };

typedef enum bintris_status {
    BINTRIS_FALLING,
    BINTRIS_COLLAPSING,
    BINTRIS_LOST,
    BINTRIS_COMPLETED,
} bintris_status;

typedef struct bintris_game {
    /* A byte for each row, from the top. Bit 0 is the rightmost column. */
    uint8_t occupied[BINTRIS_ROWS], values[BINTRIS_ROWS];
    uint8_t width, score, rows_in_level;
    uint8_t targets[BINTRIS_TARGETS];
    bintris_status status;
    uint8_t bit, row, column;  /* of the falling bit; columns count from the left */
    uint8_t group, group_left; /* the bits to come, lowest first */
    uint8_t matched_row, matched_target, collapse_left;
    uint8_t held, held_frames; /* the joystick, for repeats */
    uint32_t random;
} bintris_game;

/* What a frame did: what to draw and sound, and the counts that its time depends on. */
typedef struct bintris_work {
    uint8_t cells_tested, rows_scanned, rows_moved, random_numbers;
    bool locked, matched, scored, widened;
} bintris_work;

/* Starts on an empty board, at the width that `score` has earned. */
bintris_work bintris_start(bintris_game *game, uint32_t seed, uint8_t score);
/* One frame. `buttons` are gf_button bits. */
bintris_work bintris_advance(bintris_game *game, uint8_t frame_counter, uint8_t buttons);

/* A column's bit in a row's byte. */
uint8_t bintris_column_mask(const bintris_game *game, unsigned column);

#endif
