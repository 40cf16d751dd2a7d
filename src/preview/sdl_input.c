#include "preview/sdl_input.h"

#include "base/limits.h"

/* Held like the gf_button bits, above which they lie. */
enum { JOYSTICK = 31, REWIND = 32, FAST_FORWARD = 64 };
enum { DEAD_ZONE = SDL_JOYSTICK_AXIS_MAX * 2 / 5, MOST_BUTTONS = 32 };

static const struct {
    SDL_Keycode key;
    uint8_t holds;
} held_keys[] = {
    {SDLK_UP, GF_UP},         {SDLK_DOWN, GF_DOWN},     {SDLK_LEFT, GF_LEFT},
    {SDLK_RIGHT, GF_RIGHT},   {SDLK_KP_8, GF_UP},       {SDLK_KP_2, GF_DOWN},
    {SDLK_KP_4, GF_LEFT},     {SDLK_KP_6, GF_RIGHT},    {SDLK_KP_0, GF_FIRE},
    {SDLK_SPACE, GF_FIRE},    {SDLK_z, GF_FIRE},        {SDLK_x, GF_FIRE},
    {SDLK_BACKSPACE, REWIND}, {SDLK_TAB, FAST_FORWARD},
};

static const struct {
    SDL_Keycode key;
    gf_action action;
    gf_action shifted; /* only the keys that step have one, and only they repeat */
} action_keys[] = {
    {SDLK_PERIOD, GF_DO_NEXT_TICK, GF_DO_NEXT_FRAME},
    {SDLK_COMMA, GF_DO_LAST_TICK, GF_DO_LAST_FRAME},
    {SDLK_PAGEDOWN, GF_DO_NEXT_TICK, GF_DO_NEXT_FRAME},
    {SDLK_PAGEUP, GF_DO_LAST_TICK, GF_DO_LAST_FRAME},
    {SDLK_BACKSPACE, GF_DO_ERASE, GF_DO_ERASE},
    {SDLK_p, .action = GF_DO_PAUSE},
    {SDLK_PAUSE, .action = GF_DO_PAUSE},
    {SDLK_g, .action = GF_DO_ASK_TICK},
    {SDLK_HOME, .action = GF_DO_GO_TO_START},
    {SDLK_END, .action = GF_DO_GO_TO_END},
    {SDLK_l, .action = GF_DO_GO_TO_LOSS},
    {SDLK_r, .action = GF_DO_RESTART},
    {SDLK_n, .action = GF_DO_NEXT_REGION},
    {SDLK_k, .action = GF_DO_KEEP_GOLDEN},
    {SDLK_b, .action = GF_DO_BARS},
    {SDLK_c, .action = GF_DO_CELLS},
    {SDLK_v, .action = GF_DO_STATE},
    {SDLK_h, .action = GF_DO_HELP},
    {SDLK_F1, .action = GF_DO_HELP},
    {SDLK_f, .action = GF_DO_FULL_SCREEN},
    {SDLK_F11, .action = GF_DO_FULL_SCREEN},
    {SDLK_m, .action = GF_DO_MUTE},
    {SDLK_t, .action = GF_DO_TYPE},
    {SDLK_j, .action = GF_DO_SWAP_PORT},
    {SDLK_RETURN, .action = GF_DO_ENTER},
    {SDLK_KP_ENTER, .action = GF_DO_ENTER},
    {SDLK_ESCAPE, .action = GF_DO_ESCAPE},
    {SDLK_q, .action = GF_DO_QUIT},
};

static const uint8_t controller_holds[MOST_BUTTONS] = {
    [SDL_CONTROLLER_BUTTON_A] = GF_FIRE,
    [SDL_CONTROLLER_BUTTON_B] = GF_FIRE,
    [SDL_CONTROLLER_BUTTON_X] = GF_FIRE,
    [SDL_CONTROLLER_BUTTON_Y] = GF_FIRE,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = GF_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = GF_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = GF_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = GF_RIGHT,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = REWIND,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = FAST_FORWARD,
};

static uint32_t with_bit(uint32_t bits, size_t bit, bool set) {
    return set ? bits | 1U << bit : bits & ~(1U << bit);
}

static void handle_key(gf_devices *devices, const SDL_KeyboardEvent *event, gf_player *player) {
    /* A release counts for both, since the key may have been down before typing began. */
    if (player->typing && gf_host_keyboard_key(&devices->typed, event) &&
        event->state == SDL_PRESSED) {
        return;
    }
    /* With Alt or the system key, a key is meant for the desktop. */
    const bool down = event->state == SDL_PRESSED && !(event->keysym.mod & (KMOD_LALT | KMOD_GUI));
    for (size_t i = 0; i < GF_COUNT(held_keys) && !event->repeat; i++) {
        if (held_keys[i].key == event->keysym.sym) {
            devices->keys = with_bit(devices->keys, i, down && !player->asking);
        }
    }
    for (size_t i = 0; i < GF_COUNT(action_keys) && down; i++) {
        const bool steps = action_keys[i].shifted != GF_DO_NOTHING;
        if (action_keys[i].key == event->keysym.sym && (steps || !event->repeat)) {
            const bool shifted = steps && (event->keysym.mod & KMOD_SHIFT);
            gf_player_do(player, shifted ? action_keys[i].shifted : action_keys[i].action);
        }
    }
}

static void close_stick(gf_stick *stick) {
    if (stick->controller != NULL) {
        SDL_GameControllerClose(stick->controller);
    }
    if (stick->joystick != NULL) {
        SDL_JoystickClose(stick->joystick);
    }
    *stick = (gf_stick){0};
}

/* A free place has the identity -1. */
static gf_stick *find_stick(gf_devices *devices, SDL_JoystickID identity) {
    for (gf_stick *stick = devices->sticks; stick < devices->sticks + GF_MAX_STICKS; stick++) {
        if ((stick->joystick != NULL ? SDL_JoystickInstanceID(stick->joystick) : -1) == identity) {
            return stick;
        }
    }
    return NULL;
}

static void open_stick(gf_devices *devices, int index) {
    gf_stick *stick = find_stick(devices, -1);
    if (stick != NULL && find_stick(devices, SDL_JoystickGetDeviceInstanceID(index)) == NULL) {
        stick->joystick = SDL_JoystickOpen(index);
        stick->controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    }
}

static void set_axis(gf_stick *stick, uint8_t axis, int16_t value) {
    if (axis < GF_COUNT(stick->axes)) {
        stick->axes[axis] = value;
    }
}

static void set_button(gf_stick *stick, uint8_t button, uint8_t state) {
    if (button < MOST_BUTTONS) {
        stick->buttons = with_bit(stick->buttons, button, state == SDL_PRESSED);
    }
}

static void handle_controller(gf_stick *stick, const SDL_Event *event, gf_player *player) {
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        set_axis(stick, event->caxis.axis, event->caxis.value);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        set_button(stick, event->cbutton.button, event->cbutton.state);
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_START &&
            event->cbutton.state == SDL_PRESSED) {
            gf_player_do(player, GF_DO_PAUSE);
        }
    }
}

static void handle_stick(gf_devices *devices, const SDL_Event *event, gf_player *player) {
    /* Every joystick and controller event begins like this one. */
    gf_stick *stick = find_stick(devices, event->jdevice.which);
    if (stick == NULL) {
        return;
    }
    if (event->type == SDL_JOYDEVICEREMOVED) {
        close_stick(stick);
    } else if (stick->controller != NULL) {
        handle_controller(stick, event, player);
    } else if (event->type == SDL_JOYAXISMOTION) {
        set_axis(stick, event->jaxis.axis, event->jaxis.value);
    } else if (event->type == SDL_JOYHATMOTION) {
        stick->hat = event->jhat.value;
    } else if (event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) {
        set_button(stick, event->jbutton.button, event->jbutton.state);
    }
}

static unsigned held_on_stick(const gf_stick *stick) {
    unsigned held = 0;
    held |= stick->axes[0] < -DEAD_ZONE || stick->hat & SDL_HAT_LEFT ? GF_LEFT : 0;
    held |= stick->axes[0] > DEAD_ZONE || stick->hat & SDL_HAT_RIGHT ? GF_RIGHT : 0;
    held |= stick->axes[1] < -DEAD_ZONE || stick->hat & SDL_HAT_UP ? GF_UP : 0;
    held |= stick->axes[1] > DEAD_ZONE || stick->hat & SDL_HAT_DOWN ? GF_DOWN : 0;
    for (int button = 0; button < MOST_BUTTONS; button++) {
        if (stick->buttons >> button & 1) {
            held |= stick->controller != NULL ? controller_holds[button] : GF_FIRE;
        }
    }
    return held;
}

static void pass_on_held(gf_devices *devices, gf_player *player) {
    if (!player->typing) {
        devices->typed = (gf_host_keyboard){0};
    }
    gf_pad_hold_keys(&player->session.pad, gf_host_keyboard_held(&devices->typed));
    unsigned held = 0;
    for (size_t i = 0; i < GF_COUNT(held_keys); i++) {
        held |= devices->keys >> i & 1 ? held_keys[i].holds : 0U;
    }
    for (size_t i = 0; i < GF_MAX_STICKS; i++) {
        held |= held_on_stick(&devices->sticks[i]);
    }
    gf_pad_hold(&player->session.pad, held & JOYSTICK);
    gf_player_wind(player, held & REWIND         ? GF_REWIND
                           : held & FAST_FORWARD ? GF_FAST_FORWARD
                                                 : GF_NOT_WINDING);
}

void gf_devices_handle(gf_devices *devices, const SDL_Event *event, gf_player *player) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        handle_key(devices, &event->key, player);
    } else if (event->type == SDL_TEXTINPUT) {
        /* As text, because some keyboards need Shift for digits. */
        gf_player_type(player, event->text.text[0]);
        gf_host_keyboard_text(&devices->typed, event->text.text);
    } else if (event->type == SDL_JOYDEVICEADDED) {
        open_stick(devices, event->jdevice.which);
    } else if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP) {
        handle_stick(devices, event, player);
    }
    pass_on_held(devices, player);
}

void gf_devices_close(gf_devices *devices) {
    for (size_t i = 0; i < GF_MAX_STICKS; i++) {
        close_stick(&devices->sticks[i]);
    }
}
