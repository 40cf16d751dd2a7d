/* The tick whose picture is nearest to a screenshot. A band of rows that alone is as far off as the
 * nearest tick so far rules a tick out. So a scout draws only such a band, and the whole picture is
 * drawn only where the band has come nearer. */
#include "verify/search.h"

#include "base/limits.h"
#include "verify/judge.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct scout {
    gf_run *run;
    const gf_matcher *matcher;
    int first, end; /* the band's rows */
    int left_out;   /* the line that the beam was on when the band was chosen */
    gf_raster raster;
} scout;

/* Differing runs of eight pixels outside the readouts. */
static long row_distance(const gf_matcher *matcher, gf_raster *raster, int y) {
    enum { RUN = 8 };
    const int width = matcher->view->width;
    const uint8_t *expected = gf_matcher_pixels(matcher, raster, y);
    const uint8_t *actual = matcher->shot->picture.pixels + y * width;
    if (memcmp(expected, actual, (size_t)width) == 0) {
        return 0;
    }
    long distance = 0;
    for (int x = 0; x + RUN <= width; x += RUN) {
        distance += memcmp(expected + x, actual + x, RUN) != 0 &&
                    !gf_matcher_in_zone(matcher, x + RUN / 2, y);
    }
    return distance;
}

/* Has the band drawn until the beam next leaves it; returns when that is. */
static uint64_t await_band(void *context, gf_system *system) {
    scout *s = context;
    const gf_region *region = system->config->region;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t offset = (uint64_t)gf_matcher_line(s->matcher, s->end) * region->cycles_per_line;
    const uint64_t end = system->now + (offset + frame - 1 - system->now % frame) % frame + 1;
    const uint64_t length = (uint64_t)(s->end - s->first) * region->cycles_per_line;
    gf_system_attach(system, &(gf_probe){.raster = &s->raster,
                                         .draw_from = end - GF_MIN(length, end),
                                         .draw_until = end,
                                         .context = s,
                                         .on_alarm = await_band,
                                         .alarm = end});
    return end;
}

/* The shortest band that is twice as far off as it need be, so that it lasts while the game moves.
 */
static void choose_band(scout *s, const gf_raster *raster, long *distances, long nearest) {
    const int height = s->matcher->view->height;
    s->left_out = (int)gf_raster_line(s->run->system);
    long total = 0;
    for (int y = 0; y < height; y++) {
        distances[y] = gf_matcher_line(s->matcher, y) == s->left_out ? 0 : distances[y];
        total += distances[y];
    }
    const long wanted = GF_MAX(GF_MIN(total, 2 * nearest), 1);
    s->first = 0;
    s->end = height;
    long sum = 0;
    for (int first = 0, y = 0; y < height; y++) {
        for (sum += distances[y]; sum >= wanted; sum -= distances[first++]) {
            if (y + 1 - first < s->end - s->first) {
                s->first = first;
                s->end = y + 1;
            }
        }
    }
    for (int y = s->first; y < s->end; y++) {
        const int line = gf_matcher_line(s->matcher, y);
        memcpy(s->raster.pixels[line], raster->pixels[line], sizeof *raster->pixels);
        memcpy(s->raster.marks[line], raster->marks[line], sizeof *raster->marks);
        s->raster.doubts[line] = raster->doubts[line];
    }
    await_band(s, s->run->system);
}

static bool band_rules_out(scout *s, long nearest) {
    gf_system *system = s->run->system;
    system->config->machine->catch_up(system);
    long distance = 0;
    for (int y = s->first; y < s->end && distance < nearest; y++) {
        if (gf_matcher_line(s->matcher, y) != s->left_out) {
            distance += row_distance(s->matcher, &s->raster, y);
        }
    }
    return distance >= nearest;
}

static bool search_ticks(const gf_search *search, scout *s, gf_judge *judge, uint32_t *tick,
                         gf_error *error) {
    long nearest = LONG_MAX;
    for (uint64_t next = search->range.first; nearest > 0 && next <= search->range.last; next++) {
        if (!gf_search_reach(search, s->run, next, error)) {
            return false;
        }
        if (next == search->range.first) {
            gf_matcher_follow(judge->matcher, s->run);
        } else if (band_rules_out(s, nearest)) {
            continue;
        }
        if (!gf_judge_draw(judge, (uint32_t)next, error)) {
            return false;
        }
        long distances[GF_RASTER_MAX_LINES] = {0};
        long distance = 0;
        for (int y = 0; y < s->matcher->view->height; y++) {
            distances[y] = row_distance(s->matcher, &judge->still.raster, y);
            distance += distances[y];
        }
        if (distance < nearest) {
            nearest = distance;
            *tick = (uint32_t)next;
        }
        choose_band(s, &judge->still.raster, distances, nearest);
    }
    return true;
}

bool gf_nearest_picture(const gf_search *search, const gf_screenshot *shot, uint32_t *tick,
                        gf_error *error) {
    gf_judge *judge = gf_judge_new(search, shot, error);
    scout *s = calloc(1, sizeof *s);
    gf_run *run = gf_run_power_on(search->setup, error);
    bool done = false;
    if (judge != NULL && s != NULL && run != NULL) {
        s->run = run;
        s->matcher = judge->matcher;
        done = search_ticks(search, s, judge, tick, error);
    } else {
        gf_error_set(error, "out of memory");
    }
    gf_run_free(run);
    free(s);
    gf_judge_free(judge);
    return done;
}
