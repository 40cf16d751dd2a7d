/* What the processor did at each place of the beam: a column for each frame that the tick took. */
#include "base/limits.h"
#include "preview/display.h"
#include "preview/ink.h"
#include "runtime/entry.h"

#include <stdio.h>

enum { COLUMN_GAP = 2, NUMBERED_LINES = 32 };

typedef struct bars {
    gf_display *display;
    const gf_player *player;
    const gf_region *region;
    uint64_t origin; /* the start of the line on which the tick began */
    int columns;
    bool cut; /* the tick took more frames than there are columns */
} bars;

static gf_box column_box(const bars *all, int column) {
    gf_box box = all->display->layout.bars;
    const int pitch = (box.width + COLUMN_GAP) / all->columns;
    box.x += column * pitch;
    box.width = pitch - COLUMN_GAP;
    return box;
}

/* Where the time from `start` to `end`, which lies within one line, is drawn. */
static gf_box time_box(const bars *all, uint64_t start, uint64_t end) {
    const uint64_t frame = (start - all->origin) / gf_region_frame_cycles(all->region);
    if (all->cut && frame >= (uint64_t)all->columns) {
        return (gf_box){0};
    }
    const gf_box column = column_box(all, (int)GF_MIN(frame, (uint64_t)all->columns - 1));
    const int line_cycles = (int)all->region->cycles_per_line;
    const int first = (int)(start % all->region->cycles_per_line);
    const int left = first * column.width / line_cycles;
    const int right = (first + (int)(end - start)) * column.width / line_cycles;
    const gf_box line =
        gf_layout_line(&all->display->layout,
                       (unsigned)(start / all->region->cycles_per_line % all->region->lines));
    return (gf_box){column.x + left, line.y, GF_MAX(right - left, 1), line.height};
}

static void name_activity(const gf_player *player, int activity, char *name, size_t size) {
    const gf_model *model = player->play.setup->model;
    if (activity < 0) {
        const char *unnamed = model->game != NULL ? "The KERNAL" : "Unnamed work";
        snprintf(name, size, "%s", activity == GF_ACTIVITY_STALL ? "Stalled" : unnamed);
    } else if (model->game == NULL || activity == GF_COST_MACHINE_CODE) {
        snprintf(name, size, "%s", model->cost_names[activity]);
    } else {
        snprintf(name, size, "%.*s (%s)", GF_TEXT_ARGS(gf_cost_step(model->cost_names[activity])),
                 gf_name_site(player, model->game->image->costs[activity].site).text);
    }
}

static void describe_span(const bars *all, const gf_span *span) {
    char name[160];
    name_activity(all->player, span->activity, name, sizeof name);
    const unsigned line_cycles = all->region->cycles_per_line;
    snprintf(all->display->pointed, sizeof all->display->pointed,
             "%s%s: %s cycles from line %u, cycle %u", name,
             span->in_interrupt ? ", in an interrupt" : "",
             gf_grouped(span->end - span->start).text,
             (unsigned)(span->start / line_cycles % all->region->lines),
             (unsigned)(span->start % line_cycles));
}

static void draw_span(const bars *all, const gf_span *span) {
    const uint64_t line_cycles = all->region->cycles_per_line;
    for (uint64_t start = span->start, end; start < span->end; start = end) {
        end = GF_MIN(span->end, start - start % line_cycles + line_cycles);
        const gf_box box = time_box(all, start, end);
        if (box.width == 0) {
            return;
        }
        gf_ink_fill(&all->display->canvas, box,
                    gf_ink_of_activity(all->player->play.setup, span->activity));
        if (gf_box_holds(box, all->player->pointer_x, all->player->pointer_y)) {
            describe_span(all, span);
        }
    }
}

static void draw_line_numbers(const bars *all) {
    const gf_layout *layout = &all->display->layout;
    gf_picture *canvas = &all->display->canvas;
    for (unsigned line = 0; line < all->region->lines; line += NUMBERED_LINES) {
        const gf_box strip = gf_layout_line(layout, line);
        /* The last number may come just before line 0. */
        if (all->region->lines - line > NUMBERED_LINES / 2) {
            gf_ink_fill(canvas, (gf_box){strip.x - 4, strip.y, 3, 1}, GF_INK_FAINT);
            gf_canvas_text(canvas, strip.x - 3 * GF_LETTER - 6, strip.y - 3, GF_INK_FAINT, "%3u",
                           line);
        }
    }
}

/* An arrow beside the bars. */
static void point_at_time(const bars *all, uint64_t time, uint8_t ink) {
    const gf_box bar = all->display->layout.bars;
    const int y =
        gf_layout_line(&all->display->layout,
                       (unsigned)(time / all->region->cycles_per_line % all->region->lines))
            .y;
    for (int i = 0; i < 4; i++) {
        gf_ink_fill(&all->display->canvas, (gf_box){bar.x + bar.width + 2 + i, y - i, 1, 2 * i + 1},
                    ink);
    }
}

void gf_draw_bars(gf_display *display, const gf_player *player) {
    const gf_trace *trace = &player->session.trace;
    const gf_region *region = display->layout.region;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t frames = GF_MAX((trace->until - trace->from + frame / 2) / frame, 1U);
    const bars all = {display,
                      player,
                      region,
                      trace->from - trace->from % region->cycles_per_line,
                      (int)GF_MIN(frames, (uint64_t)GF_TRACE_FRAMES),
                      frames > GF_TRACE_FRAMES};
    const uint32_t lost = trace->is_part ? 0 : trace->timing.lost_frames;
    for (int column = 0; column < all.columns; column++) {
        const bool is_lost = (uint64_t)column + lost >= frames;
        const gf_box well = column_box(&all, column);
        gf_ink_fill(&display->canvas, well, is_lost ? GF_INK_LOST_PANEL : GF_INK_PANEL);
        gf_ink_fill(&display->canvas, (gf_box){well.x, well.y + well.height + 1, well.width, 3},
                    is_lost ? GF_INK_BAD : GF_INK_RULE);
    }
    const gf_span *spans = (const void *)trace->spans.bytes;
    for (size_t i = 0; i < trace->spans.size / sizeof *spans; i++) {
        draw_span(&all, &spans[i]);
    }
    draw_line_numbers(&all);
    point_at_time(&all, trace->from, GF_INK_TEXT);
    const gf_box box = display->layout.bars;
    if (lost > 0) {
        gf_canvas_tall_text(&display->canvas, box.x, box.y - GF_TEXT_LINE, GF_INK_BAD,
                            "%u frame%s lost", lost, lost == 1 ? "" : "s");
    } else {
        gf_canvas_tall_text(&display->canvas, box.x, box.y - GF_TEXT_LINE, GF_INK_FAINT,
                            "Raster time");
    }
}
