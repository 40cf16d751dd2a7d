/* The states of the game, and the order of a frame's work. */
#include "shmup.h"

#include <string.h>

enum { STILL_YSCROLL = 3, GAME_OVER_TICKS = 150, LAST_SCRIPTED_FRAME = 240 };

static const struct {
    uint8_t row, column, colour;
    const char *text;
} title_lines[] = {
    {6, 11, GF_YELLOW, " DELTA  PATROL "},
    {9, 9, GF_WHITE, " PUSH FIRE TO START "},
    {12, 11, GF_LIGHT_GREY, " JOYSTICK PORT 2 "},
};
enum { TITLE_LINES = sizeof title_lines / sizeof title_lines[0] };

static void enter(shmup_game *game, shmup_phase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void enter_title(gf_system *system, shmup_game *game) {
    enter(game, TITLE);
    shmup_clear_shots(system, game);
    memset(game->enemies, 0, sizeof game->enemies);
    game->spawning.count = 0;
    shmup_build_sprites(system, game);
    game->scroll = game->queued = (shmup_scroll){.fine = STILL_YSCROLL};
    shmup_reset_river(system);
    for (unsigned i = 0; i < TITLE_LINES; i++) {
        shmup_print(system, SCREEN_0, title_lines[i].row, title_lines[i].column,
                    title_lines[i].colour, title_lines[i].text);
    }
}

/* The title has reset the level and nothing has moved since, so only its text has to go. */
static void enter_play(gf_system *system, shmup_game *game) {
    enter(game, PLAY);
    for (unsigned i = 0; i < TITLE_LINES; i++) {
        shmup_repaint_row(system, title_lines[i].row);
    }
    game->queued = (shmup_scroll){0};
    game->tally = (shmup_tally){0};
    game->meter.count = 0;
    game->lives = START_LIVES;
    shmup_place_ship(game);
    shmup_update_panel(system, game, true);
}

/* Without the interrupts there is no panel, so the playfield gets the whole screen. */
static void hold_plain_screen(gf_system *system) {
    gf_store(system, GF_C64_CONTROL_Y, 0x1B);
    gf_store(system, GF_C64_CONTROL_X, 0xD8);
    gf_store(system, GF_C64_BACKGROUND(0), GF_BLUE);
}

static void enter_game_over(gf_system *system, shmup_game *game) {
    const uint16_t screen = shmup_screen(game->scroll.rows);
    enter(game, GAME_OVER);
    shmup_print(system, screen, 9, 14, GF_WHITE, " GAME OVER ");
    if (game->hiscore.saving && game->hiscore.best > game->hiscore.saved) {
        shmup_print(system, screen, 11, 12, GF_WHITE, " SAVING HI SCORE ");
        /* In the border, where a change of YSCROLL cannot tear a row. */
        shmup_await_frame(system, game);
        shmup_stop_interrupts(system);
        hold_plain_screen(system);
        shmup_write_hiscore(system, game);
        shmup_start_interrupts(system);
        shmup_print(system, screen, 11, 12, GF_WHITE, "                 ");
    }
}

static void play_frame(gf_system *system, shmup_game *game) {
    shmup_restore_cells(system, game);
    shmup_move_shots(system, game);
    shmup_test_hits(system, game);
    shmup_move_ship(system, game);
    shmup_run_waves(system, game);
    shmup_move_enemies(system, game);
    shmup_build_sprites(system, game);
    shmup_draw_hidden_rows(system, game->scroll);
    shmup_queue_scroll(system, game);
    shmup_update_panel(system, game, false);
    gf_spend(system, COST_FRAME_OTHER);
}

static void play(gf_system *system, shmup_game *game) {
    if (shmup_is_graded(game) && game->tally.frames > LAST_SCRIPTED_FRAME &&
        game->scroll.fine == STILL_YSCROLL) {
        shmup_clear_shots(system, game);
        enter(game, FROZEN);
        return;
    }
    const uint64_t start = gf_now(system);
    const uint32_t frames_started = game->frames_started;
    game->played = true;
    game->tally.frames++;
    game->meter.main_running = true;
    play_frame(system, game);
    game->meter.main_running = false;
    game->meter.cycles += (uint32_t)(gf_now(system) - start);
    game->tally.overruns += game->frames_started - frames_started;
    if (game->lives == 0) {
        enter_game_over(system, game);
    }
}

void shmup_tick(gf_system *system, shmup_game *game) {
    const uint8_t held = game->buttons;
    game->played = false;
    game->phase_ticks++;
    game->scroll = game->queued;
    game->buttons = shmup_read_stick(system, game);
    gf_spend(system, COST_FRAME_START);
    if (game->phase == PLAY) {
        play(system, game);
    } else if (game->phase == FROZEN) {
        shmup_grade(system, game);
        enter(game, RESULT);
    } else {
        shmup_build_sprites(system, game);
        if (game->phase == TITLE && game->buttons & ~held & GF_FIRE) {
            enter_play(system, game);
        } else if (game->phase == GAME_OVER && game->phase_ticks == GAME_OVER_TICKS) {
            enter_title(system, game);
        }
    }
}

static void load_hiscore(gf_system *system, shmup_game *game) {
    shmup_hiscore *hiscore = &game->hiscore;
    hiscore->saving = game->pilot != PLAYER || gf_save_attached(system);
    if (hiscore->saving && !shmup_read_hiscore(system, game, &hiscore->best)) {
        shmup_write_hiscore(system, game);
    }
    hiscore->saved = hiscore->best;
}

void shmup_boot(gf_system *system, shmup_game *game, shmup_pilot pilot) {
    game->pilot = pilot;
    gf_store(system, GF_C64_PORT,
             0x36); /* bullets read the character set, which BASIC would hide */
    gf_multiplexer_init(&game->sprites);
    shmup_place_ship(game);
    shmup_load_art(system);
    shmup_make_shot_glyphs(system);
    shmup_build_map(system);
    shmup_set_up_video(system);
    hold_plain_screen(system);
    shmup_set_up_panel(system);
    load_hiscore(system, game);
    shmup_update_panel(system, game, true);
    enter_title(system, game);
    shmup_start_interrupts(system);
    /* One whole frame, so that the picture of tick 0 is the title. */
    shmup_await_frame(system, game);
}
