/* The player's ship. */
#include "shmup.h"

enum { MIN_HX = 12, MAX_HX = 160, MIN_Y = 110, MAX_Y = 180, Y_SPEED = 2 };
enum { COOLDOWN = 6, SAFE_FRAMES = 100, BLINK_BIT = 4, SELFTEST_HX = 92 };

int shmup_start_hx(const shmup_game *game) {
    return game->pilot == SELFTEST ? SELFTEST_HX : START_HX;
}

void shmup_place_ship(shmup_game *game) {
    game->ship = (shmup_ship){.hx = shmup_start_hx(game), .y = START_Y};
}

static void steer(shmup_ship *ship, uint8_t buttons) {
    if (buttons & GF_LEFT && ship->hx > MIN_HX) {
        ship->hx--;
    }
    if (buttons & GF_RIGHT && ship->hx < MAX_HX) {
        ship->hx++;
    }
    if (buttons & GF_UP && ship->y > MIN_Y) {
        ship->y -= Y_SPEED;
    }
    if (buttons & GF_DOWN && ship->y < MAX_Y) {
        ship->y += Y_SPEED;
    }
}

void shmup_move_ship(gf_system *system, shmup_game *game) {
    shmup_ship *ship = &game->ship;
    gf_spend(system, COST_SHIP_MOVE);
    steer(ship, game->buttons);
    if (ship->cooldown > 0) {
        ship->cooldown--;
    } else if (game->buttons & GF_FIRE && shmup_launch_bolt(game)) {
        gf_spend(system, COST_SHIP_FIRE);
        ship->cooldown = COOLDOWN;
        shmup_ask_for(&game->sound, EFFECT_SHOT);
    }
    if (ship->safe > 0) {
        ship->safe--;
    }
}

void shmup_lose_life(gf_system *system, shmup_game *game) {
    gf_spend(system, COST_HITS_DEATH);
    game->ship.has_box = false;
    shmup_ask_for(&game->sound, EFFECT_SHIP_LOST);
    if (shmup_is_immortal(game)) {
        return;
    }
    game->tally.deaths++;
    if (--game->lives > 0) {
        shmup_place_ship(game);
        game->ship.safe = SAFE_FRAMES;
    }
}

gf_actor shmup_show_ship(shmup_game *game) {
    shmup_ship *ship = &game->ship;
    const bool present = game->lives > 0;
    ship->has_box = present && ship->safe == 0;
    return (gf_actor){
        .x = (uint16_t)(2 * ship->hx),
        .y = present && !(ship->safe & BLINK_BIT) ? (uint8_t)ship->y : GF_ACTOR_HIDDEN,
        .pointer = SHIP_BLOCK,
        .colour = GF_LIGHT_BLUE,
    };
}
