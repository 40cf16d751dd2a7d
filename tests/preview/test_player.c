#include "toy.h"

#include "platform/files.h"
#include "preview/keeping.h"

#include <stdlib.h>
#include <unistd.h>

static gf_player *toy_player(const char *options, const char *input) {
    return player_for(toy_setup(&toy_model, options, input));
}

static void play_frames(gf_player *player, int frames) {
    while (frames-- > 0) {
        gf_player_pass(player, 1);
    }
}

static uint8_t score(const gf_player *player) {
    return player->session.still.screen.codes[TOY_SCORE];
}

static void assert_paused_at(const gf_player *player, gf_moment_kind kind, uint64_t number) {
    ck_assert(!gf_player_moving(player));
    ck_assert_int_eq(player->session.still.moment.kind, kind);
    ck_assert_uint_eq(player->session.still.moment.number, number);
}

START_TEST(taps_between_ticks_each_become_a_press) {
    gf_player *player = toy_player("", "");
    tap(player, GF_FIRE);
    tap(player, GF_FIRE | GF_LEFT);
    play_frames(player, 5);
    assert_recording(player, "1 left fire\n3 fire");
    ck_assert_uint_eq(score(player), 2);

    gf_pad_hold(&player->session.pad, GF_FIRE);
    play_frames(player, 2);
    gf_pad_hold(&player->session.pad, 0);
    gf_pad_hold(&player->session.pad, GF_FIRE);
    play_frames(player, 3);
    assert_recording(player, "1 left fire\n3 fire\n7..8 fire\n10..11 fire");
    gf_player_free(player);
}
END_TEST

START_TEST(real_time_follows_frames_and_a_pause_is_at_a_tick) {
    gf_player *player = toy_player("slow=5", "");
    play_frames(player, 20);
    ck_assert_uint_eq(player->session.frame, 20);
    act(player, GF_DO_PAUSE);
    assert_paused_at(player, GF_AT_TICK, 19);
    ck_assert_uint_eq(player->session.frame, 20);
    act(player, GF_DO_GO_TO_LOSS);
    assert_paused_at(player, GF_AT_TICK, 5);
    act(player, GF_DO_LAST_TICK);
    assert_paused_at(player, GF_AT_TICK, 4);
    act(player, GF_DO_GO_TO_START);
    act(player, GF_DO_LAST_TICK);
    assert_paused_at(player, GF_AT_TICK, 0);
    act(player, GF_DO_GO_TO_END);
    assert_paused_at(player, GF_AT_TICK, 20);
    gf_player_free(player);
}
END_TEST

/* The code of the glyph that the beam drew in column 0 of a row. */
static int drawn_code(const gf_player *player, int row) {
    const gf_still *still = &player->session.still;
    const gf_screen_row *place = &still->screen.row[row];
    const uint8_t paper = still->raster.pixels[place->line][place->left + 8 * 30];
    uint8_t glyph[8] = {0};
    for (int at = 0; at < 64; at++) {
        const bool ink = still->raster.pixels[place->line + at / 8][place->left + at % 8] != paper;
        glyph[at / 8] |= ink << (7 - at % 8);
    }
    int code = 0;
    while (code < 256 && memcmp(glyph, gf_builtin_font + 8 * code, 8) != 0) {
        code++;
    }
    return code;
}

START_TEST(stepping_by_frame_shows_the_torn_and_the_lost_frame) {
    static const struct {
        uint32_t tick;
        int top, bottom;
    } frames[] = {{5, 4, 5}, {5, 5, 5}, {6, 6, 6}};
    gf_player *player = toy_player("slow=5", "");
    go_to(player, 4);
    for (uint32_t i = 0; i < 3; i++) {
        act(player, GF_DO_NEXT_FRAME);
        assert_paused_at(player, GF_AT_FRAME, 5 + i);
        ck_assert_uint_eq(gf_session_tick(&player->session), frames[i].tick);
        ck_assert_int_eq(drawn_code(player, 0), frames[i].top);
        ck_assert_int_eq(drawn_code(player, 24), frames[i].bottom);
    }
    act(player, GF_DO_LAST_FRAME);
    act(player, GF_DO_LAST_FRAME);
    ck_assert_int_eq(drawn_code(player, 0), 4);
    act(player, GF_DO_NEXT_TICK);
    assert_paused_at(player, GF_AT_TICK, 5);
    gf_player_free(player);
}
END_TEST

START_TEST(the_recording_replays_until_a_button_takes_over) {
    gf_player *player = toy_player("", "3 fire\n30 fire\n60 fire");
    gf_player_wind(player, GF_FAST_FORWARD);
    play_frames(player, 5);
    ck_assert_uint_eq(score(player), 2);
    gf_player_wind(player, GF_REWIND);
    play_frames(player, 10);
    gf_player_wind(player, GF_NOT_WINDING);
    ck_assert_uint_eq(player->session.frame, 10);
    ck_assert_uint_eq(score(player), 1);
    ck_assert(gf_session_replaying(&player->session));

    tap(player, GF_UP);
    play_frames(player, 60);
    assert_recording(player, "3 fire\n12 up");
    ck_assert_uint_eq(score(player), 1);
    ck_assert(!gf_session_replaying(&player->session));
    gf_player_free(player);
}
END_TEST

START_TEST(another_region_keeps_the_buttons_and_a_restart_drops_them) {
    gf_player *player = toy_player("", "2 up");
    const uint32_t pal_blue = player->play.palette.rgb[6];
    go_to(player, 9);
    tap(player, GF_FIRE);
    act(player, GF_DO_NEXT_TICK);
    act(player, GF_DO_NEXT_REGION);
    assert_paused_at(player, GF_AT_TICK, 0);
    assert_recording(player, "2 up\n10 fire");
    ck_assert_uint_ne(player->play.palette.rgb[6], pal_blue);
    act(player, GF_DO_RESTART);
    assert_recording(player, "2 up");
    ck_assert_str_eq(player->session.history->setup->config.region->name, "ntsc");
    for (int others = 0; others < 5; others++) {
        act(player, GF_DO_NEXT_REGION);
    }
    ck_assert_str_eq(player->session.history->setup->config.region->name, "pal");
    gf_player_free(player);
}
END_TEST

START_TEST(a_recording_survives_one_slip_of_the_finger) {
    gf_player *player = toy_player("", "");
    player->play.record_path = "game.txt";
    tap(player, GF_FIRE);
    act(player, GF_DO_RESTART);
    act(player, GF_DO_NEXT_TICK);
    act(player, GF_DO_RESTART);
    assert_recording(player, "1 fire");
    act(player, GF_DO_RESTART);
    assert_recording(player, "");
    gf_player_free(player);
}
END_TEST

static void type_tick(gf_player *player, const char *typed) {
    gf_player_do(player, GF_DO_ASK_TICK);
    for (; *typed != '\0'; typed++) {
        gf_player_type(player, *typed);
        gf_player_do(player, *typed == '<' ? GF_DO_ERASE : GF_DO_NOTHING);
    }
    gf_player_do(player, GF_DO_ENTER);
}

START_TEST(a_typed_tick_is_reached_refused_or_given_up) {
    gf_player *player = toy_player("", "");
    type_tick(player, "<g12x9<3");
    act(player, GF_DO_NOTHING);
    assert_paused_at(player, GF_AT_TICK, 123);
    type_tick(player, "99999999999999");
    ck_assert(!player->seeking && player->notice_is_error);
    type_tick(player, "99999999");
    gf_player_seek(player, 1000);
    act(player, GF_DO_ESCAPE);
    assert_paused_at(player, GF_AT_TICK, 1123);
    ck_assert(!player->quitting);
    gf_player_free(player);
}
END_TEST

START_TEST(a_failure_stops_the_game_and_can_be_rewound) {
    gf_player *player = toy_player("fail=8 slow=8", "");
    play_frames(player, 20);
    assert_paused_at(player, GF_AT_TICK, 8);
    ck_assert_str_eq(player->session.trace.failure.message,
                     "model toy failed at tick 8: as it was told to");
    act(player, GF_DO_NEXT_TICK);
    go_to(player, 100);
    assert_paused_at(player, GF_AT_TICK, 8);
    act(player, GF_DO_LAST_FRAME);
    assert_paused_at(player, GF_AT_FRAME, 8);
    act(player, GF_DO_LAST_TICK);
    ck_assert(!player->session.trace.failed);
    gf_player_free(player);
}
END_TEST

static uint8_t saved_score(const char *path) {
    gf_buffer file = read_file("%s", path);
    const uint8_t saved = file.bytes[0];
    gf_buffer_free(&file);
    return saved;
}

START_TEST(the_saved_file_outlives_rewinds_and_restarts) {
    char folder[64] = "/tmp/goldframe-XXXXXX";
    char path[96];
    gf_error error;
    snprintf(path, sizeof path, "%s/toy.sav", mkdtemp(folder));
    memcpy(folder + strlen(folder), "/", 2);
    gf_setup *setup = toy_setup(&toy_model, "", "");
    ck_assert(gf_wants_default_save(setup, false) && !gf_wants_default_save(setup, true));
    ck_assert(gf_use_default_save(setup, folder, &error));
    gf_player *player = player_for(setup);
    ck_assert(!gf_file_exists(path));
    tap(player, GF_FIRE);
    tap(player, GF_FIRE);
    play_frames(player, 9);
    ck_assert_uint_eq(saved_score(path), 2);
    go_to(player, 0);
    act(player, GF_DO_NEXT_TICK);
    ck_assert_uint_eq(score(player), 1);
    ck_assert_uint_eq(saved_score(path), 2);
    act(player, GF_DO_RESTART);
    ck_assert_uint_eq(score(player), 2);
    gf_player_free(player);
    ck_assert(remove(path) == 0 && rmdir(folder) == 0);

    setup = toy_setup(&toy_model, "", "3 fire");
    ck_assert(!gf_wants_default_save(setup, false));
    gf_setup_release(setup);
}
END_TEST

/* How often a second of play rises through zero. */
static int pitch(gf_player *player) {
    int rises = 0;
    int16_t last = 0;
    for (int frame = 0; frame < 50; frame++) {
        gf_player_pass(player, 1);
        for (size_t i = 0; i < player->sound.count; last = player->sound.samples[i++]) {
            rises += last < 0 && player->sound.samples[i] >= 0;
        }
    }
    return rises;
}

START_TEST(a_note_sounds_at_its_pitch) {
    gf_player *player = toy_player("", "100 fire");
    ck_assert_int_eq(pitch(player), 0);
    ck_assert_int_le(abs((int)player->sound.count - 880), 1); /* 44,100 / 50.125 */
    play_frames(player, 50);
    ck_assert_int_le(abs(pitch(player) - 439), 4);
    act(player, GF_DO_MUTE);
    ck_assert_int_eq(pitch(player), 0);
    act(player, GF_DO_MUTE);
    go_to(player, 10);
    ck_assert_int_eq(pitch(player), 0);
    gf_player_free(player);
}
END_TEST

int main(void) {
    return RUN_TESTS(
        taps_between_ticks_each_become_a_press, real_time_follows_frames_and_a_pause_is_at_a_tick,
        stepping_by_frame_shows_the_torn_and_the_lost_frame,
        the_recording_replays_until_a_button_takes_over,
        another_region_keeps_the_buttons_and_a_restart_drops_them,
        a_recording_survives_one_slip_of_the_finger, a_typed_tick_is_reached_refused_or_given_up,
        a_failure_stops_the_game_and_can_be_rewound, the_saved_file_outlives_rewinds_and_restarts,
        a_note_sounds_at_its_pitch);
}
