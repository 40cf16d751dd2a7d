/* The game's state and parts. All but model.c also builds for the C64 with cc65, so it is C89:
 * declarations come first in a block, and there are no designated initialisers. `register` on a
 * pointer and GF_LOCAL on a variable make cc65's code several times faster. */
#ifndef GAME_H
#define GAME_H

#include <goldframe/costs/sokoban.h> /* made from costs.txt: "level.start" is COST_LEVEL_START */
#include <goldframe/overlay.h>

enum { WIDTH = 10, HEIGHT = 8, MOVE_DIGITS = 3 };

/* A square is a wall, or any mix of GOAL and CRATE. The player is a piece drawn over the field. */
enum { FLOOR = 0, GOAL = 1, CRATE = 2, WALL = 4, PLAYER = 5 };

typedef struct square {
    uint8_t x, y, tile;
} square;

typedef enum outcome { BLOCKED, WALKED, PUSHED } outcome;
typedef enum phase { LOADING, PLAYING, SOLVED } phase;

/* Everything that changes is in here, so that goldframe can copy and rewind a run. */
typedef struct game_state {
    uint8_t phase, shown_phase, level;
    uint8_t next_x, next_y;      /* the square to load */
    uint8_t crates_left;         /* not yet on a goal */
    char moves[MOVE_DIGITS + 1]; /* as text, because a 6502 cannot divide */
    uint8_t held, repeat_in;
    gf_piece player;
    square changed; /* the square last loaded, or that a crate was pushed to */
    gf_overlay overlay;
    gf_playfield field;
} game_state;

/* levels.c */
extern const char levels[][HEIGHT][WIDTH + 1];
extern const uint8_t level_count;

/* rules.c knows nothing of the screen or the clock. */
void rules_init(game_state *game);
void rules_start_level(game_state *game, uint8_t level);
/* Adds the level's next square to the field; play begins after the last. */
void rules_load_square(game_state *game);
outcome rules_move(game_state *game, int8_t dx, int8_t dy);

/* draw.c */
void draw_page(gf_system *system);
void draw_status(gf_system *system, const game_state *game);
void draw_moves(gf_system *system, const game_state *game);
void erase_player(gf_system *system, game_state *game);
void draw_player(gf_system *system, game_state *game);
void draw_changed(gf_system *system, const game_state *game);

/* game.c */
void game_boot(gf_system *system, void *state);
void game_tick(gf_system *system, void *state);

#endif
