/* The pool of enemies, and the bytecode of their paths. */
#include "shmup.h"

enum { MIN_HX = 4, MAX_HX = 170, BLAST_FRAMES = 16, SECOND_BLAST = 8 };

/* A byte below END is a move of that many frames. LOOP takes a count, then a byte offset. */
enum { END = 0x80, LOOP, FIRE };
#define MOVE(frames, dx, dy) (frames), (uint8_t)(dx), (uint8_t)(dy)

static const uint8_t paths[][20] = {
    [DIVE] = {MOVE(16, 0, 3), FIRE, MOVE(111, 0, 3), END},
    [WEAVE] = {MOVE(8, 1, 2), MOVE(16, -1, 2), MOVE(8, 1, 2), FIRE, LOOP, 3, 0, MOVE(127, 0, 3),
               END},
    [SWOOP_RIGHT] = {MOVE(16, 0, 3), FIRE, MOVE(10, 1, 2), MOVE(12, 2, 1), MOVE(80, 2, 0), END},
    [SWOOP_LEFT] = {MOVE(16, 0, 3), FIRE, MOVE(10, -1, 2), MOVE(12, -2, 1), MOVE(80, -2, 0), END},
    [PARADE_A] = {MOVE(16, 0, 3), MOVE(127, 0, 0), MOVE(60, 0, 0), MOVE(127, 0, 3), END},
    [PARADE_B] = {MOVE(26, 0, 3), MOVE(127, 0, 0), MOVE(50, 0, 0), MOVE(127, 0, 3), END},
};

static uint8_t next_byte(shmup_enemy *enemy) {
    return paths[enemy->path][enemy->offset++];
}

static int next_signed(shmup_enemy *enemy) {
    return (next_byte(enemy) ^ 0x80) - 0x80;
}

static void loop(shmup_enemy *enemy) {
    const uint8_t count = next_byte(enemy);
    const uint8_t start = next_byte(enemy);
    if (++enemy->loops < count) {
        enemy->offset = start;
    } else {
        enemy->loops = 0;
    }
}

static void read_to_next_move(gf_system *system, shmup_game *game, shmup_enemy *enemy) {
    while (enemy->status == FLYING && enemy->moves_left == 0) {
        gf_spend(system, COST_ENEMIES_OPCODE);
        const uint8_t opcode = next_byte(enemy);
        if (opcode == END) {
            enemy->status = FREE;
        } else if (opcode == LOOP) {
            loop(enemy);
        } else if (opcode == FIRE) {
            gf_spend(system, COST_ENEMIES_FIRE);
            shmup_drop_dot(game, enemy);
        } else {
            enemy->moves_left = opcode;
            enemy->dx = next_signed(enemy);
            enemy->dy = next_signed(enemy);
        }
    }
}

static void step(shmup_enemy *enemy) {
    enemy->moves_left--;
    enemy->hx += enemy->dx;
    enemy->y += enemy->dy;
    if (enemy->hx < MIN_HX || enemy->hx > MAX_HX || enemy->y > LAST_SPRITE_Y) {
        enemy->status = FREE;
    }
}

/* Enemies never affect each other, so one pass gives the dots the slots that three would. */
void shmup_move_enemies(gf_system *system, shmup_game *game) {
    for (unsigned i = 0; i < POOL; i++) {
        shmup_enemy *enemy = &game->enemies[i];
        gf_spend(system, COST_ENEMIES_SLOT);
        if (enemy->status == EXPLODING) {
            gf_spend(system, COST_ENEMIES_BLAST);
            enemy->status = --enemy->timer > 0 ? EXPLODING : FREE;
        }
        read_to_next_move(system, game, enemy);
        if (enemy->status == FLYING) {
            gf_spend(system, COST_ENEMIES_STEP);
            step(enemy);
        }
    }
}

int shmup_flyers(const shmup_game *game) {
    int count = 0;
    for (unsigned i = 0; i < POOL; i++) {
        count += game->enemies[i].status == FLYING;
    }
    return count;
}

void shmup_explode(shmup_enemy *enemy) {
    enemy->status = EXPLODING;
    enemy->timer = BLAST_FRAMES;
}

gf_actor shmup_show_enemy(const shmup_enemy *enemy) {
    static const uint8_t colours[TYPES] = {GF_RED, GF_CYAN, GF_PURPLE};
    gf_actor actor = {.x = (uint16_t)(2 * enemy->hx),
                      .y = enemy->status == FREE ? GF_ACTOR_HIDDEN : (uint8_t)enemy->y,
                      .pointer = (uint8_t)(FIRST_ENEMY_BLOCK + enemy->type),
                      .colour = colours[enemy->type]};
    if (enemy->status == EXPLODING) {
        actor.pointer = enemy->timer > SECOND_BLAST ? FIRST_BLAST_BLOCK : LAST_BLOCK;
        actor.colour = GF_YELLOW;
    }
    return actor;
}
