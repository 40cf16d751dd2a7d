/* The graded run, against the reference table and the published result. */
#include "models/shmup/staging.h"

#include <goldframe/check.h>

#include <stdlib.h>
#include <string.h>

static const char *const regions[] = {"pal", "ntsc", "ntsc-old"};

START_TEST(every_frame_matches_the_reference_table) {
    gf_buffer table = read_file(REFERENCE_DIR "/shmup/graded-run.csv");
    gf_buffer_append(&table, "", 1);
    char *rows;
    char *header = strtok_r((char *)table.bytes, "\r\n", &rows);
    const char *names[16];
    size_t columns = 0;
    for (char *name; (name = strtok_r(columns ? NULL : header, ",", &header)) != NULL;) {
        names[columns++] = name;
    }
    ck_assert_uint_eq(columns, 11);
    for (size_t region = 0; region < GF_COUNT(regions); region++) {
        gf_run *run = start_shmup(regions[region], "graded");
        int64_t frame;
        gf_run_to(run, FIRST_PLAY_TICK - 1);
        ck_assert(!gf_run_number(run, "frame", &frame));
        for (char *next = rows + strspn(rows, "\r\n"); *next; next += strspn(next, "\r\n")) {
            hold(run, GF_UP, 1); /* which the autopilot ignores */
            for (size_t column = 0; column < columns; column++) {
                const long expected = strtol(next + (column > 0), &next, 0);
                const long actual = number(run, names[column]);
                ck_assert_msg(actual == expected, "tick %u: %s is %ld, not %ld", gf_run_tick(run),
                              names[column], actual, expected);
            }
        }
        ck_assert_int_eq(number(run, "frame"), 242);
        hold(run, 0, 1);
        ck_assert(!gf_run_number(run, "frame", &frame));
        gf_run_free(run);
    }
    gf_buffer_free(&table);
}
END_TEST

START_TEST(it_passes_with_the_published_result) {
    for (size_t region = 0; region < GF_COUNT(regions); region++) {
        gf_run *run = start_shmup(regions[region], "graded");
        ck_assert(gf_run_to(run, 300));
        gf_assert_text(run, 9, 1, "RESULT 01 PASS   ");
        gf_assert_text(run, 10, 1, "SCORE 000450 KILLS 05 LIVES 2");
        gf_assert_text(run, 11, 1, "SHOWN 11 WAVES 04 SHIP 060 176 K 1 4 0");
        gf_assert_text(run, 12, 1, "FIRED 10 HIT 1 OVERRUNS 00");
        gf_assert_text(run, 13, 10, "F00240 W");
        ck_assert_int_eq(peek(run, 0x02FF), 1);
        ck_assert_int_eq(peek(run, GF_C64_BORDER) & 15, GF_GREEN);
        ck_assert_ptr_null(run->system->doubt.what);
        ck_assert_uint_eq(run->system->save.writes, 0);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(the_selftest_fails_as_published) {
    gf_run *run = start_shmup("pal", "selftest");
    ck_assert(gf_run_to(run, 300));
    gf_assert_text(run, 9, 1, "RESULT 02 FAIL 05");
    gf_assert_text(run, 10, 1, "SCORE 000400 KILLS 04");
    ck_assert_int_eq(number(run, "ship_x"), 68);
    ck_assert_uint_eq(game_of(run)->tally.deaths, 1);
    ck_assert_uint_eq(game_of(run)->tally.struck, 0); /* so it was rammed */
    ck_assert_int_eq(peek(run, 0x02FF), 2);
    ck_assert_int_eq(peek(run, GF_C64_BORDER) & 15, GF_RED);
    gf_run_free(run);
}
END_TEST

/* Makes this fact false, and no earlier one. */
static void spoil(gf_run *run, int fact) {
    shmup_game *game = game_of(run);
    shmup_tally *tally = &game->tally;
    /* clang-format off */
    switch (fact) {
    case 1: gf_store(run->system, SCREEN_0 + 839, 1); break;
    case 2: tally->deaths++; break;
    case 3: game->lives++; break;
    case 4: tally->kills[BUG]++; break;
    case 5: tally->kills[DART]++, tally->score += 5; break;
    case 6: tally->kills[DART] += 2, tally->kills[SAUCER]--; break;
    case 7: tally->waves--; break;
    case 8: gf_store(run->system, GF_C64_CONTROL_Y, 0x14); break;
    case 9: gf_store(run->system, GF_C64_MEMORY, 0x1E); break;
    case 10: game->sprites.shown--; break;
    case 11: game->enemies[5].hx++; break;
    case 12: game->ship.y -= 2; break;
    case 13: game->sound.effects_played = 0; break;
    case 14: game->hiscore.best++; break;
    case 15: tally->overruns++; break;
    case 16: tally->bad_restores++; break;
    case 17: tally->fired--; break;
    default: tally->struck++; break;
    }
    /* clang-format on */
}

START_TEST(each_fact_can_fail) {
    gf_run *frozen = start_shmup("pal", "graded");
    gf_run_to(frozen, RESULT_TICK - 1);
    for (int fact = 1; fact <= 18; fact++) {
        gf_run *run = gf_run_copy(frozen);
        spoil(run, fact);
        hold(run, 0, 1);
        ck_assert_int_eq(number(run, "failed_fact"), fact);
        gf_run_free(run);
    }
    gf_run_free(frozen);
}
END_TEST

START_TEST(a_wrong_restore_is_noticed) {
    gf_run *run = start_shmup("pal", "graded");
    gf_run_to(run, 50);
    game_of(run)->covered.covered[0].code = RULE;
    gf_run_to(run, RESULT_TICK);
    ck_assert_int_eq(number(run, "failed_fact"), 16);
    gf_run_free(run);
}
END_TEST

START_TEST(slow_code_overruns_without_changing_the_game) {
    gf_run *run = start_run(&(gf_run_desc){.model = &shmup_model,
                                           .options = (const char *[]){"autopilot=graded", NULL},
                                           .costs = "hits.kill 20000"});
    unsigned lost = 0;
    while (gf_run_tick(run) < RESULT_TICK && gf_run_step(run)) {
        lost += gf_run_timing(run)->lost_frames;
    }
    ck_assert_uint_eq(lost, 5);
    gf_assert_text(run, 9, 1, "RESULT 02 FAIL 15");
    gf_assert_text(run, 12, 1, "FIRED 10 HIT 1 OVERRUNS 05");
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(every_frame_matches_the_reference_table, it_passes_with_the_published_result,
                     the_selftest_fails_as_published, each_fact_can_fail,
                     a_wrong_restore_is_noticed, slow_code_overruns_without_changing_the_game);
}
