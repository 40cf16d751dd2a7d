/* Delta Patrol, the vertical shoot-em-up of c64-kb: its state, and what each file gives the others.
 * `hx` is half a sprite X, `y` a sprite Y, and `line` a raster line. */
#ifndef SHMUP_H
#define SHMUP_H

#include "costs.h"
#include "sound.h"

#include <goldframe/bullets.h>
#include <goldframe/multiplexer.h>

enum {
    SCREEN_0 = 0x8000,
    SCREEN_1 = 0x8400,
    PANEL = 0x8800,
    MAP = 0x9000,
    SPRITE_ART = 0xA000,
    CHARSET = 0xB800,
    VERDICT = 0x02FF,
};
enum { WATER = 32, EARTH = 64, GRASS, TREE, ROCK, LEFT_EDGE, RIGHT_EDGE, SPARKLE };
enum { LIFE_ICON = 96, RULE };
enum { SHIP_BLOCK = 128, FIRST_ENEMY_BLOCK, FIRST_BLAST_BLOCK = 132, LAST_BLOCK };

enum { MAP_ROWS = 96, FIELD_ROWS = 21, LAST_SPRITE_Y = 187 };
enum { BOLTS = 4, DOTS = 6, POOL = 12, START_LIVES = 3, START_HX = 84, START_Y = 170 };
enum { METER_FRAMES = 240, METER_ROW = 13, METER_COLUMN = 10, HISCORE_SIZE = 5 };

typedef enum shmup_phase { TITLE, PLAY, GAME_OVER, FROZEN, RESULT } shmup_phase;
typedef enum shmup_pilot { PLAYER, GRADED, SELFTEST, SWEEP, STAGED } shmup_pilot;
typedef enum shmup_type { DART, SAUCER, BUG, TYPES } shmup_type;
typedef enum shmup_path { DIVE, WEAVE, SWOOP_RIGHT, SWOOP_LEFT, PARADE_A, PARADE_B } shmup_path;
typedef enum shmup_status { FREE, FLYING, EXPLODING } shmup_status;

typedef struct shmup_scroll {
    uint32_t rows;
    uint8_t fine; /* YSCROLL */
} shmup_scroll;

typedef struct shmup_ship {
    int hx, y;
    uint8_t cooldown, safe;
    bool has_box;
} shmup_ship;

typedef struct shmup_shot {
    bool live;
    int hx, line, drift;
} shmup_shot;

typedef struct shmup_enemy {
    shmup_status status;
    shmup_type type;
    shmup_path path;
    int hx, y, dx, dy;
    uint8_t offset, moves_left, loops; /* its place in the path */
    uint8_t timer;                     /* of its explosion */
} shmup_enemy;

typedef struct shmup_wave {
    unsigned row;
    shmup_path path;
    shmup_type type;
    unsigned count, spacing;
    int hx, hx_step;
} shmup_wave;

/* What a game counts, from zero. */
typedef struct shmup_tally {
    uint32_t frames, overruns, waves, deaths, fired, struck, bad_restores;
    uint32_t kills[TYPES];
    uint16_t score; /* in tens */
} shmup_tally;

typedef struct shmup_meter {
    bool main_running;
    uint32_t cycles; /* of this frame so far */
    uint32_t count, samples[METER_FRAMES];
} shmup_meter;

typedef struct shmup_hiscore {
    uint16_t best, saved; /* in tens */
    bool saving;
    /* An autopilot's disk, so that its scores never reach the player's file. */
    uint8_t own_file[HISCORE_SIZE];
    size_t own_size;
} shmup_hiscore;

typedef struct shmup_game {
    shmup_pilot pilot;
    shmup_phase phase;
    uint32_t phase_ticks;
    bool played; /* the latest tick was a play frame */
    uint8_t buttons, lives, failed_fact;

    shmup_scroll scroll, queued;
    uint32_t frames_started; /* by the interrupt */
    shmup_ship ship;
    shmup_shot bolts[BOLTS], dots[DOTS];
    shmup_enemy enemies[POOL];
    shmup_wave spawning; /* what is left of the latest wave */
    unsigned spawn_timer;
    shmup_tally tally;
    struct {
        uint16_t score, best;
        uint8_t lives;
    } on_panel;

    gf_bullets covered;
    gf_multiplexer sprites;
    shmup_sound sound;
    shmup_meter meter;
    shmup_hiscore hiscore;
} shmup_game;

extern const gf_model shmup_model;

/* game.c: the states, and the order of a frame. */
void shmup_boot(gf_system *system, shmup_game *game, shmup_pilot pilot);
void shmup_tick(gf_system *system, shmup_game *game);

/* art.c */
void shmup_load_art(gf_system *system);

/* raster.c: the VIC-II and its interrupts. */
void shmup_set_up_video(gf_system *system);
void shmup_start_interrupts(gf_system *system);
void shmup_stop_interrupts(gf_system *system);
/* Returns just after the next interrupt of line 252. */
void shmup_await_frame(gf_system *system, shmup_game *game);
void shmup_build_sprites(gf_system *system, shmup_game *game);
uint8_t shmup_memory_register(shmup_scroll scroll); /* $D018 */

/* river.c */
uint8_t shmup_river_cell(uint32_t rows_scrolled, unsigned row, unsigned column);
uint16_t shmup_screen(uint32_t rows_scrolled);
void shmup_build_map(gf_system *system);
void shmup_reset_river(gf_system *system);
/* Draws one row of the first screen again, with its colours. */
void shmup_repaint_row(gf_system *system, unsigned row);
void shmup_draw_hidden_rows(gf_system *system, shmup_scroll scroll);
void shmup_queue_scroll(gf_system *system, shmup_game *game);

/* text.c */
void shmup_print(gf_system *system, uint16_t screen, unsigned row, unsigned column, uint8_t colour,
                 const char *text);
void shmup_set_up_panel(gf_system *system);
void shmup_update_panel(gf_system *system, shmup_game *game, bool everything);

/* ship.c */
int shmup_start_hx(const shmup_game *game);
void shmup_place_ship(shmup_game *game);
void shmup_move_ship(gf_system *system, shmup_game *game);
void shmup_lose_life(gf_system *system, shmup_game *game);
/* Also gives the ship its box, or takes it away. */
gf_actor shmup_show_ship(shmup_game *game);

/* shots.c */
void shmup_make_shot_glyphs(gf_system *system);
bool shmup_launch_bolt(shmup_game *game);
void shmup_drop_dot(shmup_game *game, const shmup_enemy *enemy);
void shmup_restore_cells(gf_system *system, shmup_game *game);
void shmup_move_shots(gf_system *system, shmup_game *game);
void shmup_clear_shots(gf_system *system, shmup_game *game);

/* waves.c */
void shmup_run_waves(gf_system *system, shmup_game *game);
uint32_t shmup_waves_due(uint32_t rows_scrolled);

/* enemies.c */
void shmup_move_enemies(gf_system *system, shmup_game *game);
int shmup_flyers(const shmup_game *game);
void shmup_explode(shmup_enemy *enemy);
gf_actor shmup_show_enemy(const shmup_enemy *enemy);

/* hits.c */
void shmup_test_hits(gf_system *system, shmup_game *game);
uint16_t shmup_points(shmup_type type); /* in tens */

/* hiscore.c: the file. Reading is false unless it is sound. */
bool shmup_read_hiscore(gf_system *system, shmup_game *game, uint16_t *best);
void shmup_write_hiscore(gf_system *system, shmup_game *game);

/* autopilot.c */
uint8_t shmup_read_stick(const gf_system *system, const shmup_game *game);
bool shmup_is_graded(const shmup_game *game);
bool shmup_is_immortal(const shmup_game *game);

/* grade.c */
void shmup_grade(gf_system *system, shmup_game *game);
void shmup_read_meter(const shmup_meter *meter, uint32_t *worst, uint32_t *typical);
uint32_t shmup_kills(const shmup_tally *tally);

#endif
