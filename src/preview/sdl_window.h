/* The window and the loudspeaker. */
#ifndef GF_PREVIEW_SDL_WINDOW_H
#define GF_PREVIEW_SDL_WINDOW_H

#include "preview/view.h"

#include <SDL.h>

typedef struct gf_window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    gf_display display;
    int zoom;
    bool full_screen, tried_speaker;
    SDL_AudioDeviceID speaker; /* 0 if there is none */
} gf_window;

/* Fills a zeroed window. Close it even after a failure. */
bool gf_window_open(gf_window *window, const gf_play *play, gf_error *error);
void gf_window_close(gf_window *window);
bool gf_window_show(gf_window *window, const gf_player *player, gf_error *error);
/* Follows the mouse, and the keys that scroll. */
void gf_window_handle(gf_window *window, const SDL_Event *event, gf_player *player);
void gf_window_sound(gf_window *window, const gf_sound *sound);

#endif
