/* Turns the keyboard, game controllers and plain joysticks into buttons and actions. */
#ifndef GF_PREVIEW_SDL_INPUT_H
#define GF_PREVIEW_SDL_INPUT_H

#include "preview/player.h"
#include "preview/sdl_keyboard.h"

#include <SDL.h>

enum { GF_MAX_STICKS = 8 };

typedef struct gf_stick {
    SDL_Joystick *joystick;         /* NULL if the place is free */
    SDL_GameController *controller; /* NULL if SDL does not know the layout */
    uint32_t buttons;               /* a bit for each that is down */
    uint8_t hat;
    int16_t axes[2];
} gf_stick;

/* Zeroed, nothing is held. It follows events and not SDL's state, which would miss a short tap. */
typedef struct gf_devices {
    uint32_t keys; /* a bit for each key that can be held */
    gf_host_keyboard typed;
    gf_stick sticks[GF_MAX_STICKS];
} gf_devices;

void gf_devices_handle(gf_devices *devices, const SDL_Event *event, gf_player *player);
void gf_devices_close(gf_devices *devices);

#endif
