/* Boxes, and what comes of their touching. The VIC-II's collision registers are not used. */
#include "shmup.h"

typedef struct box {
    int hx, line, width, height;
} box;

static const box ship_shape = {3, 4, 6, 10};
static const box enemy_shapes[TYPES] = {{3, 2, 6, 8}, {1, 1, 10, 7}, {2, 2, 8, 9}};
enum { BOLT_HEIGHT = 4, DOT_HEIGHT = 2 };

uint16_t shmup_points(shmup_type type) {
    static const uint16_t tens[TYPES] = {5, 10, 15};
    return tens[type];
}

static box sprite_box(gf_system *system, box shape, int hx, int y) {
    gf_spend(system, COST_HITS_BOX);
    return (box){hx + shape.hx, y + 1 + shape.line, shape.width, shape.height};
}

static box shot_box(gf_system *system, const shmup_shot *shot, int height) {
    gf_spend_times(system, COST_HITS_BOX, shot->live);
    return (box){shot->hx, shot->line, 1, height};
}

static bool touch(gf_system *system, box a, box b) {
    gf_spend(system, COST_HITS_LINES);
    if (a.line >= b.line + b.height || b.line >= a.line + a.height) {
        return false;
    }
    gf_spend(system, COST_HITS_COLUMNS);
    return a.hx < b.hx + b.width && b.hx < a.hx + a.width;
}

static void test_dots(gf_system *system, shmup_game *game, box ship) {
    for (unsigned i = 0; i < DOTS && game->ship.has_box; i++) {
        shmup_shot *dot = &game->dots[i];
        if (dot->live && touch(system, ship, shot_box(system, dot, DOT_HEIGHT))) {
            dot->live = false;
            game->tally.struck++;
            shmup_lose_life(system, game);
        }
    }
}

static void score_kill(shmup_game *game, shmup_type type) {
    shmup_tally *tally = &game->tally;
    tally->kills[type]++;
    tally->score = (uint16_t)(tally->score + shmup_points(type));
    if (tally->score > game->hiscore.best) {
        game->hiscore.best = tally->score;
    }
    shmup_ask_for(&game->sound, EFFECT_EXPLOSION);
}

/* Spends the first box that the flyer touches. */
static bool is_hit(gf_system *system, shmup_game *game, const shmup_enemy *enemy, box ship,
                   const box *bolts) {
    const box flyer = sprite_box(system, enemy_shapes[enemy->type], enemy->hx, enemy->y);
    if (game->ship.has_box && touch(system, flyer, ship)) {
        shmup_lose_life(system, game);
        return true;
    }
    for (unsigned i = 0; i < BOLTS; i++) {
        if (game->bolts[i].live && touch(system, flyer, bolts[i])) {
            game->bolts[i].live = false;
            score_kill(game, enemy->type);
            return true;
        }
    }
    return false;
}

void shmup_test_hits(gf_system *system, shmup_game *game) {
    const box ship = sprite_box(system, ship_shape, game->ship.hx, game->ship.y);
    box bolts[BOLTS];
    for (unsigned i = 0; i < BOLTS; i++) {
        bolts[i] = shot_box(system, &game->bolts[i], BOLT_HEIGHT);
    }
    test_dots(system, game, ship);
    for (unsigned i = 0; i < POOL; i++) {
        shmup_enemy *enemy = &game->enemies[i];
        gf_spend(system, COST_HITS_SLOT);
        if (enemy->status == FLYING && is_hit(system, game, enemy, ship, bolts)) {
            gf_spend(system, COST_HITS_KILL);
            shmup_explode(enemy);
        }
    }
}
