/* Controllers and joysticks, as SDL's virtual devices. */
#include "preview/sdl_input.h"
#include "preview/toy.h"

#if SDL_VERSION_ATLEAST(2, 24, 0)

typedef struct rig {
    gf_player *player;
    gf_devices devices;
    int index;
    SDL_Joystick *stick;
} rig;

static void deliver(rig *r) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        gf_devices_handle(&r->devices, &event, r->player);
    }
}

static rig plug_in(SDL_JoystickType type) {
    ck_assert_msg(SDL_Init(SDL_INIT_GAMECONTROLLER) == 0, "%s", SDL_GetError());
    rig r = {.player = player_for(toy_setup(&toy_model, "", "")),
             .index = SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 1)};
    r.stick = SDL_JoystickOpen(r.index);
    ck_assert_ptr_nonnull(r.stick);
    deliver(&r);
    return r;
}

static void put_away(rig *r) {
    SDL_JoystickClose(r->stick);
    gf_devices_close(&r->devices);
    gf_player_free(r->player);
    SDL_Quit();
}

static void step(rig *r) {
    deliver(r);
    act(r->player, GF_DO_NEXT_TICK);
}

static void press(rig *r, int button, bool down) {
    SDL_JoystickSetVirtualButton(r->stick, button, down);
    deliver(r);
}

START_TEST(a_controller_plays_pauses_and_rewinds) {
    rig r = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    press(&r, SDL_CONTROLLER_BUTTON_START, true);
    ck_assert(r.player->play.paused);
    press(&r, SDL_CONTROLLER_BUTTON_A, true);
    press(&r, SDL_CONTROLLER_BUTTON_A, false);
    step(&r);
    SDL_JoystickSetVirtualAxis(r.stick, SDL_CONTROLLER_AXIS_LEFTX, -4000); /* a worn stick's rest */
    step(&r);
    SDL_JoystickSetVirtualAxis(r.stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    press(&r, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    step(&r);
    step(&r);
    press(&r, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    ck_assert_int_eq(r.player->winding, GF_REWIND);

    SDL_JoystickDetachVirtual(r.index);
    step(&r);
    ck_assert_int_eq(r.player->winding, GF_NOT_WINDING);
    assert_recording(r.player, "1 fire\n3..4 up left");
    put_away(&r);
}
END_TEST

START_TEST(a_plain_joystick_fires_with_any_button) {
    rig r = plug_in(SDL_JOYSTICK_TYPE_ARCADE_STICK);
    ck_assert(!SDL_IsGameController(r.index));
    press(&r, SDL_CONTROLLER_BUTTON_START, true);
    SDL_JoystickSetVirtualHat(r.stick, 0, SDL_HAT_RIGHT);
    step(&r);
    SDL_JoystickSetVirtualHat(r.stick, 0, SDL_HAT_CENTERED);
    SDL_JoystickSetVirtualAxis(r.stick, 1, 32767);
    step(&r);
    assert_recording(r.player, "1 right fire\n2 down fire");
    put_away(&r);
}
END_TEST

int main(void) {
    return RUN_TESTS(a_controller_plays_pauses_and_rewinds, a_plain_joystick_fires_with_any_button);
}

#else

int main(void) {
    puts("skipped: virtual controllers need SDL 2.24");
    return 77;
}

#endif
