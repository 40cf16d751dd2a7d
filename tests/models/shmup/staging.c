#include "models/shmup/staging.h"

#include <stdio.h>

gf_run *start_shmup(const char *region, const char *autopilot) {
    char option[64];
    snprintf(option, sizeof option, "autopilot=%s", autopilot);
    return start_run(&(gf_run_desc){
        .model = &shmup_model, .region = region, .options = (const char *const[]){option, NULL}});
}

gf_run *start_playing(const char *region) {
    gf_run *run = start_shmup(region, "off");
    hold(run, GF_FIRE, 1);
    return run;
}

shmup_game *game_of(gf_run *run) {
    return gf_run_state(run);
}

uint8_t peek(gf_run *run, unsigned address) {
    return gf_load(gf_run_system(run), address);
}

shmup_enemy *hover(gf_run *run, unsigned slot, shmup_type type, int hx, int y) {
    shmup_enemy *enemy = &game_of(run)->enemies[slot];
    *enemy = (shmup_enemy){.status = FLYING, .type = type, .hx = hx, .y = y, .moves_left = 255};
    return enemy;
}

void aim_dot(gf_run *run, unsigned slot, int hx, int line) {
    game_of(run)->dots[slot] = (shmup_shot){.live = true, .hx = hx, .line = line - 2};
}

void lose_a_life(gf_run *run) {
    shmup_ship *ship = &game_of(run)->ship;
    ship->has_box = true;
    aim_dot(run, 0, ship->hx + 5, ship->y + 8);
    hold(run, 0, 1);
}
