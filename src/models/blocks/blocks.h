/* Blocks, a falling-piece game. Every file here but model.c builds for the host and for the C64, so
 * they keep to the C that cc65 knows; `register` makes its access to the state much faster. */
#ifndef BLOCKS_H
#define BLOCKS_H

#include "costs.h"

#include <goldframe/overlay.h>

#define BLOCKS_SEED 1
enum { OPTION_SEED };

enum { WELL_WIDTH = 10, WELL_HEIGHT = 20, WELL_ROW = 2, WELL_COLUMN = 10, CELL_WIDTH = 2 };
enum { KIND_I, KIND_O, KIND_T, KIND_L, KIND_J, KIND_S, KIND_Z, KINDS };
enum { TURNS = 4, PIECE_CELLS = 4, SPAWN_X = 3, DIGITS = 6, LAST_LEVEL = 20 };

/* Time is counted in 300ths of a second, so that both regions run at the same speed. */
enum { PAL_STEP = 6, NTSC_STEP = 5 };

typedef enum blocks_phase {
    PHASE_TITLE,
    PHASE_WIPE,  /* emptying the well for a new game */
    PHASE_ENTRY, /* the pause before a piece */
    PHASE_SPAWN,
    PHASE_FALL,
    PHASE_LOCK,
    PHASE_CHECK, /* looking for full rows */
    PHASE_SCORE,
    PHASE_FLASH,
    PHASE_COLLAPSE,
    PHASE_FADE, /* the stack turns grey */
    PHASE_OVER,
    PHASES
} blocks_phase;

/* In the order of their rows on the left of the screen. */
enum { NUMBER_SCORE, NUMBER_LINES, NUMBER_LEVEL, NUMBER_BEST, NUMBERS };

typedef enum blocks_sound {
    SOUND_TURN,
    SOUND_LOCK,
    SOUND_CLEAR,
    SOUND_FOUR,
    SOUND_OVER
} blocks_sound;

/* The small members come first: the 6502 reaches 256 bytes from a pointer. */
typedef struct blocks {
    uint8_t phase;
    uint8_t step;    /* the time that this tick stands for */
    uint8_t timer;   /* time not yet used by the phase */
    uint8_t count;   /* the phase's row, or its step of a flash */
    uint8_t held;    /* buttons */
    uint8_t pressed; /* those that were not held a tick ago */

    gf_piece piece;
    gf_overlay overlay;
    uint8_t kind, turn;
    bool moved, just_turned;
    uint8_t wanted, side; /* buttons pressed, and a move to the side, that wait for their tick */
    uint8_t kick;         /* the next to try, while a turn is under way */
    uint8_t tests;        /* of whether it fits, in this tick */
    uint8_t row_time, drop_points;
    uint8_t direction, repeat; /* the side held, and the time until it moves again */
    uint8_t patience;          /* how long the piece may still rest before it locks */
    int8_t lowest;             /* only a new lowest row renews its patience */
    int8_t guided_x;           /* where the guide on the floor was drawn */

    uint16_t random;
    uint8_t bag[KINDS], bag_size, next;
    gf_overlay next_overlay;

    uint8_t full_rows[PIECE_CELLS], full_count; /* from the top down */
    int8_t source_row;                          /* what the collapse copies next */
    uint8_t level, lines_to_level;
    uint8_t numbers[NUMBERS][DIGITS]; /* decimal, the highest digit first */

    gf_playfield field;
    gf_playfield next_box; /* always empty */
} blocks;

/* phases.c */
void blocks_boot(gf_system *system, void *state);
void blocks_tick(gf_system *system, void *state);

/* piece.c */
extern const gf_offset blocks_shapes[KINDS][TURNS][PIECE_CELLS];
/* Brings in a piece of the game's `kind`. False if there is no room for it. */
bool blocks_spawn(gf_system *system, blocks *game);
/* One tick of the joystick and gravity. True if the piece has come to rest. */
bool blocks_fall(gf_system *system, blocks *game);

/* bag.c */
void blocks_seed(blocks *game, uint16_t seed);
uint8_t blocks_deal(gf_system *system, blocks *game);

/* score.c */
void blocks_reset_score(gf_system *system, blocks *game);
void blocks_score_drop(gf_system *system, blocks *game);
void blocks_score_rows(gf_system *system, blocks *game);
/* True if the score is a new best. */
bool blocks_keep_best(gf_system *system, blocks *game);

/* draw.c */
extern const gf_layout blocks_well;
extern const gf_tile blocks_tiles[1 + KINDS];
void blocks_draw_text(gf_system *system, uint16_t offset, const char *text, uint8_t colour);
void blocks_draw_number(gf_system *system, const blocks *game, uint8_t number);
void blocks_draw_piece(gf_system *system, blocks *game);
/* Colours the floor under the piece, to aim a drop by. */
void blocks_draw_guide(gf_system *system, blocks *game);
void blocks_draw_next(gf_system *system, blocks *game);
void blocks_draw_tint(gf_system *system, const blocks *game, uint8_t y, uint8_t colour);
void blocks_draw_flash(gf_system *system, const blocks *game);
void blocks_draw_border(gf_system *system, const blocks *game);
enum { FLASH_STEPS = 6 };

/* screens.c */
#define AT(row, column) ((row)*GF_C64_COLUMNS + (column))
#define NUMBER_AT(number) ((uint16_t)AT(4 + 5 * (number), 1))
void blocks_draw_title(gf_system *system, blocks *game, uint16_t seed);
void blocks_draw_game_over(gf_system *system, bool new_best);
void blocks_draw_prompt(gf_system *system, uint8_t colour);

/* sound.c */
void blocks_sound_on(gf_system *system);
void blocks_play(gf_system *system, uint8_t sound);

#endif
