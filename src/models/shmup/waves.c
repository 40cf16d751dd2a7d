/* When enemies come, and where. */
#include "shmup.h"

enum { SPAWN_Y = 24, FASTEST_LAP = 2 };

static const shmup_wave waves[] = {
    {1, DIVE, DART, 5, 8, 40, 20},        {6, WEAVE, SAUCER, 5, 10, 86, 0},
    {20, PARADE_A, BUG, 5, 2, 30, 24},    {22, PARADE_B, BUG, 5, 2, 30, 24},
    {32, SWOOP_RIGHT, DART, 4, 6, 30, 6}, {40, SWOOP_LEFT, DART, 5, 6, 140, -6},
    {48, WEAVE, SAUCER, 6, 8, 50, 0},     {56, DIVE, DART, 6, 4, 30, 24},
    {64, SWOOP_RIGHT, BUG, 5, 8, 30, 8},  {72, WEAVE, SAUCER, 6, 8, 120, 0},
    {84, DIVE, DART, 6, 6, 150, -22},
};
enum { WAVES = sizeof waves / sizeof waves[0] };

/* The staged run has only this wave, every third row: it keeps the pool full and the dots busy. */
static const shmup_wave staged_wave = {3, WEAVE, SAUCER, 6, 4, 30, 22};

static const shmup_wave *wave_on_this_row(const shmup_game *game) {
    const unsigned row = game->scroll.rows % MAP_ROWS;
    if (game->pilot == STAGED) {
        return row % staged_wave.row == 0 ? &staged_wave : NULL;
    }
    for (unsigned i = 0; i < WAVES; i++) {
        if (waves[i].row == row) {
            return &waves[i];
        }
    }
    return NULL;
}

uint32_t shmup_waves_due(uint32_t rows_scrolled) {
    uint32_t due = rows_scrolled / MAP_ROWS * WAVES;
    for (unsigned i = 0; i < WAVES; i++) {
        due += waves[i].row <= rows_scrolled % MAP_ROWS;
    }
    return due;
}

static void start_wave(gf_system *system, shmup_game *game, const shmup_wave *wave) {
    const uint32_t lap = game->scroll.rows / MAP_ROWS;
    const unsigned spacing = wave->spacing >> (lap < FASTEST_LAP ? lap : FASTEST_LAP);
    gf_spend(system, COST_ENEMIES_WAVE);
    game->spawning = *wave;
    game->spawning.spacing = spacing > 0 ? spacing : 1;
    game->spawn_timer = 1;
    game->tally.waves++;
}

/* With the pool full, the wave goes on without this enemy. */
static void spawn(gf_system *system, shmup_game *game) {
    shmup_wave *wave = &game->spawning;
    gf_spend(system, COST_ENEMIES_SPAWN);
    for (unsigned i = 0; i < POOL; i++) {
        if (game->enemies[i].status == FREE) {
            game->enemies[i] = (shmup_enemy){.status = FLYING,
                                             .type = wave->type,
                                             .path = wave->path,
                                             .hx = wave->hx,
                                             .y = SPAWN_Y};
            break;
        }
    }
    wave->count--;
    wave->hx += wave->hx_step;
    game->spawn_timer = wave->spacing;
}

void shmup_run_waves(gf_system *system, shmup_game *game) {
    gf_spend(system, COST_ENEMIES_SCHEDULE);
    const shmup_wave *wave = game->scroll.fine == 0 ? wave_on_this_row(game) : NULL;
    if (wave != NULL) {
        start_wave(system, game, wave);
    }
    if (game->spawning.count > 0 && --game->spawn_timer == 0) {
        spawn(system, game);
    }
}
