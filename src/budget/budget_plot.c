#include "budget/budget_plot.h"

#include "base/limits.h"
#include "budget/frame_map.h"
#include "image/png_write.h"

#include <inttypes.h>
#include <string.h>

enum {
    WIDTH = 1200,
    HEIGHT = 720,
    CHART_X = 64,
    CHART_Y = 72,
    CHART_HEIGHT = 400,
    CHART_BOTTOM = CHART_Y + CHART_HEIGHT,
    LEGEND_Y = CHART_BOTTOM + 64,
    KEY_COLUMNS = 3,
    KEY_WIDTH = 212,
    KEY_HEIGHT = 14,
    MAP_X = 760,
};

static int bar_edge(const gf_budget_plot *plot, uint32_t ticks_before) {
    return (int)((uint64_t)ticks_before * GF_PLOT_BARS / plot->ticks);
}

void gf_budget_plot_add(gf_budget_plot *plot, const gf_budget *budget) {
    const gf_timing *timing = &budget->run->timing;
    if (timing->tick == 0) {
        return;
    }
    const int first = bar_edge(plot, timing->tick - 1);
    const int end = GF_MAX(bar_edge(plot, timing->tick), first + 1);
    for (gf_plot_bar *bar = plot->bars + first; bar < plot->bars + end; bar++) {
        bar->loses_frames |= timing->lost_frames > 0;
        bar->torn |= gf_race_is_torn(&budget->race);
        if (timing->wall_cycles > bar->wall_cycles) {
            bar->wall_cycles = timing->wall_cycles;
            /* Handlers that ran during the wait are no part of the bar's height. */
            uint64_t all = 1;
            for (unsigned step = 0; step < budget->step_count; step++) {
                all += budget->steps[step].latest;
            }
            const double share = all > timing->cycles ? (double)timing->cycles / (double)all : 1;
            memset(bar->ink_cycles, 0, sizeof bar->ink_cycles);
            for (unsigned step = 0; step < budget->step_count; step++) {
                bar->ink_cycles[budget->steps[step].first_cost % GF_COST_INKS] +=
                    (uint32_t)((double)budget->steps[step].latest * share);
            }
        }
    }
}

typedef struct chart {
    gf_picture *picture;
    const gf_budget *budget;
    uint64_t top_cycles;
} chart;

static int y_of(const chart *on, uint64_t cycles) {
    return CHART_BOTTOM - (int)(cycles * CHART_HEIGHT / on->top_cycles);
}

/* 1, 2 or 5 times a power of ten, for at most eight marks. */
static uint64_t mark_spacing(uint64_t range) {
    uint64_t spacing = 1;
    for (unsigned i = 0; range / spacing > 8; i++) {
        spacing = i % 3 == 1 ? spacing / 2 * 5 : spacing * 2;
    }
    return spacing;
}

static void draw_axes(const chart *on, uint32_t ticks) {
    const uint64_t line = on->budget->run->setup->config.region->cycles_per_line;
    gf_picture_fill(on->picture, CHART_X, CHART_Y, GF_PLOT_BARS, CHART_HEIGHT, GF_INK_PANEL);
    gf_canvas_text(on->picture, 16, CHART_Y - 20, GF_INK_FAINT,
                   "raster lines of work in each tick");
    const uint64_t top_lines = on->top_cycles / line;
    for (uint64_t lines = 0; lines <= top_lines; lines += mark_spacing(top_lines)) {
        const int y = y_of(on, lines * line);
        gf_picture_fill(on->picture, CHART_X, y, GF_PLOT_BARS, 1, GF_INK_RULE);
        gf_canvas_text(on->picture, CHART_X - 56, y - 4, GF_INK_FAINT, "%6" PRIu64, lines);
    }
    for (uint64_t tick = 0; tick <= ticks && ticks > 0; tick += mark_spacing(ticks)) {
        const int x = CHART_X + (int)(tick * GF_PLOT_BARS / ticks);
        gf_picture_fill(on->picture, x, CHART_BOTTOM + 18, 1, 4, GF_INK_FAINT);
        gf_canvas_text(on->picture, x - 3, CHART_BOTTOM + 26, GF_INK_FAINT, "%" PRIu64, tick);
    }
}

static void draw_bar(const chart *on, const gf_plot_bar *bar, int x) {
    const int top = y_of(on, bar->wall_cycles);
    gf_picture_fill(on->picture, x, top, 1, CHART_BOTTOM - top, GF_INK_STALL);
    uint64_t below = 0;
    for (int ink = 0; ink < GF_COST_INKS; ink++) {
        const int bottom = y_of(on, below);
        below += bar->ink_cycles[ink];
        gf_picture_fill(on->picture, x, y_of(on, below), 1, bottom - y_of(on, below),
                        gf_activity_ink(ink));
    }
    if (bar->loses_frames) {
        gf_picture_fill(on->picture, x - 1, CHART_BOTTOM + 3, 3, 6, GF_INK_BAD);
    }
    if (bar->torn) {
        gf_picture_fill(on->picture, x - 1, CHART_BOTTOM + 10, 3, 6, GF_INK_WARNING);
    }
}

static void draw_limit(const chart *on, uint64_t cycles, gf_ink ink, const char *label) {
    const int y = y_of(on, cycles);
    for (int x = 0; x < GF_PLOT_BARS; x += 8) {
        gf_picture_fill(on->picture, CHART_X + x, y, 5, 1, (uint8_t)ink);
    }
    gf_canvas_text(on->picture, CHART_X + GF_PLOT_BARS + 4, y - 4, (uint8_t)ink, "%s", label);
}

static void draw_key(gf_picture *picture, int index, uint8_t ink, gf_text name) {
    const int x = CHART_X + index % KEY_COLUMNS * KEY_WIDTH;
    const int y = LEGEND_Y + index / KEY_COLUMNS * KEY_HEIGHT;
    gf_picture_fill(picture, x, y, 8, 8, ink);
    gf_canvas_text(picture, x + 14, y, GF_INK_TEXT, "%.*s", (int)GF_MIN(name.length, 24U),
                   name.start);
}

static void draw_legend(const chart *on) {
    draw_key(on->picture, 0, GF_INK_BAD, gf_text_of("lost frame, late store"));
    draw_key(on->picture, 1, GF_INK_WARNING, gf_text_of("torn tick"));
    draw_key(on->picture, 2, GF_INK_TEXT, gf_text_of("store in time"));
    draw_key(on->picture, 3, GF_INK_STALL, gf_text_of("stall"));
    gf_picture_fill(on->picture, CHART_X + KEY_WIDTH - 1, LEGEND_Y + KEY_HEIGHT - 1, 10, 10,
                    GF_INK_FAINT);
    draw_key(on->picture, 4, GF_INK_PAPER, gf_text_of("store of the same value"));
    int index = 5;
    for (unsigned i = 0; i < on->budget->step_count; i++) {
        const gf_budget_step *step = &on->budget->steps[i];
        if (step->ticks > 0) {
            draw_key(on->picture, index++, gf_activity_ink((int)step->first_cost), step->name);
        }
    }
}

static void draw_chart(gf_picture *picture, const gf_budget_plot *plot, const gf_budget *budget) {
    const gf_setup *setup = budget->run->setup;
    const uint32_t frames = GF_MAX(setup->model->frames_per_tick, 1U);
    const uint64_t allowed = frames * gf_region_frame_cycles(setup->config.region);
    const chart on = {picture, budget, GF_MAX(budget->worst.wall_cycles, allowed) * 21 / 20};
    gf_canvas_text(picture, 16, 14, GF_INK_TEXT, "%s on %s, ticks 1 to %u: %" PRIu64 " lost frames",
                   setup->model->name, setup->config.region->name, plot->ticks,
                   budget->lost_frames);
    gf_canvas_text(picture, 16, 28, GF_INK_FAINT, "costs: %.80s",
                   setup->costs_basis[0] ? setup->costs_basis : "basis not stated");
    draw_axes(&on, plot->ticks);
    for (int bar = 0; bar < GF_PLOT_BARS; bar++) {
        draw_bar(&on, &plot->bars[bar], CHART_X + bar);
    }
    draw_limit(&on, gf_budget_window(budget), GF_INK_GOOD, "window");
    draw_limit(&on, allowed, GF_INK_BAD, frames > 1 ? "tick" : "frame");
    draw_legend(&on);
}

bool gf_budget_plot_save(const gf_budget_plot *plot, const gf_budget *budget, uint32_t mapped_tick,
                         const char *path, gf_error *error) {
    gf_picture picture;
    if (!gf_picture_new(&picture, WIDTH, HEIGHT)) {
        return gf_error_set(error, "out of memory");
    }
    gf_palette palette;
    gf_chart_palette(budget->run->setup, &palette);
    draw_chart(&picture, plot, budget);
    const bool saved =
        gf_frame_map_draw(&picture, MAP_X, CHART_Y, budget->run->setup, mapped_tick, error) &&
        gf_png_save(path, &picture, &palette, error);
    gf_picture_free(&picture);
    return saved;
}
