#include "toy.h"

#include "preview/ink.h"
#include "preview/panel.h"
#include "preview/view.h"

#include <stdio.h>

typedef struct shown {
    gf_player *player;
    gf_display display;
} shown;

static void draw_sized(shown *s, int width, int height) {
    gf_error error;
    ck_assert(gf_display_draw(&s->display, s->player, width, height, &error));
}

static void draw(shown *s) {
    const gf_box size = gf_layout_size(s->player->session.history->setup->config.region, 2);
    draw_sized(s, size.width, size.height);
}

static shown show_toy(const char *options, uint32_t tick) {
    shown s = {.player = player_for(toy_setup(&toy_model, options, "2 fire"))};
    go_to(s.player, tick);
    draw(&s);
    return s;
}

static void put_away(shown *s) {
    gf_display_free(&s->display);
    gf_player_free(s->player);
}

static int count_ink(const shown *s, gf_box box, uint8_t ink) {
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            count += s->display.canvas.pixels[y * s->display.canvas.width + x] == ink;
        }
    }
    return count;
}

static gf_box cell_box(const shown *s, int row, int column) {
    return gf_layout_cell(&s->display.layout, &s->player->session.still.screen, row, column);
}

static void point_at(shown *s, gf_box box) {
    gf_player_point(s->player, box.x + box.width / 2, box.y + box.height / 2);
    draw(s);
}

static void assert_picture_is_sharp(const shown *s) {
    const gf_layout *layout = &s->display.layout;
    const gf_box box = layout->picture;
    gf_picture picture;
    gf_error error;
    ck_assert(gf_still_picture(&s->player->session.still, NULL, &picture, &error));
    ck_assert(box.x >= 0 && box.x + box.width <= s->display.canvas.width);
    ck_assert(box.y >= 0 && box.y + box.height <= layout->status.y);
    int wrong = 0;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            const int index = picture.pixels[y / layout->scale * picture.width + x / layout->scale];
            wrong += s->display.rgb[(box.y + y) * s->display.canvas.width + box.x + x] !=
                     s->player->play.palette.rgb[index];
        }
    }
    ck_assert_int_eq(wrong, 0);
    gf_picture_free(&picture);
}

START_TEST(the_picture_is_whole_and_sharp_at_any_size) {
    shown s = show_toy("", 3);
    uint64_t seed = 3;
    for (int round = 0; round < 60; round++) {
        act(s.player, round % 3 ? GF_DO_BARS : GF_DO_NEXT_REGION);
        draw_sized(&s, (int)random_below(&seed, 1800), (int)random_below(&seed, 1100));
        assert_picture_is_sharp(&s);
    }
    put_away(&s);
}
END_TEST

/* From cycle 3 of line 256, 630 cycles fill ten lines. */
START_TEST(bars_lie_level_with_their_lines_in_the_colour_of_their_cost) {
    shown s = show_toy("", 2);
    const gf_layout *layout = &s.display.layout;
    const uint8_t work = gf_activity_ink(TOY_COST_WORK);
    const gf_box full = gf_layout_line(layout, 260);
    ck_assert_int_eq(full.y, layout->picture.y + 2 * (260 - 16));
    ck_assert_int_eq(count_ink(&s, full, work), full.width * 2);
    ck_assert_int_eq(count_ink(&s, gf_layout_line(layout, 255), work), 0);
    ck_assert_int_eq(count_ink(&s, gf_layout_line(layout, 267), work), 0);
    ck_assert_int_gt(count_ink(&s, gf_layout_line(layout, 267), gf_activity_ink(TOY_COST_SCORE)),
                     0);
    ck_assert_int_gt(count_ink(&s, gf_layout_line(layout, 51), GF_INK_STALL), 0);
    ck_assert_int_eq(count_ink(&s, layout->bars, GF_INK_LOST_PANEL), 0);
    ck_assert_int_gt(count_ink(&s, layout->legend, gf_activity_ink(TOY_COST_WAIT)), 0);
    ck_assert_uint_eq(s.player->session.trace.cycles[TOY_COST_WORK], TOY_WORK);
    point_at(&s, full);
    ck_assert_ptr_nonnull(strstr(s.display.pointed, "draw.work: 630 cycles from line 256"));
    put_away(&s);
}
END_TEST

START_TEST(a_lost_frame_is_marked_in_the_bars_and_the_graph) {
    shown s = show_toy("slow=5", 5);
    const gf_layout *layout = &s.display.layout;
    gf_box half = layout->bars;
    half.width /= 2;
    ck_assert_int_eq(count_ink(&s, half, GF_INK_LOST_PANEL), 0);
    half.x += half.width;
    ck_assert_int_gt(count_ink(&s, half, GF_INK_LOST_PANEL), 0);
    go_to(s.player, 50);
    draw(&s);
    const gf_box fifth = {layout->graph.x + 4 * 2, layout->graph.y, 2, layout->graph.height};
    ck_assert_int_gt(count_ink(&s, fifth, GF_INK_BAD), 0);
    ck_assert_int_eq(count_ink(&s, layout->graph, GF_INK_BAD), count_ink(&s, fifth, GF_INK_BAD));
    ck_assert_uint_eq(gf_graph_tick_at(layout, s.player, fifth.x, fifth.y), 5);
    put_away(&s);
}
END_TEST

START_TEST(stored_cells_are_marked_and_late_ones_differently) {
    shown s = show_toy("slow=5", 4);
    act(s.player, GF_DO_CELLS);
    draw(&s);
    ck_assert_int_eq(count_ink(&s, cell_box(&s, 0, 0), GF_INK_TINT_GOOD), 14 * 14);
    ck_assert_int_eq(count_ink(&s, cell_box(&s, 0, TOY_SCORE), GF_INK_TINT_CALM), 14 * 14);
    ck_assert_int_eq(count_ink(&s, s.display.layout.picture, GF_INK_CLEAR), 768 * 544 - 3 * 256);
    act(s.player, GF_DO_NEXT_TICK);
    draw(&s);
    ck_assert_int_eq(count_ink(&s, cell_box(&s, 0, 0), GF_INK_TINT_BAD), 14 * 14);
    ck_assert_int_eq(count_ink(&s, cell_box(&s, 24, 0), GF_INK_TINT_GOOD), 14 * 14);
    put_away(&s);
}
END_TEST

START_TEST(the_pointer_describes_a_cell) {
    shown s = show_toy("", 32);
    const gf_box picture = s.display.layout.picture;
    point_at(&s, (gf_box){picture.x + 2 * 32, picture.y + 2 * (35 + 24 * 8), 2, 2});
    ck_assert_ptr_nonnull(strstr(s.display.pointed, "Row 24, column 0, $07C0: code $20, colour 7 "
                                                    "yellow, stored.  Pixel 32,227, line 243"));
    point_at(&s, (gf_box){picture.x, picture.y, 1, 1});
    ck_assert_ptr_eq(strstr(s.display.pointed, "Pixel 0,0, line 16"), s.display.pointed);
    put_away(&s);
}
END_TEST

START_TEST(the_status_lines_show_a_failure_and_a_doubt) {
    shown s = show_toy("fail=9", 8);
    gf_box last_line = s.display.layout.status;
    last_line.y += last_line.height - 14;
    last_line.height = 14;
    ck_assert_int_eq(count_ink(&s, last_line, GF_INK_PANEL), last_line.width * last_line.height);
    s.player->session.still.doubt.what = "something";
    draw(&s);
    ck_assert_int_gt(count_ink(&s, last_line, GF_INK_WARNING), 0);
    act(s.player, GF_DO_NEXT_TICK);
    draw(&s);
    ck_assert_int_gt(count_ink(&s, last_line, GF_INK_BAD), 0);
    put_away(&s);
}
END_TEST

START_TEST(every_model_shows_what_dump_writes_whatever_is_pressed) {
    static const gf_action actions[] = {GF_DO_NEXT_TICK,  GF_DO_LAST_TICK, GF_DO_NEXT_FRAME,
                                        GF_DO_LAST_FRAME, GF_DO_PAUSE,     GF_DO_STATE};
    uint64_t seed = 4;
    for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
        shown s = {.player = player_for(toy_setup(*model, "", ""))};
        for (int round = 0; round < 12; round++) {
            for (int moves = 0; moves < 5; moves++) {
                tap(s.player, random_below(&seed, 32));
                gf_player_pass(s.player, 1 + (int)random_below(&seed, 5));
                act(s.player, actions[random_below(&seed, 6)]);
            }
            assert_as_dumped(&s.player->session.still, s.player->session.history->setup);
            draw(&s);
            assert_picture_is_sharp(&s);
        }
        act(s.player, GF_DO_CELLS);
        act(s.player, GF_DO_HELP);
        point_at(&s, s.display.layout.picture);
        ck_assert_ptr_nonnull(strstr(s.display.pointed, "Pixel"));
        put_away(&s);
    }
}
END_TEST

static void describe_many(const void *state, gf_report *report) {
    (void)state;
    for (int i = 0; i < 500; i++) {
        char name[80];
        snprintf(name, sizeof name, "a_name_far_longer_than_the_panel_is_wide[%d].x", i);
        gf_report_number(report, name, 2 * i);
    }
}

START_TEST(long_state_scrolls_to_both_ends_and_the_pointer_spells_a_row_out) {
    gf_model model = toy_model;
    model.describe = describe_many;
    shown s = {.player = player_for(toy_setup(&model, "", ""))};
    act(s.player, GF_DO_STATE);
    draw(&s);
    gf_box row = s.display.layout.legend;
    row.y += GF_TEXT_LINE;
    row.height = GF_TEXT_LINE;
    gf_display_scroll(&s.display, s.player, -5);
    gf_display_scroll(&s.display, s.player, 7);
    point_at(&s, row);
    ck_assert_str_eq(s.display.pointed, "a_name_far_longer_than_the_panel_is_wide[7].x: 14");
    gf_display_scroll(&s.display, s.player, 9999);
    row.y += (gf_panel_room(&s.display.layout) - 1) * GF_TEXT_LINE;
    point_at(&s, row);
    ck_assert_ptr_nonnull(strstr(s.display.pointed, "[499].x: 998"));
    put_away(&s);
}
END_TEST

int main(void) {
    return RUN_TESTS(the_picture_is_whole_and_sharp_at_any_size,
                     bars_lie_level_with_their_lines_in_the_colour_of_their_cost,
                     a_lost_frame_is_marked_in_the_bars_and_the_graph,
                     stored_cells_are_marked_and_late_ones_differently,
                     the_pointer_describes_a_cell,
                     long_state_scrolls_to_both_ends_and_the_pointer_spells_a_row_out,
                     the_status_lines_show_a_failure_and_a_doubt,
                     every_model_shows_what_dump_writes_whatever_is_pressed);
}
