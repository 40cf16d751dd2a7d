#include "budget/frame_map.h"

#include "base/limits.h"
#include "budget/race.h"
#include "image/canvas.h"
#include "run/run.h"

enum { MOST_WIDTH = 400, LINE_HEIGHT = 2, LABEL_EVERY = 32 };

typedef struct frame_map {
    gf_picture *picture;
    const gf_region *region;
    const uint8_t *cost_inks;
    int x, y, cycle_width;
    uint64_t start, end;
    gf_race race;
} frame_map;

static void fill_cycle(const frame_map *map, uint64_t time, uint8_t ink) {
    if (time >= map->start && time < map->end) {
        const uint64_t line_cycles = map->region->cycles_per_line;
        gf_picture_fill(map->picture, map->x + (int)(time % line_cycles) * map->cycle_width,
                        map->y + (int)((time - map->start) / line_cycles) * LINE_HEIGHT,
                        map->cycle_width, LINE_HEIGHT, ink);
    }
}

static void draw_span(void *context, const gf_span *span) {
    const frame_map *map = context;
    for (uint64_t time = span->start; time < GF_MIN(span->end, map->end); time++) {
        fill_cycle(map, time,
                   span->activity >= 0 ? map->cost_inks[span->activity]
                                       : gf_activity_ink(span->activity));
    }
}

static void note_store(void *context, const gf_store_event *store) {
    gf_race_note(&((frame_map *)context)->race, store);
}

static void draw_store(void *context, const gf_store_event *store) {
    const frame_map *map = context;
    if (store->changed) {
        fill_cycle(map, store->time - 1,
                   gf_race_lost(&map->race, store) ? GF_INK_BAD : GF_INK_TEXT);
    } else if (store->seen_at != GF_NEVER) {
        fill_cycle(map, store->time - 1, GF_INK_PAPER);
    }
}

static void draw_scale(const frame_map *map, uint32_t tick) {
    const gf_region *region = map->region;
    const int width = (int)region->cycles_per_line * map->cycle_width;
    gf_canvas_text(map->picture, map->x - 32, map->y - 20, GF_INK_FAINT,
                   "tick %u: one frame, by line and cycle (0-%u)", tick,
                   region->cycles_per_line - 1);
    gf_picture_fill(map->picture, map->x, map->y, width, (int)region->lines * LINE_HEIGHT,
                    GF_INK_PANEL);
    for (unsigned row = 0; row < region->lines; row++) {
        const unsigned line =
            (unsigned)((map->start / region->cycles_per_line + row) % region->lines);
        const int y = map->y + (int)row * LINE_HEIGHT;
        if (line % LABEL_EVERY == 0 && line + LABEL_EVERY / 4 < region->lines) {
            gf_canvas_text(map->picture, map->x - 32, y - 3, GF_INK_FAINT, "%3u", line);
        }
        if (line == region->first_fetch_line) {
            gf_picture_fill(map->picture, map->x - 6, y, width + 12, 1, GF_INK_GOOD);
        }
    }
}

bool gf_frame_map_draw(gf_picture *picture, int x, int y, gf_setup *setup, uint32_t tick,
                       const uint8_t *cost_inks, gf_error *error) {
    gf_run *run = gf_run_power_on(setup, error);
    if (run == NULL) {
        return false;
    }
    if (tick > 0) {
        gf_run_to(run, tick - 1);
    }
    const gf_region *region = setup->config.region;
    const uint64_t now = GF_MAX(run->system->now, gf_setup_boot_time(setup));
    frame_map map = {.picture = picture,
                     .region = region,
                     .cost_inks = cost_inks,
                     .x = x,
                     .y = y,
                     .cycle_width = (int)GF_MAX(MOST_WIDTH / region->cycles_per_line, 1U),
                     .start = now - now % region->cycles_per_line};
    map.end = map.start + gf_region_frame_cycles(region);
    gf_race_start(&map.race, region);
    draw_scale(&map, tick);

    /* Twice: which stores were late is known only at the tick's end. */
    gf_run *again = gf_run_copy(run);
    if (again != NULL) {
        gf_system_attach(
            run->system,
            &(gf_probe){.context = &map, .on_span = draw_span, .on_store = note_store});
        gf_run_step(run);
        gf_system_attach(again->system, &(gf_probe){.context = &map, .on_store = draw_store});
        gf_run_step(again);
    }
    const bool drawn =
        again != NULL ? gf_run_check(run, error) : gf_error_set(error, "out of memory");
    gf_run_free(again);
    gf_run_free(run);
    return drawn;
}
