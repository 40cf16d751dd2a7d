/* C programs in the preview, without its window. */
#include "toy.h"

#include "preview/ink.h"
#include "preview/panel.h"
#include "preview/rebuild.h"
#include "preview/view.h"

#include <goldframe/c64.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define PROGRAMS SOURCE_DIR "/tests/preview/programs/"

static gf_game *game;
static gf_player *player;
static gf_display display;
static gf_rebuilder rebuilder;
static gf_args args = {.program = "goldframe", .command = &gf_command_play, .game = &game};
static char folder[] = "/tmp/goldframe-preview-XXXXXX";

static void play(const char *source, const char *input) {
    gf_error error;
    game = gf_game_open(
        &(gf_game_desc){.source = source, .translator = BUILD_DIR "/goldframe-translate"}, &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    player = player_for(toy_setup(gf_game_model(game), "", input));
}

static void finish(void) {
    gf_display_free(&display);
    gf_player_free(player);
    gf_rebuilder_end(&rebuilder);
    gf_game_close(game);
}

static void pass(int frames) {
    while (frames-- > 0) {
        gf_player_pass(player, 1);
    }
}

static void draw(void) {
    const gf_box size = gf_layout_size(gf_c64.regions, 2);
    gf_error error;
    do {
        ck_assert(gf_display_draw(&display, player, size.width, size.height, &error));
    } while (display.wants_writers && gf_player_search(player, 7));
}

static void point_at(gf_box box) {
    gf_player_point(player, box.x + box.width / 2, box.y + box.height / 2);
    draw();
}

static void assert_has(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part) != NULL, "'%s' lacks '%s'", text, part);
}

START_TEST(a_run_in_parts_equals_one_in_whole_ticks) {
    play(PROGRAMS "paces.c", "");
    gf_error error;
    gf_run *whole = gf_run_power_on(player->play.setup, &error);
    gf_run *parted = gf_run_copy(whole);
    unsigned stages[3] = {0};
    for (int tick = 0; tick < 4100; tick++) {
        ck_assert(gf_run_step(whole));
        do {
            ck_assert(gf_run_step_part(parted));
            stages[parted->stage]++;
        } while (parted->stage != GF_BETWEEN_TICKS);
        ck_assert(parted->system->now == whole->system->now &&
                  parted->timing.cycles == whole->timing.cycles &&
                  parted->timing.wall_cycles == whole->timing.wall_cycles &&
                  parted->timing.interrupt_cycles == whole->timing.interrupt_cycles &&
                  parted->timing.lost_frames == whole->timing.lost_frames);
    }
    ck_assert_uint_gt(stages[GF_PAUSED_IN_WORK], 100);
    ck_assert_uint_gt(stages[GF_PAUSED_IN_WAIT], 20);
    for (int address = 0x400; address < 0x800; address++) {
        ck_assert_uint_eq(gf_load(parted->system, address), gf_load(whole->system, address));
    }
    gf_run_free(whole);
    gf_run_free(parted);
    finish();
}
END_TEST

START_TEST(a_long_tick_is_shown_as_it_happens_at_a_steady_cost) {
    play(PROGRAMS "paces.c", "");
    const gf_session *session = &player->session;
    pass(100);
    act(player, GF_DO_PAUSE);
    ck_assert(session->still.moment.kind == GF_AT_FRAME && session->frame == 100);
    ck_assert_uint_eq(gf_session_tick(session), 0);
    ck_assert_uint_le(session->history->parts_run, 2 * 100);
    ck_assert_uint_le(gf_frame(session->history->scout->system), 102);
    assert_as_dumped(&session->still, session->history->setup);
    draw();

    gf_player_do(player, GF_DO_NEXT_TICK);
    ck_assert(player->seeking);
    act(player, GF_DO_NOTHING);
    ck_assert(session->still.moment.kind == GF_AT_TICK && session->still.moment.number == 0);
    assert_as_dumped(&session->still, session->history->setup);
    finish();
}
END_TEST

START_TEST(any_move_through_long_and_short_ticks_shows_what_dump_writes) {
    static const gf_action actions[] = {GF_DO_NEXT_TICK, GF_DO_LAST_TICK, GF_DO_NEXT_FRAME,
                                        GF_DO_LAST_FRAME, GF_DO_PAUSE};
    play(PROGRAMS "paces.c", "");
    go_to(player, 1);
    uint64_t seed = 5;
    for (int round = 0; round < 25; round++) {
        tap(player, random_below(&seed, 32));
        gf_player_pass(player, (int)random_below(&seed, 24) - 6);
        act(player, actions[random_below(&seed, 5)]);
        assert_as_dumped(&player->session.still, player->session.history->setup);
        draw();
    }
    ck_assert_uint_gt(player->session.history->furthest, 2000);
    finish();
}
END_TEST

START_TEST(short_ticks_are_run_a_few_times_each_and_share_checkpoints) {
    play(PROGRAMS "paces.c", "");
    go_to(player, 2);
    const gf_history *history = player->session.history;
    const uint64_t before = history->parts_run;
    gf_pad_hold(&player->session.pad, GF_FIRE);
    pass(6);
    const uint32_t ticks = history->furthest;
    ck_assert_uint_gt(ticks, 6 * 50);
    ck_assert_uint_le(history->parts_run - before, 5 * ticks);
    int recent = 0;
    for (size_t i = 0; i < history->count; i++) {
        recent += history->checkpoints[i]->timing.tick > 2;
    }
    ck_assert_int_le(recent, 2 * 8);
    finish();
}
END_TEST

START_TEST(the_pointer_names_the_line_that_stored_a_cell_or_a_sprite) {
    play(PROGRAMS "walker.c", "700 right");
    go_to(player, 1000);
    draw();
    const gf_layout *layout = &display.layout;
    const gf_screen *screen = &player->session.still.screen;
    point_at(gf_layout_cell(layout, screen, 10, 0));
    assert_has(display.source,
               "Code: walker.c:37, in tick 699\n  SCREEN[400 + column] = letter();");
    assert_has(display.source, "Colour: walker.c:25, in tick 0\n");
    point_at(gf_layout_cell(layout, screen, 20, 30));
    assert_has(display.source, "Code: as at the start");

    /* At X 101 and Y 200, it covers rows 19 and 20 of columns 10 and 11. */
    point_at(gf_layout_cell(layout, screen, 19, 10));
    assert_has(display.source, "Sprite 0\nPlace: walker.c:38, in tick 1000");
    assert_has(display.source, "Shape: walker.c:22, in tick 0");

    go_to(player, 5);
    point_at(gf_layout_cell(layout, screen, 10, 1));
    assert_has(display.source, "Code: as at the start");
    finish();
}
END_TEST

START_TEST(each_half_of_a_split_screen_answers_in_its_own_mode) {
    play(PROGRAMS "split.c", "");
    for (uint32_t tick = 10; tick < 12; tick++) {
        go_to(player, tick);
        draw();
        point_at(gf_layout_cell(&display.layout, &player->session.still.screen, 20, 0));
        assert_has(display.source, "Pixels: split.c:5, in tick 0");
        point_at(gf_layout_cell(&display.layout, &player->session.still.screen, 2, 0));
        assert_has(display.source, "Code: as at the start");
    }
    finish();
}
END_TEST

START_TEST(bars_and_legend_name_functions_and_lines) {
    play(PROGRAMS "walker.c", "");
    go_to(player, 10);
    draw();
    const gf_span *span = (const void *)player->session.trace.spans.bytes;
    gf_box place = gf_layout_line(&display.layout, span->start / 63 % 312);
    place.x += place.width / 2;
    place.width = 1;
    point_at(place);
    assert_has(display.pointed, "walk (walker.c:");
    gf_box row = display.layout.legend;
    row.height = GF_TEXT_LINE;
    gf_buffer rows = {0};
    for (int i = 0; i < gf_panel_room(&display.layout); i++) {
        row.y += GF_TEXT_LINE;
        point_at(row);
        gf_buffer_printf(&rows, "%s\n", display.pointed);
    }
    assert_has(gf_buffer_text(&rows), "walk: ");
    assert_has(gf_buffer_text(&rows), "\nwalker.c:37: ");
    ck_assert_ptr_null(strstr(gf_buffer_text(&rows), "start"));
    gf_buffer_free(&rows);
    finish();
}
END_TEST

/* It sets the volume only in tick 0. */
START_TEST(a_program_sounds_after_a_jump) {
    play(PROGRAMS "walker.c", "120 right");
    go_to(player, 100);
    for (int part = 0; part < 2; part++) {
        pass(15);
        int loudest = 0;
        for (size_t i = 0; i < player->sound.count; i++) {
            loudest = GF_MAX(loudest, abs(player->sound.samples[i]));
        }
        ck_assert_int_eq(loudest > 1000, part);
    }
    finish();
}
END_TEST

/* By renaming, as many editors do. */
static void save(const char *name, const char *text) {
    FILE *file = fopen("saving", "w");
    fputs(text, file);
    fclose(file);
    ck_assert_int_eq(rename("saving", name), 0);
}

static void save_and_build(const char *name, const char *text) {
    save(name, text);
    while (!gf_rebuilder_poll(&rebuilder, player)) {
    }
    ck_assert(player->building);
    while (player->building) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        gf_rebuilder_poll(&rebuilder, player);
    }
    act(player, GF_DO_NOTHING);
}

static int walker_code(void) {
    return player->session.still.screen.codes[400 + 3];
}

START_TEST(a_save_is_built_and_shown_at_the_same_tick) {
    gf_buffer source = read_file(PROGRAMS "walker.c");
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    save("walker.c", gf_buffer_text(&source));
    save("walker.h", "#define LETTER 1\n");
    gf_buffer_free(&source);
    play("walker.c", "5..6 right");
    gf_rebuilder_start(&rebuilder, &args);
    go_to(player, 20);
    tap(player, GF_RIGHT);
    act(player, GF_DO_NEXT_TICK);
    ck_assert_int_eq(walker_code(), 1);

    save("walker.h", "#define LETTER 1\n");
    for (int i = 0; i < 5; i++) {
        ck_assert_msg(!gf_rebuilder_poll(&rebuilder, player), "the same text was built again");
    }
    save_and_build("walker.h", "#define LETTER 2\n");
    ck_assert(player->play.paused && gf_session_tick(&player->session) == 21);
    ck_assert_int_eq(walker_code(), 2);
    assert_recording(player, "5..6 right\n21 right");

    act(player, GF_DO_PAUSE);
    save_and_build("walker.h", "\n#include \"later.h\"\n");
    assert_has(player->build_error.message, "walker.h:2");
    pass(10);
    ck_assert(gf_player_moving(player) && walker_code() == 2);
    const uint32_t tick = gf_session_tick(&player->session);
    draw();
    const gf_box picture = display.layout.picture;
    ck_assert_int_eq(display.canvas.pixels[picture.y * display.canvas.width + picture.x],
                     GF_INK_BAD);

    save_and_build("later.h", "#define LETTER (trail[column * 20] = 1)\n");
    ck_assert_str_eq(player->build_error.message, "");
    ck_assert(!gf_player_moving(player) && gf_session_tick(&player->session) == 6);
    assert_has(player->session.trace.failure.message, "walker.c:14: a store at byte 40 of trail");

    save_and_build("later.h", "#define LETTER 3\n");
    ck_assert(gf_player_moving(player) && gf_session_tick(&player->session) == tick);
    ck_assert_int_eq(walker_code(), 3);
    act(player, GF_DO_RESTART);
    assert_recording(player, "5..6 right");
    finish();
    ck_assert(remove("walker.c") + remove("walker.h") + remove("later.h") + rmdir(folder) == 0);
}
END_TEST

int main(void) {
    needs(BUILD_DIR "/goldframe-translate");
    return RUN_TESTS(a_run_in_parts_equals_one_in_whole_ticks,
                     a_long_tick_is_shown_as_it_happens_at_a_steady_cost,
                     any_move_through_long_and_short_ticks_shows_what_dump_writes,
                     short_ticks_are_run_a_few_times_each_and_share_checkpoints,
                     the_pointer_names_the_line_that_stored_a_cell_or_a_sprite,
                     each_half_of_a_split_screen_answers_in_its_own_mode,
                     bars_and_legend_name_functions_and_lines, a_program_sounds_after_a_jump,
                     a_save_is_built_and_shown_at_the_same_tick);
}
