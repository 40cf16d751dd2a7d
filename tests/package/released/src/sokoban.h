/* The game's state and parts. All but model.c also builds for the C64 with cc65, so it is C89:
 * declarations come first in a block, and there are no designated initialisers. `register` on a
 * pointer and GF_LOCAL on a variable make cc65's code several times faster. */
#ifndef SOKOBAN_H
#define SOKOBAN_H

#include <goldframe/overlay.h>

enum { WIDTH = 10, HEIGHT = 8, MOVE_DIGITS = 3 };

/* A square is a wall, or any mix of GOAL and CRATE. The player is a piece drawn over the field. */
enum { FLOOR = 0, GOAL = 1, CRATE = 2, WALL = 4, PLAYER = 5 };

typedef struct square {
    uint8_t x, y, tile;
} square;

typedef enum outcome { BLOCKED, WALKED, PUSHED } outcome;
typedef enum phase { LOADING, PLAYING, SOLVED } phase;

/* Each has a name in model.c and a number of cycles in costs.txt. */
enum {
    COST_BOOT,
    COST_TICK,
    COST_START,
    COST_LOAD,
    COST_MOVE,
    COST_PUSH,
    COST_ERASE,
    COST_PLAYER,
    COST_LETTER,
    COST_COUNT
};

/* Everything that changes is in here, so that goldframe can copy and rewind a run. */
typedef struct sokoban {
    uint8_t phase, shown_phase, level;
    uint8_t next_x, next_y;      /* the square to load */
    uint8_t crates_left;         /* not yet on a goal */
    char moves[MOVE_DIGITS + 1]; /* as text, because a 6502 cannot divide */
    uint8_t held, repeat_in;
    gf_piece player;
    square changed; /* the square last loaded, or that a crate was pushed to */
    gf_overlay overlay;
    gf_playfield field;
} sokoban;

/* levels.c */
extern const char levels[][HEIGHT][WIDTH + 1];
extern const uint8_t level_count;

/* rules.c knows nothing of the screen or the clock. */
void rules_init(sokoban *game);
void rules_start_level(sokoban *game, uint8_t level);
/* Adds the level's next square to the field; play begins after the last. */
void rules_load_square(sokoban *game);
outcome rules_move(sokoban *game, int8_t dx, int8_t dy);

/* draw.c */
void draw_page(gf_system *system);
void draw_status(gf_system *system, const sokoban *game);
void draw_moves(gf_system *system, const sokoban *game);
void erase_player(gf_system *system, sokoban *game);
void draw_player(gf_system *system, sokoban *game);
void draw_changed(gf_system *system, const sokoban *game);

/* game.c */
void game_boot(gf_system *system, void *state);
void game_tick(gf_system *system, void *state);

#endif
