/* The main loop, and the model's description of itself. */
#include "art.h"

enum { OPTION_SEED, OPTION_SCORE };
enum { TYPED_PER_TICK = 2 };
/* Fire also drops, so the ending ignores it for a moment. */
enum { ENDING_TICKS = 50 };

extern const char bintris_costs[];

static void enter(bintris_state *program, bintris_phase phase) {
    program->phase = phase;
    program->phase_ticks = 0;
}

static void spend_on_rules(gf_system *system, const bintris_work *work) {
    gf_spend_times(system, BINTRIS_RULES_CELL, work->cells_tested);
    gf_spend_times(system, BINTRIS_RULES_LOCK, work->locked);
    gf_spend_times(system, BINTRIS_RULES_SCAN, work->rows_scanned);
    gf_spend_times(system, BINTRIS_RULES_SHIFT, work->rows_moved);
    gf_spend_times(system, BINTRIS_RULES_RANDOM, work->random_numbers);
}

static void show_title(gf_system *system, bintris_state *program) {
    program->blanked = true;
    enter(program, BINTRIS_TITLE);
    bintris_draw_title(system);
    program->blanked = false;
}

static void start_game(gf_system *system, bintris_state *program) {
    program->blanked = true;
    enter(program, BINTRIS_PLAY);
    const bintris_work work = bintris_start(&program->game, program->seed,
                                            (uint8_t)gf_option_number(system, OPTION_SCORE));
    spend_on_rules(system, &work);
    bintris_draw_play_page(system, &program->game);
    program->blanked = false;
}

static bintris_effect effect_of(const bintris_game *game, const bintris_work *work) {
    if (game->status == BINTRIS_LOST) {
        return BINTRIS_LOST_EFFECT;
    }
    if (work->widened || game->status == BINTRIS_COMPLETED) {
        return BINTRIS_LEVEL_EFFECT;
    }
    if (work->matched) {
        return BINTRIS_MATCH_EFFECT;
    }
    return work->locked ? BINTRIS_LOCK_EFFECT : BINTRIS_NO_EFFECT;
}

static void play(gf_system *system, bintris_state *program) {
    bintris_game *game = &program->game;
    const bintris_work work = bintris_advance(game, program->frame_counter, gf_buttons(system));
    const bintris_effect effect = effect_of(game, &work);
    if (effect != BINTRIS_NO_EFFECT) {
        bintris_start_effect(&program->sound, effect);
    }
    if (effect == BINTRIS_LEVEL_EFFECT) {
        program->warp_left = BINTRIS_WARP_FRAMES;
    }
    spend_on_rules(system, &work);
    if (work.widened) {
        bintris_draw_new_column(system, game);
    }
    /* The board is nearest the beam, so it goes first. */
    bintris_draw_board(system, game);
    if (game->status == BINTRIS_COLLAPSING) {
        bintris_draw_noise(system, game);
    }
    if (work.matched || work.scored || game->status == BINTRIS_COMPLETED) {
        bintris_draw_targets(system, game);
    }
    if (game->status == BINTRIS_LOST || game->status == BINTRIS_COMPLETED) {
        bintris_draw_ending(system, game);
        enter(program, BINTRIS_END);
    }
}

static void boot(gf_system *system, void *state) {
    bintris_state *program = state;
    program->seed = (uint32_t)gf_option_number(system, OPTION_SEED);
    program->blanked = true;
    bintris_start_sound(system);
    bintris_start_interrupts(system);
    bintris_install_art(system);
    show_title(system, program);
}

static void tick(gf_system *system, void *state) {
    bintris_state *program = state;
    const bool fired = (gf_buttons(system) & ~program->buttons_before & GF_FIRE) != 0;
    program->buttons_before = gf_buttons(system);
    if (program->warp_left > 0) {
        program->warp_left--;
    }
    program->seed++; /* so the moment of the start chooses the game */
    const uint32_t age = program->phase_ticks++;
    gf_spend(system, BINTRIS_RULES_FRAME);
    switch (program->phase) {
    case BINTRIS_TITLE:
        for (uint32_t i = 0; i < TYPED_PER_TICK; i++) {
            bintris_type_title(system, age * TYPED_PER_TICK + i);
        }
        if (fired) {
            enter(program, BINTRIS_SLIDE);
        }
        break;
    case BINTRIS_SLIDE:
        if (program->phase_ticks == BINTRIS_SLIDE_FRAMES) {
            start_game(system, program);
        }
        break;
    case BINTRIS_PLAY:
        play(system, program);
        break;
    case BINTRIS_END:
        if (fired && age >= ENDING_TICKS) {
            show_title(system, program);
        }
        break;
    }
}

static void describe(const void *state, gf_report *report) {
    static const char *const statuses[] = {"falling", "collapse", "game-over", "completed"};
    static const char *const targets[BINTRIS_TARGETS] = {"target1", "target2", "target3"};
    const bintris_state *program = state;
    const bintris_game *game = &program->game;
    if (program->phase < BINTRIS_PLAY) {
        gf_report_text(report, "phase", program->phase == BINTRIS_TITLE ? "title" : "slide");
        return;
    }
    gf_report_text(report, "phase", statuses[game->status]);
    gf_report_number(report, "score", game->score);
    gf_report_number(report, "width", game->width);
    for (unsigned i = 0; i < BINTRIS_TARGETS; i++) {
        gf_report_number(report, targets[i], game->targets[i]);
    }
    gf_report_number(report, "warp_frames_left", program->warp_left);
    if (game->status == BINTRIS_FALLING) {
        gf_report_number(report, "bit", game->bit);
        gf_report_number(report, "row", game->row);
        gf_report_number(report, "column", game->column);
    } else if (game->status == BINTRIS_COLLAPSING) {
        gf_report_number(report, "matched_row", game->matched_row);
    }
}

static const char *const cost_names[BINTRIS_COST_COUNT + 1] = {
    [BINTRIS_BOOT_BYTE] = "boot.byte",       [BINTRIS_RULES_FRAME] = "rules.frame",
    [BINTRIS_RULES_CELL] = "rules.cell",     [BINTRIS_RULES_LOCK] = "rules.lock",
    [BINTRIS_RULES_SCAN] = "rules.scan",     [BINTRIS_RULES_SHIFT] = "rules.shift",
    [BINTRIS_RULES_RANDOM] = "rules.random", [BINTRIS_BOARD_ROW] = "board.row",
    [BINTRIS_BOARD_CELL] = "board.cell",     [BINTRIS_TEXT_CLEAR] = "text.clear",
    [BINTRIS_TEXT_CELL] = "text.cell",       [BINTRIS_TEXT_NUMBER] = "text.number",
    [BINTRIS_NOISE_BYTE] = "noise.byte",     [BINTRIS_IRQ_ENTER] = "irq.enter",
    [BINTRIS_IRQ_LEAVE] = "irq.leave",       [BINTRIS_IRQ_STORE] = "irq.store",
    [BINTRIS_WARP_ARM] = "warp.arm",         [BINTRIS_WARP_STABILISE] = "warp.stabilise",
    [BINTRIS_WARP_YSCROLL] = "warp.yscroll", [BINTRIS_WARP_X] = "warp.x",
    [BINTRIS_WARP_PAD] = "warp.pad",         [BINTRIS_SLIDE_YSCROLL] = "slide.yscroll",
    [BINTRIS_SLIDE_POLL] = "slide.poll",     [BINTRIS_SOUND_FRAME] = "sound.frame",
    [BINTRIS_SOUND_STORE] = "sound.store",
};

static const gf_option options[] = {
    [OPTION_SEED] = {.name = "seed",
                     .help = "chooses the bits and targets, with the tick on which fire is pressed",
                     .default_value = "1",
                     .max = INT32_MAX},
    [OPTION_SCORE] = {.name = "score",
                      .help = "the score that a game starts with, which sets the board's width",
                      .default_value = "0",
                      .max = BINTRIS_TOP_SCORE},
    {0},
};

const gf_model bintris_model = {
    .name = "bintris",
    .summary = "BINTRIS, after Janne Hellsten: stack falling bits into binary numbers",
    .machine = &gf_c64,
    .state_size = sizeof(bintris_state),
    .boot = boot,
    .tick = tick,
    .describe = describe,
    .cost_names = cost_names,
    .costs = bintris_costs,
    .options = options,
};
