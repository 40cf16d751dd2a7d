/* The rules that the graded run does not reach. Expected values are worked out from the tables. */
#include "models/shmup/staging.h"

#include <goldframe/check.h>

/* No wave starts between rows 85 and 96, which leaves 88 frames to the test's own enemies. */
static gf_run *start_quiet(void) {
    gf_run *run = start_playing("pal");
    game_of(run)->queued.rows = 85;
    hold(run, 0, 1);
    return run;
}

static gf_run *start_at_row(uint32_t row) {
    gf_run *run = start_playing("pal");
    game_of(run)->queued.rows = row;
    game_of(run)->ship.safe = 255;
    return run;
}

static bool ship_is_shown(gf_run *run) {
    return game_of(run)->sprites.actors[0].y != GF_ACTOR_HIDDEN;
}

START_TEST(the_ship_stops_at_its_limits) {
    gf_run *run = start_at_row(0);
    hold(run, GF_LEFT | GF_UP, 80);
    ck_assert_int_eq(number(run, "ship_x"), 12);
    ck_assert_int_eq(number(run, "ship_y"), 110);
    hold(run, GF_RIGHT | GF_DOWN, 160);
    ck_assert_int_eq(number(run, "ship_x"), 160);
    ck_assert_int_eq(number(run, "ship_y"), 180);
    gf_run_free(run);
}
END_TEST

START_TEST(a_bolt_needs_a_free_slot_and_is_drawn_from_the_next_frame) {
    gf_run *run = start_playing("pal");
    shmup_game *game = game_of(run);
    hold(run, GF_FIRE, 1);
    ck_assert_int_eq(game->bolts[0].line, 50 + 8 * 13);
    ck_assert_uint_eq(game->covered.count, 0);
    hold(run, 0, 1);
    gf_assert_cell(run, 12, 19, 0xD2, GF_LIGHT_GREY); /* hx 90 is pair 2 of column 19 */
    for (int i = 0; i < BOLTS; i++) {
        game->bolts[i] = game->bolts[0];
    }
    game->ship.cooldown = 0;
    hold(run, GF_FIRE, 1);
    ck_assert_uint_eq(game->ship.cooldown, 0);
    gf_assert_cell(run, 12, 19, WATER, GF_LIGHT_GREY);
    gf_assert_cell(run, 11, 19, 0xF8 + 3, GF_LIGHT_GREY); /* the last, merged over the others */
    gf_run_free(run);
}
END_TEST

START_TEST(a_dot_is_aimed_once_and_only_from_the_middle_heights) {
    static const struct {
        int hx, y, fired, drift;
    } cases[] = {{78, 71, 0, 0}, {78, 72, 1, 0}, {78, 140, 1, 0}, {78, 141, 0, 0},
                 {76, 90, 1, 0}, {75, 90, 1, 1}, {80, 90, 1, 0},  {81, 90, 1, -1}};
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        gf_run *run = start_quiet();
        shmup_enemy *enemy = hover(run, 0, DART, cases[i].hx, cases[i].y);
        enemy->moves_left = 0;
        enemy->offset = 3; /* the dive's FIRE */
        hold(run, 0, 1);
        hold(run, GF_LEFT, 5);
        ck_assert_int_eq(number(run, "live_dots"), cases[i].fired);
        if (cases[i].fired) {
            ck_assert_int_eq(game_of(run)->dots[0].hx, cases[i].hx + 6 + 5 * cases[i].drift);
            ck_assert_int_eq(game_of(run)->dots[0].line, cases[i].y + 12 + 10);
        }
        gf_run_free(run);
    }
}
END_TEST

/* Tries a bolt at every place around the enemy. */
START_TEST(each_enemy_has_its_box_and_its_points) {
    static const struct {
        int x, y, width, height, points;
    } boxes[] = {{3, 2, 6, 8, 50}, {1, 1, 10, 7, 100}, {2, 2, 8, 9, 150}};
    gf_run *quiet = start_quiet();
    gf_run *run = gf_run_copy(quiet);
    for (int i = 0; i < TYPES * 14 * 20; i++) {
        const int type = i / (14 * 20);
        const int x = i % 14 - 1;
        const int y = i / 14 % 20 - 5;
        gf_run_assign(run, quiet);
        hover(run, 7, type, 60, 99);
        game_of(run)->bolts[2] = (shmup_shot){.live = true, .hx = 60 + x, .line = 100 + y + 7};
        hold(run, 0, 1);
        const bool touches = x >= boxes[type].x && x < boxes[type].x + boxes[type].width &&
                             y + 3 >= boxes[type].y && y < boxes[type].y + boxes[type].height;
        ck_assert_int_eq(number(run, "score"), touches ? boxes[type].points : 0);
        ck_assert_int_eq(number(run, "live_bolts"), !touches);
    }
    gf_run_free(run);
    gf_run_free(quiet);
}
END_TEST

START_TEST(a_bolt_kills_one_enemy_which_explodes_for_sixteen_frames) {
    gf_run *run = start_quiet();
    shmup_game *game = game_of(run);
    hover(run, 3, BUG, 60, 99);
    hover(run, 4, DART, 60, 99);
    game->bolts[0] = (shmup_shot){.live = true, .hx = 65, .line = 110};
    for (int frame = 1; frame <= 16; frame++) {
        hold(run, 0, 1);
        const gf_actor *blast = &game->sprites.actors[1 + 3];
        ck_assert_uint_eq(blast->y, frame < 16 ? 99 : GF_ACTOR_HIDDEN);
        ck_assert(frame == 16 || (blast->pointer == (frame < 8 ? 132 : 133) && blast->colour == 7));
        ck_assert_uint_eq(game->covered.count, frame == 1); /* a spent bolt stays for one picture */
    }
    ck_assert_int_eq(number(run, "score"), 150);
    ck_assert_int_eq(number(run, "hiscore"), 150);
    ck_assert_int_eq(game->enemies[4].status, FLYING);
    gf_run_free(run);
}
END_TEST

START_TEST(a_ram_costs_one_life_and_scores_nothing) {
    gf_run *run = start_quiet();
    hover(run, 0, BUG, 84, 170);
    hover(run, 1, BUG, 84, 170);
    hold(run, GF_LEFT, 1);
    ck_assert_int_eq(number(run, "lives"), 2);
    ck_assert_int_eq(number(run, "score") + number(run, "kills"), 0);
    ck_assert_int_eq(number(run, "live_enemies"), 1);
    ck_assert_int_eq(number(run, "ship_x"), 83); /* back at the start, and moved in that frame */
    gf_run_free(run);
}
END_TEST

START_TEST(a_new_ship_blinks_and_is_safe_for_a_hundred_frames) {
    gf_run *run = start_quiet();
    lose_a_life(run);
    for (int timer = 99; timer > 0; timer--) {
        ck_assert_int_eq(ship_is_shown(run), !(timer & 4));
        aim_dot(run, 0, 89, 178);
        hold(run, 0, 1);
    }
    ck_assert_int_eq(number(run, "lives"), 2);
    aim_dot(run, 0, 89, 178);
    aim_dot(run, 1, 89, 178);
    hold(run, 0, 1);
    ck_assert_int_eq(number(run, "lives"), 1);
    ck_assert(!game_of(run)->dots[0].live && game_of(run)->dots[1].live);
    gf_run_free(run);
}
END_TEST

START_TEST(each_path_ends_when_and_where_its_program_says) {
    static const struct {
        uint32_t row, frames;
        int hx, y;
    } paths[] = {
        {1, 55, 40, 189},   /* dive: 24 + 3 * 55 */
        {6, 82, 84, 188},   /* weave: two rounds, 8 right, 10 left */
        {20, 242, 30, 189}, /* parade A: 16 + 187 + 39 */
        {22, 232, 30, 189}, /* parade B: 26 + 177 + 29 */
        {32, 92, 172, 104}, /* swoop right: 38 frames to hx 64, then 54 */
        {40, 90, 2, 104},   /* swoop left: 38 frames to hx 106, then 52 */
    };
    for (size_t i = 0; i < GF_COUNT(paths); i++) {
        gf_run *run = start_at_row(paths[i].row);
        const shmup_enemy *leader = &game_of(run)->enemies[0];
        do {
            hold(run, 0, 1);
        } while (leader->status == FLYING);
        ck_assert_int_eq(number(run, "frame") + 1, paths[i].frames);
        ck_assert_int_eq(leader->hx, paths[i].hx);
        ck_assert_int_eq(leader->y, paths[i].y);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(waves_come_closer_for_two_laps) {
    static const unsigned spacings[][2] = {
        {6, 10}, {96 + 6, 5}, {192 + 6, 2}, {960 + 6, 2}, {192 + 20, 1}};
    for (size_t i = 0; i < GF_COUNT(spacings); i++) {
        gf_run *run = start_at_row(spacings[i][0]);
        hold(run, 0, spacings[i][1]);
        ck_assert_int_eq(number(run, "live_enemies"), 1);
        hold(run, 0, 1);
        ck_assert_int_eq(number(run, "live_enemies"), 2);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(an_enemy_that_finds_the_pool_full_is_skipped) {
    gf_run *run = start_at_row(1);
    for (int i = 0; i < POOL; i++) {
        hover(run, i, BUG, 10 + 12 * i, 60);
    }
    hold(run, 0, 1);
    game_of(run)->enemies[9].status = FREE;
    hold(run, 0, 7);
    ck_assert_int_eq(number(run, "live_enemies"), 11);
    hold(run, 0, 1);
    ck_assert_int_eq(game_of(run)->enemies[9].hx, 60); /* the wave's second */
    gf_run_free(run);
}
END_TEST

START_TEST(game_over_freezes_for_150_frames_and_the_title_needs_a_new_press) {
    gf_run *run = start_quiet();
    shmup_game *game = game_of(run);
    game->tally.score = game->hiscore.best = 123;
    hover(run, 0, BUG, 30, 60)->dy = 1;
    for (int i = 0; i < 3; i++) {
        lose_a_life(run);
    }
    ck_assert_int_eq(number(run, "frame"), 3);
    hold(run, GF_FIRE, 149);
    gf_assert_text(run, 9, 14, " GAME OVER ");
    ck_assert_int_eq(number(run, "yscroll"), 4);
    ck_assert_int_eq(game->enemies[0].y, 63);
    ck_assert(!ship_is_shown(run));
    hold(run, GF_FIRE, 1);
    gf_assert_text(run, 6, 11, " DELTA  PATROL ");
    hold(run, GF_FIRE, 5);
    ck_assert_int_eq(game->phase, TITLE);
    ck_assert_int_eq(number(run, "score"), 1230);
    ck_assert_int_eq(number(run, "sprites_shown"), 0);
    hold(run, 0, 1);
    hold(run, GF_FIRE, 2);
    ck_assert_int_eq(number(run, "frame") + number(run, "score") + number(run, "rows_scrolled"), 0);
    ck_assert_int_eq(number(run, "lives"), 3);
    ck_assert_int_eq(number(run, "hiscore"), 1230);
    gf_run_free(run);
}
END_TEST

START_TEST(the_flip_hides_a_game_over_that_comes_at_yscroll_7) {
    gf_run *run = start_quiet();
    game_of(run)->lives = 1;
    hold(run, 0, 6);
    lose_a_life(run);
    ck_assert_int_eq(peek(run, SCREEN_1 + 9 * 40 + 15), GF_C64_CODE('G'));
    ck_assert_int_eq(peek(run, GF_C64_MEMORY) & 0xFE, 0x0E);
    gf_run_free(run);
}
END_TEST

static uint64_t watch_saving(void *seen, gf_system *system) {
    *(bool *)seen = gf_load(system, SCREEN_1 + 11 * 40 + 13) == GF_C64_CODE('S') &&
                    gf_load(system, GF_C64_SPRITE_ENABLE) == 0 &&
                    (gf_load(system, GF_C64_CONTROL_Y) & 0x7F) == 0x1B;
    return GF_NEVER;
}

START_TEST(only_a_better_score_is_saved_and_the_game_says_so) {
    for (int best = 0x1233; best <= 0x1234; best++) {
        gf_run *run = start_quiet();
        const gf_save *save = &run->system->save;
        bool seen = false;
        game_of(run)->hiscore = (shmup_hiscore){.best = best, .saved = 0x1233, .saving = true};
        game_of(run)->lives = 1;
        gf_system_attach(run->system, &(gf_probe){.context = &seen,
                                                  .on_alarm = watch_saving,
                                                  .alarm = gf_now(run->system) + 500000});
        lose_a_life(run);
        ck_assert_uint_eq(save->writes, best == 0x1234);
        ck_assert_int_eq(seen, best == 0x1234);
        if (seen) {
            ck_assert_uint_eq(save->size, 5);
            ck_assert_mem_eq(save->bytes, "SV\x01\x34\x12", 5);
            gf_assert_text(run, 11, 12, "                 ");
        }
        gf_run_free(run);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(
        the_ship_stops_at_its_limits, a_bolt_needs_a_free_slot_and_is_drawn_from_the_next_frame,
        a_dot_is_aimed_once_and_only_from_the_middle_heights, each_enemy_has_its_box_and_its_points,
        a_bolt_kills_one_enemy_which_explodes_for_sixteen_frames,
        a_ram_costs_one_life_and_scores_nothing, a_new_ship_blinks_and_is_safe_for_a_hundred_frames,
        each_path_ends_when_and_where_its_program_says, waves_come_closer_for_two_laps,
        an_enemy_that_finds_the_pool_full_is_skipped,
        game_over_freezes_for_150_frames_and_the_title_needs_a_new_press,
        the_flip_hides_a_game_over_that_comes_at_yscroll_7,
        only_a_better_score_is_saved_and_the_game_says_so);
}
