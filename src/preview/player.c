#include "preview/player.h"

#include "base/limits.h"
#include "preview/keeping.h"
#include "run/setup_files.h"

#include <goldframe/c64.h>
#include <stdlib.h>
#include <string.h>

enum { NOTICE_FRAMES = 250, POINTER_FRAMES = 150, STEP_EFFORT = 32 };

gf_player *gf_player_new(const gf_play *play, gf_error *error) {
    gf_player *player = calloc(1, sizeof *player);
    if (player == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    player->play = *play;
    player->play.setup->references++;
    player->shows_bars = true;
    gf_player_point(player, -1, -1);
    player->goal = (gf_moment){GF_AT_TICK, play->tick};
    player->seeking = play->paused || play->tick > 0;
    if (!gf_session_start(&player->session, play->setup, error)) {
        gf_player_free(player);
        return NULL;
    }
    return player;
}

void gf_player_free(gf_player *player) {
    if (player != NULL) {
        gf_session_end(&player->session);
        gf_setup_release(player->play.setup);
        free(player);
    }
}

static void tell(gf_player *player, const char *text, bool is_error) {
    gf_error_set(&player->notice, "%s", text);
    player->notice_is_error = is_error;
    player->notice_frames = NOTICE_FRAMES;
}

void gf_player_tell(gf_player *player, const char *text) {
    tell(player, text, false);
}

void gf_player_complain(gf_player *player, const gf_error *error) {
    tell(player, error->message, true);
}

/* What follows every move. */
static void settle(gf_player *player, bool moved, gf_error *error) {
    const bool is_stuck = gf_session_stuck(&player->session);
    if (is_stuck && !player->play.paused) {
        player->goal = gf_session_resting_place(&player->session);
        player->resumes = player->is_cut_short = true;
    }
    player->is_cut_short &= is_stuck;
    if (!moved || is_stuck) {
        player->play.paused = true;
        player->seeking = false;
    }
    if (!moved || !gf_keep_save(&player->session, error)) {
        gf_player_complain(player, error);
    }
}

void gf_player_go(gf_player *player, uint32_t tick) {
    player->goal = (gf_moment){GF_AT_TICK, tick};
    player->play.paused = player->seeking = true;
    player->resumes = false;
    gf_pad_forget_taps(&player->session.pad);
}

static bool approach_goal(gf_player *player, uint32_t effort, gf_error *error) {
    bool has_arrived;
    const bool moved =
        gf_session_approach(&player->session, player->goal, effort, &has_arrived, error);
    player->seeking = !has_arrived;
    player->is_cut_short = gf_session_stuck(&player->session);
    if (has_arrived && !player->is_cut_short && player->resumes) {
        player->play.paused = player->resumes = false;
    }
    return moved;
}

void gf_player_seek(gf_player *player, uint32_t effort) {
    gf_error error;
    settle(player, approach_goal(player, effort, &error), &error);
}

bool gf_player_search(gf_player *player, uint32_t effort) {
    gf_session *session = &player->session;
    return gf_writers_search(&session->writers, session->history, session->still.time, effort);
}

bool gf_player_moving(const gf_player *player) {
    return !player->seeking && !player->asking && !player->shows_help &&
           (!player->play.paused || player->winding != GF_NOT_WINDING);
}

void gf_player_pass(gf_player *player, int frames) {
    gf_session *session = &player->session;
    const bool winding = player->winding != GF_NOT_WINDING;
    const uint64_t from = session->still.time;
    gf_error error;
    settle(player, gf_session_move_frames(session, winding ? player->winding : frames, &error),
           &error);
    const bool heard = !player->play.muted && !winding;
    gf_sound_play(&player->sound, session->history, from, heard ? session->still.time : from);
    player->notice_frames = GF_MAX(player->notice_frames - frames, 0);
    player->pointer_frames = GF_MAX(player->pointer_frames - frames, 0);
    if (player->pointer_frames == 0) {
        player->pointer_x = player->pointer_y = -1;
    }
}

void gf_player_point(gf_player *player, int x, int y) {
    player->pointer_x = x;
    player->pointer_y = y;
    player->pointer_frames = POINTER_FRAMES;
}

/* A pause is at the end of a tick, which is the moment that other commands call --tick. */
static bool pause_at_tick(gf_player *player, gf_error *error) {
    player->play.paused = true;
    return gf_session_show(&player->session, gf_session_resting_place(&player->session), error);
}

void gf_player_wind(gf_player *player, gf_winding winding) {
    const bool stopped = player->winding != GF_NOT_WINDING && winding == GF_NOT_WINDING;
    player->winding = winding;
    if (stopped && player->play.paused && !player->seeking) {
        gf_error error;
        settle(player, pause_at_tick(player, &error), &error);
    }
}

/* With no region, a new game; with one, the same buttons on that machine. */
static bool restart(gf_player *player, const gf_region *region, gf_error *error) {
    gf_setup *setup =
        gf_setup_copy(region != NULL ? player->session.history->setup : player->play.setup, error);
    if (setup == NULL) {
        return false;
    }
    setup->config.region = region != NULL ? region : player->session.history->setup->config.region;
    const bool started =
        gf_setup_load_save(setup, error) && gf_session_start(&player->session, setup, error);
    gf_setup_release(setup);
    return started;
}

static bool take_over(gf_setup *setup, const gf_setup *old, gf_error *error) {
    setup->config.region = old->config.region;
    memcpy(setup->config.chargen, old->config.chargen, sizeof setup->config.chargen);
    gf_input_free(&setup->input);
    return gf_input_copy(&setup->input, &old->input) || gf_error_set(error, "out of memory");
}

bool gf_player_change_build(gf_player *player, gf_setup *setup, gf_error *error) {
    gf_session *session = &player->session;
    const bool is_on_its_way = player->seeking || player->is_cut_short;
    const gf_moment here =
        player->play.paused ? session->still.moment : gf_session_resting_place(session);
    gf_setup *replay = gf_setup_copy(setup, error);
    const bool started = replay != NULL && take_over(setup, player->play.setup, error) &&
                         take_over(replay, session->history->setup, error) &&
                         gf_session_start(session, replay, error);
    gf_setup_release(replay);
    if (!started) {
        return false;
    }
    gf_setup_release(player->play.setup);
    player->play.setup = setup;
    setup->references++;
    if (!is_on_its_way) {
        player->goal = here;
        player->resumes = !player->play.paused;
    }
    player->play.paused = player->seeking = true;
    return true;
}

static bool change_region(gf_player *player, gf_error *error) {
    const gf_config *config = &player->session.history->setup->config;
    const gf_machine *machine = config->machine;
    const gf_region *next = config->region[1].name != NULL ? config->region + 1 : machine->regions;
    if (next == config->region) {
        tell(player, "This machine has no other region", false);
        return true;
    }
    if (player->play.default_palette) {
        machine->default_palette(next, &player->play.palette);
    }
    return restart(player, next, error);
}

static void go_to_loss(gf_player *player) {
    const uint32_t tick = gf_session_last_loss(&player->session);
    if (tick > 0) {
        gf_player_go(player, tick);
    } else {
        tell(player, "No earlier tick is known to have lost a frame", false);
    }
}

void gf_player_keep(gf_player *player) {
    gf_error outcome;
    const bool kept = gf_keep_golden(&player->session, player->play.goldens_folder, &outcome);
    tell(player, outcome.message, !kept);
    player->keeping = false;
}

static bool restart_if_meant(gf_player *player, gf_error *error) {
    player->warned = player->play.record_path != NULL && !player->warned;
    if (player->warned) {
        tell(player, "A restart discards the recording; press R again to do so", false);
        return true;
    }
    return restart(player, NULL, error);
}

static bool step(gf_player *player, gf_action action, gf_error *error) {
    gf_session *session = &player->session;
    player->play.paused = true;
    if (action == GF_DO_NEXT_FRAME || action == GF_DO_LAST_FRAME) {
        return gf_session_move_frames(session, action == GF_DO_NEXT_FRAME ? 1 : -1, error);
    }
    if (action == GF_DO_LAST_TICK) {
        return gf_session_step_back(session, error);
    }
    uint32_t tick;
    if (!gf_session_next_tick(session, &tick, error)) {
        return false;
    }
    player->goal = (gf_moment){GF_AT_TICK, tick};
    player->resumes = false;
    return approach_goal(player, STEP_EFFORT, error);
}

static bool move(gf_player *player, gf_action action, gf_error *error) {
    switch (action) {
    case GF_DO_PAUSE:
        player->play.paused = !player->play.paused;
        return !player->play.paused || pause_at_tick(player, error);
    case GF_DO_ASK_TICK:
        player->asking = true;
        player->answer[0] = '\0';
        return true;
    case GF_DO_GO_TO_START:
    case GF_DO_GO_TO_END:
        gf_player_go(player, action == GF_DO_GO_TO_END ? player->session.history->furthest : 0);
        return true;
    case GF_DO_GO_TO_LOSS:
        go_to_loss(player);
        return true;
    case GF_DO_RESTART:
        return restart_if_meant(player, error);
    case GF_DO_NEXT_REGION:
        return change_region(player, error);
    case GF_DO_KEEP_GOLDEN:
        player->keeping = true;
        return player->play.paused || pause_at_tick(player, error);
    default:
        return step(player, action, error);
    }
}

/* The flag that an action turns on or off, if that is all it does. */
static bool *switch_of(gf_player *player, gf_action action) {
    switch (action) {
    case GF_DO_BARS:
        return &player->shows_bars;
    case GF_DO_CELLS:
        return &player->shows_cells;
    case GF_DO_STATE:
        return &player->shows_state;
    case GF_DO_HELP:
        return &player->shows_help;
    case GF_DO_FULL_SCREEN:
        return &player->play.full_screen;
    case GF_DO_MUTE:
        return &player->play.muted;
    case GF_DO_TYPE:
        return &player->typing;
    case GF_DO_SWAP_PORT:
        return &player->session.pad.in_port1;
    case GF_DO_QUIT:
        return &player->quitting;
    case GF_DO_ESCAPE:
        return player->shows_help         ? &player->shows_help
               : player->typing           ? &player->typing
               : player->seeking          ? &player->seeking
               : player->play.full_screen ? &player->play.full_screen
                                          : &player->quitting;
    default:
        return NULL;
    }
}

static void answer(gf_player *player, gf_action action) {
    const size_t length = strlen(player->answer);
    uint64_t tick;
    if (action == GF_DO_ERASE && length > 0) {
        player->answer[length - 1] = '\0';
    }
    player->asking = action != GF_DO_ENTER && action != GF_DO_ESCAPE;
    if (action != GF_DO_ENTER || length == 0) {
        return;
    }
    if (gf_text_number(gf_text_of(player->answer), GF_MAX_TICKS, &tick)) {
        gf_player_go(player, (uint32_t)tick);
    } else {
        gf_error error;
        gf_error_set(&error, "The last tick is %s", gf_grouped(GF_MAX_TICKS).text);
        gf_player_complain(player, &error);
    }
}

void gf_player_type(gf_player *player, char character) {
    const size_t length = strlen(player->answer);
    if (player->asking && character >= '0' && character <= '9' &&
        length + 1 < sizeof player->answer) {
        player->answer[length] = character;
        player->answer[length + 1] = '\0';
    }
}

void gf_player_do(gf_player *player, gf_action action) {
    bool *flag = switch_of(player, action);
    if (player->asking && action != GF_DO_QUIT) {
        answer(player, action);
    } else if ((action == GF_DO_TYPE || action == GF_DO_SWAP_PORT) &&
               player->play.setup->config.machine != &gf_c64) {
        tell(player, "Only the C64 has a keyboard and a second joystick", false);
    } else if (flag != NULL) {
        *flag = !*flag;
        player->shows_bars |= action == GF_DO_STATE;
    } else if (action != GF_DO_NOTHING && action != GF_DO_ENTER && action != GF_DO_ERASE) {
        player->warned &= action == GF_DO_RESTART && player->notice_frames > 0;
        player->notice_frames = 0;
        player->shows_help = player->seeking = false;
        gf_error error;
        settle(player, move(player, action, &error), &error);
    }
}
