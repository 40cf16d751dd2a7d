/* The whole state of the program, and the parts that work on it. */
#ifndef BINTRIS_BINTRIS_H
#define BINTRIS_BINTRIS_H

#include "rules.h"

#include <goldframe/c64.h>

typedef enum bintris_cost {
    BINTRIS_BOOT_BYTE,
    BINTRIS_RULES_FRAME,
    BINTRIS_RULES_CELL,
    BINTRIS_RULES_LOCK,
    BINTRIS_RULES_SCAN,
    BINTRIS_RULES_SHIFT,
    BINTRIS_RULES_RANDOM,
    BINTRIS_BOARD_ROW,
    BINTRIS_BOARD_CELL,
    BINTRIS_TEXT_CLEAR,
    BINTRIS_TEXT_CELL,
    BINTRIS_TEXT_NUMBER,
    BINTRIS_NOISE_BYTE,
    BINTRIS_IRQ_ENTER,
    BINTRIS_IRQ_LEAVE,
    BINTRIS_IRQ_STORE,
    BINTRIS_WARP_ARM,
    BINTRIS_WARP_STABILISE,
    BINTRIS_WARP_YSCROLL,
    BINTRIS_WARP_X,
    BINTRIS_WARP_PAD,
    BINTRIS_SLIDE_YSCROLL,
    BINTRIS_SLIDE_POLL,
    BINTRIS_SOUND_FRAME,
    BINTRIS_SOUND_STORE,
    BINTRIS_COST_COUNT
} bintris_cost;

typedef enum bintris_phase {
    BINTRIS_TITLE,
    BINTRIS_SLIDE, /* the title leaves */
    BINTRIS_PLAY,
    BINTRIS_END,
} bintris_phase;

typedef enum bintris_effect {
    BINTRIS_NO_EFFECT,
    BINTRIS_LOCK_EFFECT,
    BINTRIS_MATCH_EFFECT,
    BINTRIS_LEVEL_EFFECT,
    BINTRIS_LOST_EFFECT,
} bintris_effect;

typedef struct bintris_sound {
    uint16_t tune_frame;
    bintris_effect effect;
    uint8_t effect_frame;
} bintris_sound;

enum { BINTRIS_SLIDE_FRAMES = 31, BINTRIS_WARP_FRAMES = 31, BINTRIS_LOGO_LINES = 21 };

typedef struct bintris_state {
    bintris_game game;
    bintris_sound sound;
    bintris_phase phase;
    uint32_t phase_ticks;
    uint32_t seed;
    uint8_t frame_counter; /* counted by the interrupt */
    uint8_t warp_left;
    uint8_t buttons_before;
    bool blanked; /* while a page is being drawn */
} bintris_state;

extern const gf_model bintris_model;

/* pages.c: all that the main loop draws. */
void bintris_draw_title(gf_system *system);
/* Adds the character of the title's text that has this number, if there is one. */
void bintris_type_title(gf_system *system, uint32_t character);
void bintris_draw_play_page(gf_system *system, const bintris_game *game);
void bintris_draw_new_column(gf_system *system, const bintris_game *game);
void bintris_draw_targets(gf_system *system, const bintris_game *game);
void bintris_draw_board(gf_system *system, const bintris_game *game);
void bintris_draw_ending(gf_system *system, const bintris_game *game);

/* raster.c: the chain of interrupts, which owns the VIC-II's registers. */
void bintris_start_interrupts(gf_system *system);
/* How far a line of the logo is pushed to the right. */
int bintris_warp_offset(unsigned warp_left, unsigned line);

/* sound.c */
void bintris_start_sound(gf_system *system);
void bintris_start_effect(bintris_sound *sound, bintris_effect effect);
void bintris_play_sound(gf_system *system, bintris_sound *sound);

#endif
