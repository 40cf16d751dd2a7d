/* Points on the screenshot's edges vote for each place at which the model has the same edge. Edges
 * do not depend on colours, and a game keeps enough of them for a few ticks to stand for all. */
#include "verify/alignment.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_POINTS = 512,
    SAMPLES = 24, /* evenly over the range, besides ticks 1, 2, 4 and so on of it */
    REACH = 16,   /* of a search nearby */
    MOST_PLACES = GF_RASTER_MAX_WIDTH * GF_RASTER_MAX_LINES,
};

typedef struct point {
    int x, y;
    uint8_t edge;
} point;

typedef struct peak {
    gf_point place;
    long votes, lead; /* over the average place */
} peak;

/* Large: allocate it. */
typedef struct poll {
    const gf_screenshot *shot;
    gf_box places;
    bool nearby;
    int point_count;
    point points[MOST_POINTS];
    peak best, second; /* of single samples, at different places */

    gf_still still;
    uint8_t edges[GF_RASTER_MAX_LINES][GF_RASTER_MAX_WIDTH];
    /* Row by row from the last place to the first, which is the order of the model's pixels. */
    uint16_t votes[MOST_PLACES];
    uint32_t all_votes[MOST_PLACES];
} poll;

/* Which of three neighbours differ; 0 if none does. */
static uint8_t edge_at(const uint8_t *row, const uint8_t *above, int x) {
    return (uint8_t)((row[x] != row[x - 1]) | (row[x] != above[x]) << 1 |
                     (row[x] != above[x - 1]) << 2);
}

/* Takes `wanted` of the `total` that there are, evenly. Returns how many it met. */
static long take_points(poll *p, gf_box area, long wanted, long total) {
    const gf_picture *whole = &p->shot->whole;
    long met = 0;
    for (int y = area.y + 1; y < area.y + area.height; y++) {
        const uint8_t *row = whole->pixels + y * whole->width;
        for (int x = area.x + 1; x < area.x + area.width; x++) {
            const uint8_t edge = edge_at(row, row - whole->width, x);
            if (edge != 0 && (int64_t)met++ * wanted >= (int64_t)p->point_count * total &&
                p->point_count < wanted) {
                p->points[p->point_count++] = (point){x, y, edge};
            }
        }
    }
    return met;
}

static void find_edges(poll *p, const gf_view *view) {
    const int lines = (int)p->shot->region->lines;
    for (int y = 1; y < view->height; y++) {
        const uint8_t *row = p->still.raster.pixels[(view->top + y) % lines] + view->left;
        const uint8_t *above = p->still.raster.pixels[(view->top + y - 1) % lines] + view->left;
        uint8_t *restrict edges = p->edges[y];
        for (int x = 1, width = view->width; x < width; x++) {
            edges[x] = edge_at(row, above, x);
        }
    }
}

static void vote(poll *p) {
    const gf_view *view = gf_widest_view(p->shot->region);
    const gf_view *window = gf_window_view(p->shot->region);
    const gf_box places = p->places;
    find_edges(p, view);
    memset(p->votes, 0, (size_t)(places.width * places.height) * sizeof *p->votes);
    for (int i = 0; i < p->point_count; i++) {
        const point at = p->points[i];
        const int left = at.x - (places.x + places.width - 1) + window->left - view->left;
        const int top = at.y - (places.y + places.height - 1) + window->top - view->top;
        const int end = GF_MIN(places.width, view->width - left);
        for (int y = GF_MAX(-top, 0); y < GF_MIN(places.height, view->height - top); y++) {
            const uint8_t *restrict edges = p->edges[top + y];
            uint16_t *restrict votes = p->votes + y * places.width;
            for (int x = GF_MAX(-left, 0); x < end; x++) {
                votes[x] = (uint16_t)(votes[x] + (edges[left + x] == at.edge));
            }
        }
    }
}

static int distance(gf_point one, gf_point other) {
    return abs(one.x - other.x) + abs(one.y - other.y);
}

/* Of this sample, or of all. A tie goes to the place nearest to the window's present one. */
static peak find_peak(const poll *p, bool of_all) {
    const gf_box places = p->places;
    const gf_point present = p->shot->place;
    const int count = places.width * places.height;
    peak best = {present, 0, 0};
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        const long votes = of_all ? (long)p->all_votes[i] : p->votes[i];
        sum += votes;
        if (votes >= best.votes) {
            const gf_point place = {places.x + places.width - 1 - i % places.width,
                                    places.y + places.height - 1 - i / places.width};
            if (votes > best.votes || distance(place, present) < distance(best.place, present)) {
                best = (peak){place, votes, 0};
            }
        }
    }
    best.lead = best.votes - (long)(sum / count);
    return best;
}

/* Returns whether that settles it. */
static bool count_sample(poll *p) {
    vote(p);
    for (int i = 0; i < p->places.width * p->places.height; i++) {
        p->all_votes[i] += p->votes[i];
    }
    const peak next = find_peak(p, false);
    const bool at_best = distance(next.place, p->best.place) == 0;
    if (next.lead > p->best.lead) {
        p->second = at_best ? p->second : p->best;
        p->best = next;
    } else if (next.lead > p->second.lead && !at_best) {
        p->second = next;
    }
    return p->nearby && distance(p->best.place, p->shot->place) == 0 &&
           3 * p->best.lead >= p->point_count;
}

static uint64_t next_sample(gf_range range, uint64_t at) {
    const uint64_t stride = (range.last - range.first) / SAMPLES + 1;
    const uint64_t next = at + GF_MIN(GF_MAX(at - range.first, 1), stride);
    return at < range.last ? GF_MIN(next, range.last) : next;
}

/* A model that fails has no later ticks to offer, and the search reports why. */
static void count_samples(poll *p, const gf_trial *trial, gf_setup *setup, gf_range range) {
    gf_error unused;
    setup->config.region = p->shot->region;
    memcpy(setup->config.chargen, trial->fonts.font[0].glyphs, GF_CHARGEN_SIZE);
    gf_run *run = gf_run_power_on(setup, &unused);
    bool more = run != NULL && p->point_count > 0;
    for (uint64_t at = range.first; more && at <= range.last; at = next_sample(range, at)) {
        /* Each sample ends in the first font, in which the run goes on. */
        for (int i = trial->fonts.count - 1; more && i >= 0; i--) {
            memcpy(setup->config.chargen, trial->fonts.font[i].glyphs, GF_CHARGEN_SIZE);
            more =
                gf_still_take(&p->still, run, (gf_moment){range.kind, at}, true, NULL, &unused) &&
                !count_sample(p);
        }
    }
    gf_run_free(run);
}

static int by_x(const void *one, const void *other) {
    const point *a = one;
    const point *b = other;
    return a->x != b->x ? a->x - b->x : a->y - b->y;
}

/* Those at which the picture holds the window, and the raster all but the outermost points. */
static gf_box possible_places(poll *p) {
    const gf_screenshot *shot = p->shot;
    const gf_view *view = gf_widest_view(shot->region);
    const gf_view *window = gf_window_view(shot->region);
    const int first = p->point_count / 32;
    const int last = GF_MAX(p->point_count - 1 - first, 0);
    const int top = p->points[first].y;
    const int bottom = p->points[last].y;
    qsort(p->points, (size_t)p->point_count, sizeof *p->points, by_x);
    const int left = p->points[first].x;
    const int right = p->points[last].x;
    const gf_box box =
        gf_box_overlap((gf_box){0, 0, shot->whole.width - window->width + 1,
                                shot->whole.height - window->height + 1},
                       (gf_box){right + 1 - view->width + window->left - view->left,
                                bottom + 1 - view->height + window->top - view->top,
                                view->width - (right - left), view->height - (bottom - top)});
    return box.width > 0 && box.height > 0 ? box : (gf_box){shot->place.x, shot->place.y, 1, 1};
}

static poll *take_poll(const gf_trial *trial, gf_range range, gf_box area, bool nearby,
                       gf_error *error) {
    poll *p = calloc(1, sizeof *p);
    gf_setup *setup = gf_setup_copy(trial->setup, error);
    if (p == NULL || setup == NULL) {
        gf_setup_release(setup);
        free(p);
        gf_error_set(error, "out of memory");
        return NULL;
    }
    p->shot = &trial->capture->shot;
    p->nearby = nearby;
    p->best.place = p->second.place = p->shot->place;
    const long total = take_points(p, area, 0, 0);
    take_points(p, area, GF_MIN(total, MOST_POINTS), total);
    const gf_point at = p->shot->place;
    p->places = nearby ? (gf_box){at.x - REACH, at.y - REACH, 2 * REACH + 1, 2 * REACH + 1}
                       : possible_places(p);
    count_samples(p, trial, setup, range);
    gf_setup_release(setup);
    return p;
}

static void add(gf_alignments *found, gf_point place) {
    for (int i = 0; i < found->count; i++) {
        if (distance(found->places[i], place) == 0) {
            return;
        }
    }
    found->places[found->count++] = place;
}

bool gf_align_anywhere(const gf_trial *trial, gf_range range, gf_alignments *found,
                       gf_error *error) {
    const gf_screenshot *shot = &trial->capture->shot;
    poll *p = take_poll(trial, range, (gf_box){0, 0, shot->whole.width, shot->whole.height}, false,
                        error);
    if (p == NULL) {
        return false;
    }
    *found = (gf_alignments){0};
    add(found, p->best.place);
    /* What stays still, such as a score panel over a scrolling field, leads in the sum. */
    add(found, find_peak(p, true).place);
    if (4 * p->second.lead >= 3 * p->best.lead) {
        add(found, p->second.place);
    }
    free(p);
    return true;
}

static poll *poll_nearby(const gf_trial *trial, gf_range range, gf_error *error) {
    enum { MARGIN = 9 }; /* what the narrow border hides */
    const gf_screenshot *shot = &trial->capture->shot;
    const gf_view *window = gf_window_view(shot->region);
    const gf_point at = shot->place;
    return take_poll(trial, range,
                     (gf_box){at.x + MARGIN, at.y + MARGIN, window->width - 2 * MARGIN,
                              window->height - 2 * MARGIN},
                     true, error);
}

bool gf_is_aligned_at(const gf_trial *trial, uint32_t tick, bool *aligned, gf_error *error) {
    poll *p = poll_nearby(trial, (gf_range){GF_AT_TICK, tick, tick}, error);
    if (p == NULL) {
        return false;
    }
    *aligned =
        distance(p->best.place, p->shot->place) == 0 && 16 * p->best.votes >= 15 * p->point_count;
    free(p);
    return true;
}

bool gf_align_nearby(const gf_trial *trial, gf_range range, gf_point *found, gf_error *error) {
    poll *p = poll_nearby(trial, range, error);
    if (p == NULL) {
        return false;
    }
    /* Any two pictures have a few edges in common. */
    *found = 4 * p->best.lead >= p->point_count ? p->best.place : p->shot->place;
    free(p);
    return true;
}
