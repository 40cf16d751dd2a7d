/* Who holds the stick. */
#include "shmup.h"

enum { IDLE_TITLE_TICKS = 2, SWEEP_FRAMES = 148 /* from one side to the other */ };

static const struct {
    uint8_t last_frame, buttons;
} graded_script[] = {
    {0, GF_FIRE},
    {24, GF_LEFT | GF_FIRE},
    {34, GF_FIRE},
    {64, GF_RIGHT},
    {88, 0},
    {104, GF_LEFT | GF_FIRE},
    {136, GF_RIGHT | GF_FIRE},
    {152, GF_LEFT | GF_FIRE},
    {172, 0},
    {212, GF_FIRE},
    {236, GF_LEFT},
    {239, GF_DOWN},
};

bool shmup_is_graded(const shmup_game *game) {
    return game->pilot == GRADED || game->pilot == SELFTEST;
}

/* Such a ship is still tested for hits and pays for them, but stays where it is. */
bool shmup_is_immortal(const shmup_game *game) {
    return game->pilot == SWEEP || game->pilot == STAGED;
}

static uint8_t graded_buttons(uint32_t frame) {
    for (size_t i = 0; i < sizeof graded_script / sizeof graded_script[0]; i++) {
        if (frame <= graded_script[i].last_frame) {
            return graded_script[i].buttons;
        }
    }
    return 0;
}

uint8_t shmup_read_stick(const gf_system *system, const shmup_game *game) {
    const uint32_t frame = game->tally.frames;
    if (game->pilot == PLAYER) {
        return gf_buttons(system);
    }
    if (game->phase != PLAY) {
        return game->phase == TITLE && game->phase_ticks > IDLE_TITLE_TICKS ? GF_FIRE : 0;
    }
    if (shmup_is_graded(game)) {
        return graded_buttons(frame);
    }
    return GF_FIRE | ((frame + SWEEP_FRAMES / 2) / SWEEP_FRAMES % 2 == 0 ? GF_RIGHT : GF_LEFT);
}
