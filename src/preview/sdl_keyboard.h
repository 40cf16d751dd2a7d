/* The computer's keyboard as the C64's. A key gives the character that is printed on it, whatever
 * the layout, so Shift is pressed or let go as the C64 needs. */
#ifndef GF_PREVIEW_SDL_KEYBOARD_H
#define GF_PREVIEW_SDL_KEYBOARD_H

#include "machine/controls.h"

#include <SDL.h>

/* Zeroed, nothing is held. */
typedef struct gf_host_keyboard {
    struct {
        gf_controls holds;
        bool sets_shift; /* in place of the computer's Shift keys */
    } keys[SDL_NUM_SCANCODES];
    SDL_Scancode awaited; /* is down, and its character comes with the next text */
} gf_host_keyboard;

/* False for a key that means nothing to the C64. */
bool gf_host_keyboard_key(gf_host_keyboard *keyboard, const SDL_KeyboardEvent *event);
void gf_host_keyboard_text(gf_host_keyboard *keyboard, const char *text);
gf_controls gf_host_keyboard_held(const gf_host_keyboard *keyboard);

#endif
