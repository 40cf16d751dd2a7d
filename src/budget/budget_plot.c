#include "budget/budget_plot.h"

#include "base/limits.h"
#include "budget/frame_map.h"
#include "image/canvas.h"
#include "image/png_write.h"

#include <inttypes.h>
#include <stdlib.h>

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
    BARS = 600,
    MOST_KEYS = 33, /* of steps */
};

/* A bar shows the worst of the ticks that it stands for. */
typedef struct plot_bar {
    uint64_t wall_cycles;
    bool loses_frames, torn;
    uint32_t *cycles; /* of each step */
} plot_bar;

struct gf_budget_plot {
    uint32_t ticks;
    plot_bar bars[BARS];
    uint32_t cycles[];
};

gf_budget_plot *gf_budget_plot_new(const gf_budget *budget, uint32_t ticks) {
    const size_t steps = budget->steps.count;
    gf_budget_plot *plot = calloc(1, sizeof *plot + BARS * steps * sizeof *plot->cycles);
    if (plot != NULL) {
        plot->ticks = ticks;
        for (size_t i = 0; i < BARS; i++) {
            plot->bars[i].cycles = plot->cycles + i * steps;
        }
    }
    return plot;
}

void gf_budget_plot_free(gf_budget_plot *plot) {
    free(plot);
}

static int bar_edge(const gf_budget_plot *plot, uint32_t ticks_before) {
    return (int)((uint64_t)ticks_before * BARS / plot->ticks);
}

void gf_budget_plot_add(gf_budget_plot *plot, const gf_budget *budget) {
    const gf_timing *timing = &budget->latest;
    if (timing->tick == 0) {
        return;
    }
    const int first = bar_edge(plot, timing->tick - 1);
    const int end = GF_MAX(bar_edge(plot, timing->tick), first + 1);
    for (plot_bar *bar = plot->bars + first; bar < plot->bars + end; bar++) {
        bar->loses_frames |= timing->lost_frames > 0;
        bar->torn |= gf_race_is_torn(&budget->race);
        if (timing->wall_cycles > bar->wall_cycles) {
            bar->wall_cycles = timing->wall_cycles;
            /* Handlers that ran during the wait are no part of the bar's height. */
            uint64_t all = 1;
            for (unsigned step = 0; step < budget->steps.count; step++) {
                all += budget->steps.steps[step].latest;
            }
            const double share = all > timing->cycles ? (double)timing->cycles / (double)all : 1;
            for (unsigned step = 0; step < budget->steps.count; step++) {
                bar->cycles[step] = (uint32_t)((double)budget->steps.steps[step].latest * share);
            }
        }
    }
}

typedef struct chart {
    gf_picture *picture;
    const gf_budget *budget;
    uint64_t top_cycles;
    /* Where steps are too many for a key each, the heaviest get a hue and the rest share an ink. */
    const gf_budget_step **ranked;
    unsigned ranked_count;
    bool only_heaviest;
    uint8_t *step_inks, *cost_inks;
} chart;

enum { OTHER_STEPS_INK = GF_INK_COSTS + GF_CHART_HUES };

static void choose_inks(chart *on, gf_palette *palette) {
    const gf_setup *setup = on->budget->run->setup;
    const gf_steps *steps = &on->budget->steps;
    while (on->ranked[on->ranked_count] != NULL) {
        on->ranked_count++;
    }
    on->only_heaviest = setup->model->game != NULL || on->ranked_count > MOST_KEYS;
    gf_chart_palette(setup, palette);
    for (unsigned i = 0; i < steps->count; i++) {
        on->step_inks[i] =
            on->only_heaviest ? OTHER_STEPS_INK : gf_activity_ink((int)steps->steps[i].first_cost);
    }
    for (unsigned rank = 0, hue = 0; on->only_heaviest && rank < on->ranked_count; rank++) {
        uint8_t *ink = &on->step_inks[on->ranked[rank] - steps->steps];
        if (on->ranked[rank]->owner == GF_KERNAL_CODE) {
            *ink = GF_INK_UNNAMED;
        } else if (hue < GF_CHART_HUES) {
            palette->rgb[GF_INK_COSTS + hue] = gf_chart_hue(hue);
            *ink = (uint8_t)(GF_INK_COSTS + hue++);
        }
    }
    if (on->only_heaviest) {
        palette->rgb[OTHER_STEPS_INK] = 0x8A6E4C;
        palette->count = OTHER_STEPS_INK + 1;
    }
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        on->cost_inks[cost] =
            on->only_heaviest ? on->step_inks[steps->step_of[cost]] : gf_activity_ink((int)cost);
    }
}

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
    gf_picture_fill(on->picture, CHART_X, CHART_Y, BARS, CHART_HEIGHT, GF_INK_PANEL);
    gf_canvas_text(on->picture, 16, CHART_Y - 20, GF_INK_FAINT,
                   "raster lines of work in each tick");
    const uint64_t top_lines = on->top_cycles / line;
    for (uint64_t lines = 0; lines <= top_lines; lines += mark_spacing(top_lines)) {
        const int y = y_of(on, lines * line);
        gf_picture_fill(on->picture, CHART_X, y, BARS, 1, GF_INK_RULE);
        gf_canvas_text(on->picture, CHART_X - 56, y - 4, GF_INK_FAINT, "%6" PRIu64, lines);
    }
    for (uint64_t tick = 0; tick <= ticks && ticks > 0; tick += mark_spacing(ticks)) {
        const int x = CHART_X + (int)(tick * BARS / ticks);
        gf_picture_fill(on->picture, x, CHART_BOTTOM + 18, 1, 4, GF_INK_FAINT);
        gf_canvas_text(on->picture, x - 3, CHART_BOTTOM + 26, GF_INK_FAINT, "%" PRIu64, tick);
    }
}

static void draw_bar(const chart *on, const plot_bar *bar, int x) {
    const int top = y_of(on, bar->wall_cycles);
    gf_picture_fill(on->picture, x, top, 1, CHART_BOTTOM - top, GF_INK_STALL);
    uint64_t ink_cycles[GF_INK_COSTS + GF_COST_INKS] = {0};
    for (unsigned step = 0; step < on->budget->steps.count; step++) {
        ink_cycles[on->step_inks[step]] += bar->cycles[step];
    }
    uint64_t below = 0;
    for (size_t ink = 0; ink < GF_COUNT(ink_cycles); ink++) {
        const int bottom = y_of(on, below);
        below += ink_cycles[ink];
        gf_picture_fill(on->picture, x, y_of(on, below), 1, bottom - y_of(on, below), (uint8_t)ink);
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
    for (int x = 0; x < BARS; x += 8) {
        gf_picture_fill(on->picture, CHART_X + x, y, 5, 1, (uint8_t)ink);
    }
    gf_canvas_text(on->picture, CHART_X + BARS + 4, y - 4, (uint8_t)ink, "%s", label);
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
    bool has_others = false;
    const gf_steps *steps = &on->budget->steps;
    for (unsigned i = 0; i < (on->only_heaviest ? on->ranked_count : steps->count); i++) {
        const gf_budget_step *step = on->only_heaviest ? on->ranked[i] : &steps->steps[i];
        const uint8_t ink = on->step_inks[step - steps->steps];
        if (on->only_heaviest && ink == OTHER_STEPS_INK) {
            has_others = true;
        } else if (step->ticks > 0) {
            draw_key(on->picture, index++, ink, step->name);
        }
    }
    if (has_others) {
        draw_key(on->picture, index, OTHER_STEPS_INK, gf_text_of("all others"));
    }
}

static void draw_chart(chart on, const gf_budget_plot *plot) {
    gf_picture *picture = on.picture;
    const gf_budget *budget = on.budget;
    const gf_setup *setup = budget->run->setup;
    const uint32_t frames = GF_MAX(setup->model->frames_per_tick, 1U);
    const uint64_t allowed = frames * gf_region_frame_cycles(setup->config.region);
    on.top_cycles = GF_MAX(budget->worst.wall_cycles, allowed) * 21 / 20;
    gf_canvas_text(picture, 16, 14, GF_INK_TEXT, "%s on %s, ticks 1 to %u: %" PRIu64 " lost frames",
                   setup->model->name, setup->config.region->name, plot->ticks,
                   budget->lost_frames);
    gf_canvas_text(picture, 16, 28, GF_INK_FAINT, "costs: %.80s",
                   setup->costs_basis[0] ? setup->costs_basis : "basis not stated");
    draw_axes(&on, plot->ticks);
    for (int bar = 0; bar < BARS; bar++) {
        draw_bar(&on, &plot->bars[bar], CHART_X + bar);
    }
    draw_limit(&on, gf_budget_window(budget), GF_INK_GOOD, "window");
    draw_limit(&on, allowed, GF_INK_BAD, frames > 1 ? "tick" : "frame");
    draw_legend(&on);
}

bool gf_budget_plot_save(const gf_budget_plot *plot, const gf_budget *budget, uint32_t mapped_tick,
                         const char *path, gf_error *error) {
    gf_setup *setup = budget->run->setup;
    gf_picture picture = {0};
    chart on = {.picture = &picture,
                .budget = budget,
                .ranked = gf_steps_ranked(&budget->steps),
                .step_inks = malloc((size_t)budget->steps.count + 1),
                .cost_inks = malloc((size_t)setup->config.cost_count + 1)};
    bool saved = false;
    if (on.ranked != NULL && on.step_inks != NULL && on.cost_inks != NULL &&
        gf_picture_new(&picture, WIDTH, HEIGHT)) {
        gf_palette palette;
        choose_inks(&on, &palette);
        draw_chart(on, plot);
        saved =
            gf_frame_map_draw(&picture, MAP_X, CHART_Y, setup, mapped_tick, on.cost_inks, error) &&
            gf_png_save(path, &picture, &palette, error);
    } else {
        gf_error_set(error, "out of memory");
    }
    free((void *)on.ranked);
    free(on.step_inks);
    free(on.cost_inks);
    gf_picture_free(&picture);
    return saved;
}
