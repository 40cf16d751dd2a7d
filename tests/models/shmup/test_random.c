/* 100,000 ticks of seeded random play in each region, with the invariants checked after each. */
#include "models/shmup/staging.h"

#include <stdio.h>

/* Check's own assertions write to a pipe each time that they hold. */
#define HOLDS(condition)                                                       \
    do {                                                                       \
        if (!(condition)) {                                                    \
            ck_abort_msg("tick %u: not so: %s", gf_run_tick(run), #condition); \
        }                                                                      \
    } while (0)

static void check_actors(gf_run *run, const shmup_game *game) {
    unsigned wanted = game->lives > 0 && !(game->ship.safe & 4);
    HOLDS(game->ship.hx >= 12 && game->ship.hx <= 160);
    HOLDS(game->ship.y >= 110 && game->ship.y <= 180);
    for (const shmup_enemy *enemy = game->enemies; enemy < game->enemies + POOL; enemy++) {
        wanted += enemy->status != FREE;
        HOLDS(enemy->status == FREE || (enemy->hx >= 4 && enemy->hx <= 170 && enemy->y <= 187));
    }
    HOLDS(game->sprites.shown + game->sprites.skipped == wanted);
    HOLDS(game->sprites.shown >= GF_MIN(wanted, 8U));
    HOLDS(game->sprites.late == 0);
}

/* Each cell is the river's, or holds a bullet and is in the log. */
static void check_screen(gf_run *run, const shmup_game *game) {
    const uint32_t rows = game->scroll.rows;
    bool covered[GF_C64_CELLS] = {false};
    for (unsigned i = 0; i < game->covered.count; i++) {
        const unsigned cell = game->covered.covered[i].address - shmup_screen(rows);
        HOLDS(cell < 20 * 40);
        covered[cell] = true;
    }
    for (unsigned row = 0; row < FIELD_ROWS; row++) {
        const unsigned map = MAP + 40 * (95 - (rows + 20 - row) % 96);
        for (unsigned cell = row * 40; cell < row * 40 + 40; cell++) {
            const uint8_t code = peek(run, shmup_screen(rows) + cell);
            HOLDS(covered[cell] ? code >= 0xC0 : code == peek(run, map + cell % 40));
        }
    }
}

static void check_panel(gf_run *run, const shmup_game *game) {
    const uint32_t *kills = game->tally.kills;
    char expected[48];
    snprintf(expected, sizeof expected, "  SCORE %06u         HI %06u",
             50 * kills[DART] + 100 * kills[SAUCER] + 150 * kills[BUG], game->hiscore.best * 10U);
    for (unsigned i = 0; expected[i] != '\0'; i++) {
        HOLDS(peek(run, PANEL + 21 * 40 + i) == GF_C64_CODE(expected[i]));
    }
    for (unsigned i = 0; i < 5; i++) {
        HOLDS((peek(run, PANEL + 23 * 40 + 8 + i) == LIFE_ICON) == (i < game->lives));
    }
    HOLDS(game->hiscore.best >= game->tally.score);
}

static void check(gf_run *run, const shmup_game *game) {
    HOLDS(run->system->doubt.what == NULL);
    HOLDS((game->lives > 0) == (game->phase == PLAY));
    HOLDS(game->tally.bad_restores == 0);
    check_panel(run, game);
    if (game->played && game->phase == PLAY) {
        HOLDS(game->lives + game->tally.deaths == 3);
        HOLDS(game->scroll.rows * 8 + game->scroll.fine == game->tally.frames - 1);
        HOLDS(game->tally.waves == shmup_waves_due(game->scroll.rows));
        check_actors(run, game);
        check_screen(run, game);
    }
}

/* Returns how many play frames were lost. */
static unsigned play_randomly(const char *region, uint64_t seed, unsigned expected_games) {
    gf_run *run = start_shmup(region, "off");
    shmup_game *game = game_of(run);
    unsigned games = 0;
    unsigned lost = 0;
    uint32_t furthest = 0;
    uint8_t buttons = 0;
    game->hiscore.saving = true;
    for (int tick = 0; tick < 100000; tick++) {
        buttons = random_below(&seed, 12) == 0 ? random_below(&seed, 32) : buttons;
        const uint32_t overruns = game->tally.overruns;
        hold(run, buttons, 1);
        if (game->played && game->phase == PLAY) {
            HOLDS(game->tally.overruns - overruns == gf_run_timing(run)->lost_frames);
            lost += gf_run_timing(run)->lost_frames;
        }
        check(run, game);
        games += game->played && game->phase == GAME_OVER;
        furthest = GF_MAX(furthest, game->scroll.rows);
    }
    ck_assert_uint_eq(games, expected_games);
    ck_assert_uint_gt(furthest, MAP_ROWS);
    ck_assert_uint_gt(run->system->save.writes, 1);
    printf("%s: %u games, %u play frames lost\n", region, games, lost);
    gf_run_free(run);
    return lost;
}

START_TEST(on_pal) {
    const unsigned lost = play_randomly("pal", 1, 119);
    ck_assert_uint_eq(lost, 0);
}
END_TEST

START_TEST(on_ntsc) {
    /* The very heaviest frame does not fit, going by the estimates. */
    const unsigned lost = play_randomly("ntsc", 2, 118);
    ck_assert_uint_eq(lost, 1);
}
END_TEST

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    return RUN_TESTS(on_pal, on_ntsc);
}
