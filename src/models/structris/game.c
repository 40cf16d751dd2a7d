#include "game.h"

#include "costs.h"

#include <stdio.h>

enum { START_X = 16, HIGHEST_Y = 2, BLINK_TICKS = 15 };
enum { STATUS_ROW = 1, PROMPT_ROW = 2, MESSAGE_ROW = 3 };
enum { RETRY, FROM_THE_START, QUIT, CHOICES };

int structris_rows(const structris_game *game) {
    return game->rows_deleted / STRUCTRIS_BLOCK_ROWS;
}

static void show_status(gf_system *system, const structris_game *game) {
    char text[64];
    snprintf(text, sizeof text, "LEVEL %d  SCORE %u  ROWS %d/%d", game->level,
             (unsigned)game->score, structris_rows(game), game->well.goal);
    structris_print(system, STATUS_ROW, text);
}

static void show_menu(gf_system *system, const structris_game *game) {
    static const char *const menus[CHOICES] = {
        "[AGAIN]  LEVEL 1   QUIT ", " AGAIN  [LEVEL 1]  QUIT ", " AGAIN   LEVEL 1  [QUIT]"};
    structris_print(system, MESSAGE_ROW, menus[game->choice]);
}

static void say(gf_system *system, const char *message) {
    structris_print(system, PROMPT_ROW, "");
    structris_print(system, MESSAGE_ROW, message);
}

static void plot_player(gf_system *system, const structris_game *game, uint8_t value) {
    structris_plot(system, STRUCTRIS_COST_PLAYER_CELL, game->x, game->y, value);
}

static bool player_shows(const structris_game *game) {
    const uint32_t period = BLINK_TICKS * (uint32_t)((game->level - 1) / 10);
    return period == 0 || game->ticks % period == 0;
}

void structris_start_level(gf_system *system, structris_game *game, int level) {
    game->phase = STRUCTRIS_PLAYING;
    game->level = level;
    game->well = structris_well_of(level);
    structris_launcher_reset(&game->launcher, game->well.columns, game->well.height_limit);
    game->x = START_X;
    game->y = game->well.bottom;
    game->rows_deleted = 0;
    game->ticks = 0;
    structris_well_draw(system, &game->well);
    plot_player(system, game, STRUCTRIS_PLAYER);
    show_status(system, game);
    say(system, "Lure the pieces into the gaps.");
}

static void scroll(gf_system *system, structris_game *game) {
    const bool deletes = structris_bottom_is_full(system, &game->well);
    structris_well_scroll(system, &game->well, deletes);
    if (deletes && ++game->rows_deleted % STRUCTRIS_BLOCK_ROWS == 0) {
        game->score++;
        structris_launcher_lower(&game->launcher);
        show_status(system, game);
    }
}

static bool try_move(gf_system *system, structris_game *game, int right, int down) {
    if (structris_cell(system, game->x + right, game->y + down) != STRUCTRIS_EMPTY) {
        return false;
    }
    game->x += right;
    game->y += down;
    return true;
}

/* The original reads one key, the last. Here that is one just pressed, or else any that is held. */
static void steer(gf_system *system, structris_game *game, unsigned pressed) {
    const unsigned directions = GF_UP | GF_DOWN | GF_LEFT | GF_RIGHT;
    const unsigned keys = pressed & directions ? pressed : gf_buttons(system);
    if (keys & GF_LEFT) {
        try_move(system, game, -1, 0);
    } else if (keys & GF_RIGHT) {
        try_move(system, game, 1, 0);
    } else if (keys & GF_DOWN) {
        try_move(system, game, 0, 1);
    } else if ((keys & GF_UP) && game->y > HIGHEST_Y) {
        try_move(system, game, 0, -1);
    }
}

static void play(gf_system *system, structris_game *game, unsigned pressed) {
    game->ticks++;
    gf_spend(system, STRUCTRIS_COST_LAUNCH_STEP);
    const int column = structris_column_at(&game->well, game->x);
    structris_well_feed(system, &game->well, structris_launcher_step(&game->launcher, column));
    plot_player(system, game, STRUCTRIS_EMPTY);
    scroll(system, game);

    gf_spend(system, STRUCTRIS_COST_PLAYER_MOVE);
    const bool crushed = structris_cell(system, game->x, game->y) != STRUCTRIS_EMPTY &&
                         !try_move(system, game, 0, 1);
    if (!crushed) {
        steer(system, game, pressed);
    }
    if (crushed || player_shows(game)) {
        plot_player(system, game, STRUCTRIS_PLAYER);
    }
    if (structris_rows(game) >= game->well.goal) {
        game->phase = STRUCTRIS_DRAINING;
        say(system, "You got away!");
    } else if (crushed) {
        game->phase = STRUCTRIS_DEAD;
        game->choice = RETRY;
        structris_print(system, PROMPT_ROW, "CRUSHED! CHOOSE, THEN FIRE");
        show_menu(system, game);
    }
}

static void drain(gf_system *system, structris_game *game) {
    if (!structris_well_scroll(system, &game->well, true)) {
        game->phase = STRUCTRIS_DRAINED;
    }
}

static void start_game(gf_system *system, structris_game *game, int level) {
    game->score = 0;
    structris_start_level(system, game, level);
}

static void choose(gf_system *system, structris_game *game, unsigned pressed) {
    if ((pressed & GF_FIRE) && game->choice == QUIT) {
        game->phase = STRUCTRIS_QUIT;
        say(system, "Goodbye. Fire starts anew.");
    } else if (pressed & GF_FIRE) {
        start_game(system, game, game->choice == RETRY ? game->level : 1);
    } else if (pressed & (GF_LEFT | GF_RIGHT)) {
        game->choice = (game->choice + (pressed & GF_LEFT ? CHOICES - 1 : 1)) % CHOICES;
        show_menu(system, game);
    }
}

void structris_tick(gf_system *system, structris_game *game) {
    const unsigned pressed = gf_buttons(system) & ~(unsigned)game->held;
    game->held = gf_buttons(system);
    gf_spend(system, STRUCTRIS_COST_INPUT_READ);
    switch (game->phase) {
    case STRUCTRIS_PLAYING:
        play(system, game, pressed);
        break;
    case STRUCTRIS_DRAINING:
        drain(system, game);
        break;
    case STRUCTRIS_DRAINED:
        structris_start_level(system, game, game->level + (game->level < STRUCTRIS_LAST_LEVEL));
        break;
    case STRUCTRIS_DEAD:
        choose(system, game, pressed);
        break;
    case STRUCTRIS_QUIT:
        if (pressed & GF_FIRE) {
            start_game(system, game, 1);
        }
        break;
    }
}
