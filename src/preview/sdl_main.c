/* The preview program: events in, frames out, at the machine's own rate. */
#include <goldframe/main.h>

#include "base/limits.h"
#include "platform/host.h"
#include "platform/streams.h"
#include "preview/keeping.h"
#include "preview/rebuild.h"
#include "preview/sdl_input.h"
#include "preview/sdl_window.h"

#include <stdio.h>

enum {
    MOST_FRAMES_AT_ONCE = 5, /* a computer that falls further behind plays slower */
    SEEK_SLICE_MS = 40,
    MOST_EFFORT_IN_C = 1024, /* whose ticks can turn from very short to very long */
    RECORD_EVERY_MS = 2000,
};

typedef struct preview {
    gf_player *player;
    gf_window window;
    gf_devices devices;
    gf_rebuilder rebuilder;
    uint32_t polled_at;
    double frame_due; /* in seconds */
    uint32_t seek_effort;
    uint64_t presses_recorded;
    uint32_t recorded_at;
    bool told_failure;
} preview;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void handle(preview *app, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        app->player->quitting = true;
    }
    gf_window_handle(&app->window, event, app->player);
    gf_devices_handle(&app->devices, event, app->player);
    if (app->player->keeping) {
        gf_error unused; /* it would come again with the next picture */
        gf_window_show(&app->window, app->player, &unused);
        gf_player_keep(app->player);
    }
}

/* A seek is finished before the keys that follow it, unless it takes long. */
static void seek(preview *app) {
    const uint32_t began = SDL_GetTicks();
    while (app->player->seeking && SDL_GetTicks() - began < SEEK_SLICE_MS) {
        const uint32_t before = SDL_GetTicks();
        gf_player_seek(app->player, app->seek_effort);
        const bool quick = SDL_GetTicks() - before < SEEK_SLICE_MS / 2;
        if (app->player->seeking) {
            app->seek_effort = quick ? app->seek_effort * 2 : app->seek_effort / 2 + 1;
        }
        if (app->rebuilder.args != NULL) {
            app->seek_effort = GF_MIN(app->seek_effort, (uint32_t)MOST_EFFORT_IN_C);
        }
    }
}

static bool follow_edits(preview *app) {
    if (SDL_GetTicks() - app->polled_at < GF_REBUILD_POLL_MS) {
        return false;
    }
    app->polled_at = SDL_GetTicks();
    const bool has_news = gf_rebuilder_poll(&app->rebuilder, app->player);
    app->told_failure &= !has_news || !app->player->seeking;
    return has_news;
}

/* One slice of the search for the lines that stored what is under the pointer. */
static bool search(preview *app) {
    enum { SLICE_MS = 10 };
    const uint32_t began = SDL_GetTicks();
    bool goes_on = app->window.display.wants_writers;
    while (goes_on && SDL_GetTicks() - began < SLICE_MS) {
        goes_on = gf_player_search(app->player, 4);
    }
    return goes_on;
}

/* Not SDL_WaitEvent: under X11 it sends the window a message over a second connection, which ends
 * the program with an error if it arrives after the window has closed. */
static void await_change(preview *app) {
    enum { NAP_MS = 10 };
    SDL_Event event;
    while (!follow_edits(app)) {
        if (SDL_PollEvent(&event)) {
            handle(app, &event);
            return;
        }
        SDL_Delay(NAP_MS);
    }
}

/* Sleeps until an event comes, or until the next frame is due if the picture is moving. */
static void take_events(preview *app) {
    gf_player *player = app->player;
    SDL_Event event;
    if (!gf_player_moving(player)) {
        if (!player->seeking && !search(app)) {
            await_change(app);
        }
        app->frame_due = seconds_now();
    }
    const double wait = app->frame_due - seconds_now();
    if (wait > 0) {
        SDL_Delay((uint32_t)(wait * 1000) + 1);
    }
    follow_edits(app);
    seek(app);
    while (!player->quitting && SDL_PollEvent(&event)) {
        const bool was_seeking = player->seeking;
        handle(app, &event);
        if (!was_seeking) {
            seek(app);
        }
    }
}

static void pass_time(preview *app) {
    const gf_region *region = app->player->session.history->setup->config.region;
    const double period = (double)gf_region_frame_cycles(region) / region->cycles_per_second;
    const double now = seconds_now();
    app->frame_due = GF_MAX(app->frame_due, now - (MOST_FRAMES_AT_ONCE - 1) * period);
    const int frames = 1 + (int)(GF_MAX(now - app->frame_due, 0.0) / period);
    app->frame_due += frames * period;
    gf_player_pass(app->player, frames);
    gf_window_sound(&app->window, &app->player->sound);
}

/* Written as the game goes on, so that a model that crashes leaves the way to its crash. A pipe
 * would get every version, so it gets only the last. */
static bool record_so_far(preview *app, gf_error *error) {
    const char *path = app->player->play.record_path;
    if (path == NULL || app->presses_recorded == app->player->session.presses ||
        gf_is_stream(path)) {
        return true;
    }
    app->presses_recorded = app->player->session.presses;
    app->recorded_at = SDL_GetTicks();
    return gf_keep_recording(&app->player->session, path, error);
}

/* The terminal has room for all of the message, and it can be copied from there. */
static void tell_failure(preview *app) {
    const gf_trace *trace = &app->player->session.trace;
    if (trace->failed && !app->told_failure) {
        fprintf(stderr, "%s\n", trace->failure.message);
    }
    app->told_failure = trace->failed;
}

static bool play_until_quit(preview *app, gf_error *error) {
    gf_player *player = app->player;
    app->frame_due = seconds_now();
    while (!player->quitting) {
        tell_failure(app);
        if (!gf_window_show(&app->window, player, error)) {
            return false;
        }
        take_events(app);
        if (gf_player_moving(player) && !player->quitting) {
            pass_time(app);
        }
        if ((!gf_player_moving(player) || SDL_GetTicks() - app->recorded_at > RECORD_EVERY_MS) &&
            !record_so_far(app, error)) {
            gf_player_complain(player, error);
        }
    }
    return true;
}

/* Without a place for it, the game is played with no saved file. */
static void find_saved_file(const gf_play *play) {
    if (!gf_wants_default_save(play->setup, play->record_path != NULL)) {
        return;
    }
    gf_error error;
    char *folder = SDL_GetPrefPath("", "goldframe");
    if (folder == NULL) {
        gf_error_set(&error, "%s", SDL_GetError());
    }
    if (folder == NULL || !gf_use_default_save(play->setup, folder, &error)) {
        fprintf(stderr, "warning: nothing will be saved: %s\n", error.message);
    }
    SDL_free(folder);
}

static gf_exit run(const gf_args *args, gf_error *error) {
    gf_play play;
    if (!gf_play_parse(&play, args, error)) {
        return GF_EXIT_NOT_DONE;
    }
    preview app = {.seek_effort = 64};
    bool done = gf_window_open(&app.window, &play, error);
    if (done) {
        gf_rebuilder_start(&app.rebuilder, args);
        find_saved_file(&play);
        app.player = gf_player_new(&play, error);
        done = app.player != NULL && record_so_far(&app, error) && play_until_quit(&app, error);
    }
    if (done && play.record_path != NULL) {
        done = gf_keep_recording(&app.player->session, play.record_path, error);
    }
    gf_devices_close(&app.devices);
    gf_window_close(&app.window);
    gf_player_free(app.player);
    gf_setup_release(play.setup);
    gf_rebuilder_end(&app.rebuilder);
    return done ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

int gf_preview_main(int argc, char **argv, const gf_model *const *models) {
    gf_host_start(&argc, &argv);
    return (int)gf_command_run(&gf_command_play, run, argv[0], argc, argv, models);
}
