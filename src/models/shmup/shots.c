/* The ship's bolts and the enemies' dots, which are characters. */
#include "shmup.h"

#include <string.h>

enum { FIRST_HX = 12, LAST_HX = 171, FIRST_LINE = 48, MUZZLE_HX = 6 }; /* lines at YSCROLL 0 */
enum { BOLT_TOP = 2, BOLT_SPEED = 7, BOLT_MIN_Y = 8, BOLT_MAX_Y = 159 };
enum { DOT_SPEED = 2, DOT_LAST_LINE = 206, DOT_BELOW = 12, AIM_SLACK = 2 };
enum { FIRST_FIRING_Y = 72, LAST_FIRING_Y = 140 };

static const gf_bullet_kind bolt_kind = {.multicolour = true,
                                         .bands = 1,
                                         .top = BOLT_TOP,
                                         .height = 4,
                                         .stock_code = 0xD0,
                                         .slot_code = 0xF8};
static const gf_bullet_kind dot_kind = {
    .multicolour = true, .bands = 4, .height = 2, .stock_code = 0xC0, .slot_code = 0xF2};

static const uint8_t bullet_costs[GF_BULLETS_WORK_COUNT] = {
    [GF_BULLETS_DRAW] = COST_BULLETS_DRAW,
    [GF_BULLETS_MERGE] = COST_BULLETS_MERGE,
    [GF_BULLETS_RESTORE] = COST_BULLETS_RESTORE,
};
static const gf_bullets_desc bullets = {CHARSET, WATER, bullet_costs};

void shmup_make_shot_glyphs(gf_system *system) {
    gf_bullets_make_glyphs(system, &bullets, &bolt_kind);
    gf_bullets_make_glyphs(system, &bullets, &dot_kind);
}

static bool take_slot(shmup_shot *slots, unsigned count, shmup_shot shot) {
    for (unsigned i = 0; i < count; i++) {
        if (!slots[i].live) {
            slots[i] = shot;
            return true;
        }
    }
    return false;
}

/* It starts in the row above the ship's nose. With the scroll, 7 lines a frame are one row. */
bool shmup_launch_bolt(shmup_game *game) {
    const int fine = game->scroll.fine;
    const int row = (game->ship.y - 52 - fine) / 8 - 1;
    return take_slot(game->bolts, BOLTS,
                     (shmup_shot){.live = true,
                                  .hx = game->ship.hx + MUZZLE_HX,
                                  .line = FIRST_LINE + fine + 8 * row + BOLT_TOP});
}

void shmup_drop_dot(shmup_game *game, const shmup_enemy *enemy) {
    const int hx = enemy->hx + MUZZLE_HX;
    const int aim = game->ship.hx - hx;
    const shmup_shot dot = {.live = true,
                            .hx = hx,
                            .line = enemy->y + DOT_BELOW,
                            .drift = (aim > AIM_SLACK) - (aim < -AIM_SLACK)};
    if (enemy->y >= FIRST_FIRING_Y && enemy->y <= LAST_FIRING_Y &&
        take_slot(game->dots, DOTS, dot)) {
        game->tally.fired++;
    }
}

/* Whether a cell holds the river again. Its screen may be the one that has just been hidden. */
static bool is_restored(gf_system *system, const shmup_game *game, uint16_t address) {
    const unsigned cell = address % (SCREEN_1 - SCREEN_0);
    const uint32_t rows = game->scroll.rows - (address - cell != shmup_screen(game->scroll.rows));
    return gf_load(system, address) ==
           shmup_river_cell(rows, cell / GF_C64_COLUMNS, cell % GF_C64_COLUMNS);
}

void shmup_restore_cells(gf_system *system, shmup_game *game) {
    const gf_bullets log = game->covered;
    gf_bullets_restore(system, &bullets, &game->covered);
    for (unsigned i = 0; i < log.count; i++) {
        gf_spend(system, COST_BULLETS_CHECK);
        game->tally.bad_restores += !is_restored(system, game, log.covered[i].address);
    }
}

static bool move_bolt(shmup_shot *bolt, int fine) {
    bolt->line -= BOLT_SPEED;
    const int y = bolt->line - FIRST_LINE - fine - BOLT_TOP;
    return y >= BOLT_MIN_Y && y <= BOLT_MAX_Y;
}

static bool move_dot(shmup_shot *dot) {
    dot->line += DOT_SPEED;
    dot->hx += dot->drift;
    return dot->line <= DOT_LAST_LINE && dot->hx >= FIRST_HX && dot->hx <= LAST_HX;
}

static void move_and_draw(gf_system *system, shmup_game *game, const gf_bullet_kind *kind,
                          shmup_shot *shots, uint8_t count) {
    const int fine = game->scroll.fine;
    for (uint8_t slot = 0; slot < count; slot++) {
        shmup_shot *shot = &shots[slot];
        gf_spend(system, COST_BULLETS_SLOT);
        if (!shot->live) {
            continue;
        }
        gf_spend(system, COST_BULLETS_MOVE);
        shot->live = kind == &bolt_kind ? move_bolt(shot, fine) : move_dot(shot);
        if (shot->live) {
            gf_bullets_draw(system, &bullets, &game->covered, shmup_screen(game->scroll.rows),
                            &(gf_bullet){.kind = kind,
                                         .slot = slot,
                                         .x = shot->hx - FIRST_HX,
                                         .y = shot->line - FIRST_LINE - fine - kind->top});
        }
    }
}

void shmup_move_shots(gf_system *system, shmup_game *game) {
    move_and_draw(system, game, &bolt_kind, game->bolts, BOLTS);
    move_and_draw(system, game, &dot_kind, game->dots, DOTS);
}

void shmup_clear_shots(gf_system *system, shmup_game *game) {
    shmup_restore_cells(system, game);
    memset(game->bolts, 0, sizeof game->bolts);
    memset(game->dots, 0, sizeof game->dots);
}
