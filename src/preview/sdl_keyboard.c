#include "preview/sdl_keyboard.h"

#include "base/limits.h"
#include "c64/kernal/keys.h"
#include "run/input_words.h"

/* In the words of an input script. */
static const struct {
    SDL_Keycode key;
    const char *holds;
} named_keys[] = {
    {SDLK_RETURN, "key:return"}, {SDLK_KP_ENTER, "key:return"}, {SDLK_SPACE, "key:space"},
    {SDLK_BACKSPACE, "key:del"}, {SDLK_DELETE, "key:del"},      {SDLK_INSERT, "key:insert"},
    {SDLK_HOME, "key:home"},     {SDLK_END, "key:stop"},        {SDLK_F12, "key:restore"},
    {SDLK_UP, "key:up"},         {SDLK_DOWN, "key:down"},       {SDLK_LEFT, "key:left"},
    {SDLK_RIGHT, "key:right"},   {SDLK_LSHIFT, "key:shift"},    {SDLK_RSHIFT, "key:right-shift"},
    {SDLK_LCTRL, "key:ctrl"},    {SDLK_RCTRL, "key:ctrl"},      {SDLK_TAB, "key:commodore"},
    {SDLK_F1, "key:f1"},         {SDLK_F2, "key:f2"},           {SDLK_F3, "key:f3"},
    {SDLK_F4, "key:f4"},         {SDLK_F5, "key:f5"},           {SDLK_F6, "key:f6"},
    {SDLK_F7, "key:f7"},         {SDLK_F8, "key:f8"},
};

static bool holds_key(const gf_host_keyboard *keyboard, unsigned key) {
    return gf_host_keyboard_held(keyboard).keys >> key & 1;
}

bool gf_host_keyboard_key(gf_host_keyboard *keyboard, const SDL_KeyboardEvent *event) {
    const SDL_Keycode symbol = event->keysym.sym;
    const SDL_Scancode place = event->keysym.scancode;
    gf_controls holds = {0};
    for (size_t i = 0; i < GF_COUNT(named_keys); i++) {
        if (named_keys[i].key == symbol) {
            gf_error unused;
            gf_controls_parse(gf_text_of(named_keys[i].holds), &holds, &unused);
        }
    }
    const bool named = gf_controls_any(holds);
    if (!named && (symbol <= ' ' || symbol & SDLK_SCANCODE_MASK)) {
        return false;
    }
    if (event->repeat) {
        return true;
    }
    /* With Control no text follows, and with Commodore the text is beside the point. */
    const bool by_key = named || (symbol >= 'a' && symbol <= 'z') ||
                        holds_key(keyboard, GF_KEY_CONTROL) ||
                        holds_key(keyboard, GF_KEY_COMMODORE);
    if (by_key && !named && symbol < 0x80) {
        holds.keys = gf_keys_for((gf_text){&(char){(char)symbol}, 1});
    }
    const bool down = event->state == SDL_PRESSED && !(event->keysym.mod & (KMOD_LALT | KMOD_GUI));
    keyboard->keys[place].holds = down ? holds : (gf_controls){0};
    keyboard->keys[place].sets_shift = false;
    keyboard->awaited = down && !by_key ? place : SDL_SCANCODE_UNKNOWN;
    return true;
}

void gf_host_keyboard_text(gf_host_keyboard *keyboard, const char *text) {
    if (keyboard->awaited != SDL_SCANCODE_UNKNOWN) {
        keyboard->keys[keyboard->awaited].holds.keys = gf_keys_for(gf_text_of(text));
        keyboard->keys[keyboard->awaited].sets_shift = true;
        keyboard->awaited = SDL_SCANCODE_UNKNOWN;
    }
}

gf_controls gf_host_keyboard_held(const gf_host_keyboard *keyboard) {
    const uint64_t shifts = UINT64_C(1) << GF_KEY_LEFT_SHIFT | UINT64_C(1) << GF_KEY_RIGHT_SHIFT;
    gf_controls held = {0};
    uint64_t characters = 0;
    for (size_t i = 0; i < GF_COUNT(keyboard->keys); i++) {
        if (keyboard->keys[i].sets_shift) {
            characters |= keyboard->keys[i].holds.keys;
        } else {
            held = gf_controls_union(held, keyboard->keys[i].holds);
        }
    }
    if (characters != 0) {
        held.keys = (held.keys & ~shifts) | characters;
    }
    return held;
}
