/* The main loop: one tick in each frame. */
#include "sokoban.h"

enum { SQUARES_PER_TICK = 4 };
enum { REPEAT_TICKS = 10, DIRECTIONS = GF_UP | GF_DOWN | GF_LEFT | GF_RIGHT };

/* A new press acts at once, and a held direction repeats. */
static uint8_t read_joystick(gf_system *system, register sokoban *game) {
    const uint8_t buttons = GF_BUTTONS(system);
    uint8_t acting = buttons & (uint8_t)~game->held;
    game->held = buttons;
    if (acting == 0 && --game->repeat_in == 0) {
        acting = buttons & DIRECTIONS;
    }
    if (acting != 0) {
        game->repeat_in = REPEAT_TICKS;
    }
    return acting;
}

/* A whole level would take a dozen frames to load and draw, so each tick does a little. */
static void load(gf_system *system, sokoban *game) {
    uint8_t i;
    for (i = 0; i != SQUARES_PER_TICK && game->phase == LOADING; ++i) {
        GF_SPEND(system, COST_LOAD);
        rules_load_square(game);
        draw_changed(system, game);
    }
}

/* This takes a tick of its own, to keep the push that solves a level within its frame. */
static void show_phase(gf_system *system, sokoban *game) {
    game->shown_phase = game->phase;
    if (game->phase == PLAYING) {
        draw_player(system, game);
    } else {
        draw_status(system, game);
    }
}

static outcome steer(sokoban *game, uint8_t buttons) {
    if (buttons & (GF_LEFT | GF_RIGHT)) {
        return rules_move(game, buttons & GF_LEFT ? -1 : 1, 0);
    }
    return rules_move(game, 0, buttons & GF_UP ? -1 : 1);
}

static void move(gf_system *system, sokoban *game, uint8_t buttons) {
    const outcome result = steer(game, buttons);
    GF_SPEND(system, COST_MOVE);
    if (result == BLOCKED) {
        return;
    }
    draw_moves(system, game); /* first, because the beam reaches it first */
    erase_player(system, game);
    if (result == PUSHED) {
        GF_SPEND(system, COST_PUSH);
        draw_changed(system, game);
    }
    draw_player(system, game);
}

static uint8_t next_level(const sokoban *game) {
    const uint8_t next = game->level + 1;
    return next < level_count ? next : 0;
}

void game_boot(gf_system *system, void *state) {
    GF_SPEND(system, COST_BOOT);
    rules_init(state);
    draw_page(system);
    draw_status(system, state);
}

void game_tick(gf_system *system, void *state) {
    register sokoban *game = state;
    const uint8_t buttons = read_joystick(system, game);
    GF_SPEND(system, COST_TICK);
    if (game->phase != game->shown_phase) {
        show_phase(system, game);
    } else if (game->phase == LOADING) {
        load(system, game);
    } else if (buttons & GF_FIRE) {
        GF_SPEND(system, COST_START);
        rules_start_level(game, game->phase == SOLVED ? next_level(game) : game->level);
    } else if (buttons != 0 && game->phase == PLAYING) {
        move(system, game, buttons);
    }
}

GF_MAIN(sokoban, game_boot, game_tick)
