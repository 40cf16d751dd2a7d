#include "preview/sdl_window.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>

static bool sdl_failed(const char *action, gf_error *error) {
    return gf_error_set(error, "cannot %s: %s", action, SDL_GetError());
}

/* With no display SDL settles for a driver that shows nothing, and the game would run unseen. */
static bool start_video(gf_error *error) {
    static const char advice[] = "'dump' writes pictures without one";
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
#ifdef __linux__
    /* Wayland cannot work then, and trying it prints an error of its own. */
    if (SDL_getenv("XDG_RUNTIME_DIR") == NULL && SDL_getenv("WAYLAND_DISPLAY") == NULL) {
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm,dummy");
    }
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return gf_error_set(error, "there is no display to open a window on (%s); %s",
                            SDL_GetError(), advice);
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *wanted = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                        strcmp(driver, "evdev") == 0;
    return !unseen || (wanted != NULL && wanted[0] != '\0') ||
           gf_error_set(error, "there is no display to open a window on; %s", advice);
}

/* As large as fits on the desktop with its title bar, up to three times the picture. */
static gf_box first_size(const gf_region *region, int scale) {
    enum { FRAME_WIDTH = 16, FRAME_HEIGHT = 48 };
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int width = desktop.w - FRAME_WIDTH;
    const int height = desktop.h - FRAME_HEIGHT;
    int zoom = 1;
    if (scale == 0) {
        zoom = gf_layout_zoom(region, width, height);
        for (scale = 3; scale > 1; scale--) {
            const gf_box size = gf_layout_size(region, scale);
            if (size.width * zoom <= width && size.height * zoom <= height) {
                break;
            }
        }
    }
    const gf_box size = gf_layout_size(region, scale);
    return (gf_box){.width = size.width * zoom, .height = size.height * zoom};
}

static void open_speaker(gf_window *window) {
    const SDL_AudioSpec format = {
        .freq = GF_SOUND_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        window->speaker = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
}

bool gf_window_open(gf_window *window, const gf_play *play, gf_error *error) {
    if (!start_video(error)) {
        return false;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* the keyboard works without it */
    const gf_region *region = play->setup->config.region;
    const gf_box size = first_size(region, play->scale);
    window->window =
        SDL_CreateWindow(play->setup->model->name, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         size.width, size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window == NULL) {
        return sdl_failed("open a window", error);
    }
    const gf_box least = gf_layout_least_size(region);
    SDL_SetWindowMinimumSize(window->window, least.width, least.height);
    window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return window->renderer != NULL || sdl_failed("draw in the window", error);
}

void gf_window_close(gf_window *window) {
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer); /* and its texture */
    }
    if (window->window != NULL) {
        SDL_DestroyWindow(window->window);
    }
    gf_display_free(&window->display);
    SDL_Quit();
}

static void follow_player(gf_window *window, const gf_player *player) {
    if (window->full_screen != player->play.full_screen) {
        window->full_screen = player->play.full_screen;
        SDL_SetWindowFullscreen(window->window,
                                window->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    SDL_ShowCursor(!window->full_screen || player->pointer_x >= 0 || !gf_player_moving(player));
}

static void set_title(const gf_window *window, const gf_player *player) {
    const gf_session *session = &player->session;
    const gf_setup *setup = session->history->setup;
    char moment[48] = "";
    if (player->play.paused && !player->seeking && player->winding == GF_NOT_WINDING) {
        snprintf(moment, sizeof moment, ", paused at %s %u",
                 gf_moment_word(session->still.moment.kind),
                 (unsigned)session->still.moment.number);
    }
    char title[160];
    snprintf(title, sizeof title, "%s (%s)%s%s - goldframe", setup->model->name,
             setup->config.region->name,
             player->build_error.message[0] != '\0' ? ", build failed" : "", moment);
    if (strcmp(title, SDL_GetWindowTitle(window->window)) != 0) {
        SDL_SetWindowTitle(window->window, title);
    }
}

static bool upload(gf_window *window) {
    const gf_picture *canvas = &window->display.canvas;
    int width = 0;
    int height = 0;
    if (window->texture != NULL) {
        SDL_QueryTexture(window->texture, NULL, NULL, &width, &height);
    }
    if (width != canvas->width || height != canvas->height) {
        if (window->texture != NULL) {
            SDL_DestroyTexture(window->texture);
        }
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    }
    return window->texture != NULL &&
           SDL_UpdateTexture(window->texture, NULL, window->display.rgb,
                             canvas->width * (int)sizeof *window->display.rgb) == 0;
}

bool gf_window_show(gf_window *window, const gf_player *player, gf_error *error) {
    follow_player(window, player);
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    const int zoom = gf_layout_zoom(player->session.history->setup->config.region, width, height);
    window->zoom = zoom;
    if (!gf_display_draw(&window->display, player, width / zoom, height / zoom, error)) {
        return false;
    }
    if (!upload(window)) {
        return sdl_failed("draw in the window", error);
    }
    const gf_picture *canvas = &window->display.canvas;
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL,
                   &(SDL_Rect){0, 0, canvas->width * zoom, canvas->height * zoom});
    SDL_RenderPresent(window->renderer);
    set_title(window, player);
    return true;
}

/* The mouse counts in points, of which a dense display has fewer than pixels. */
static void point(const gf_window *window, int x, int y, gf_player *player) {
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window->window, &points, NULL);
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    const int divisor = GF_MAX(points * window->zoom, 1);
    gf_player_point(player, x * pixels / divisor, y * pixels / divisor);
}

static int rows_scrolled(const SDL_Event *event, const gf_player *player) {
    enum { ROWS_A_NOTCH = 3, ROWS_A_KEY = 10 };
    if (event->type == SDL_MOUSEWHEEL) {
        return -event->wheel.y * ROWS_A_NOTCH;
    }
    /* As text, because many keyboards have no key of their own for a bracket. */
    const bool is_typed = event->type == SDL_TEXTINPUT && !player->typing;
    return is_typed ? ((event->text.text[0] == ']') - (event->text.text[0] == '[')) * ROWS_A_KEY
                    : 0;
}

void gf_window_handle(gf_window *window, const SDL_Event *event, gf_player *player) {
    gf_display_scroll(&window->display, player, rows_scrolled(event, player));
    if (event->type == SDL_MOUSEMOTION) {
        point(window, event->motion.x, event->motion.y, player);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        point(window, event->button.x, event->button.y, player);
        const uint32_t tick =
            gf_graph_tick_at(&window->display.layout, player, player->pointer_x, player->pointer_y);
        if (tick > 0) {
            gf_player_go(player, tick);
        }
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        gf_player_point(player, -1, -1);
    }
}

static bool is_silent(const gf_sound *sound) {
    size_t at = 0;
    while (at < sound->count && sound->samples[at] == 0) {
        at++;
    }
    return at == sound->count;
}

/* The device is opened at the first sound, so a silent game never needs one. */
void gf_window_sound(gf_window *window, const gf_sound *sound) {
    enum { BYTES_A_SECOND = GF_SOUND_RATE * sizeof *sound->samples };
    static const int16_t cushion[GF_SOUND_RATE / 25] = {0};
    if (!window->tried_speaker && !is_silent(sound)) {
        window->tried_speaker = true;
        open_speaker(window);
    }
    if (window->speaker == 0 || sound->count == 0) {
        return;
    }
    /* The two clocks drift: a little silence covers a late frame, and too long a queue is lag. */
    const uint32_t queued = SDL_GetQueuedAudioSize(window->speaker);
    if (queued == 0) {
        SDL_QueueAudio(window->speaker, cushion, sizeof cushion);
    }
    if (queued < BYTES_A_SECOND / 6) {
        SDL_QueueAudio(window->speaker, sound->samples,
                       (uint32_t)(sound->count * sizeof *sound->samples));
    }
    SDL_PauseAudioDevice(window->speaker, 0);
}
