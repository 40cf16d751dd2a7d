/* An unknown palette: its colours are paired off, all at once, with those of each known one. */
#include "capture/colours_infer.h"

#include "base/limits.h"
#include "c64/colours.h"
#include "c64/named_palettes.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    N = GF_C64_COLOURS,
    FULL_CHROMA = 100, /* what the strength of a strong colour counts as */
    HALF_CHROMA = 15,  /* the strength that counts as half of that */
    /* Each well-known palette is within 31 of another on average, and 70 at worst. */
    PLAUSIBLE_MEAN = 45,
    PLAUSIBLE_WORST = 90,
    /* A reading that costs at most this share of the best one is tried too. */
    RIVAL_PERCENT = 200,
};

typedef struct ranking {
    gf_colour_match *match;
    const gf_palette *used;
    int costs[GF_MAX_READINGS];
} ranking;

/* Palettes agree on a colour's hue far more than on how strong it is, so strength is levelled. */
typedef struct look {
    double luma, blueness, redness;
} look;

static look look_of(uint32_t rgb) {
    const double red = rgb >> 16;
    const double blue = rgb & 255;
    const double luma = 0.299 * red + 0.587 * (rgb >> 8 & 255) + 0.114 * blue;
    const double blueness = 0.564 * (blue - luma);
    const double redness = 0.713 * (red - luma);
    const double gain = FULL_CHROMA / (sqrt(blueness * blueness + redness * redness) + HALF_CHROMA);
    return (look){luma, gain * blueness, gain * redness};
}

static int squared_distance(uint32_t one, uint32_t other) {
    const look a = look_of(one);
    const look b = look_of(other);
    return (int)((a.luma - b.luma) * (a.luma - b.luma) +
                 (a.blueness - b.blueness) * (a.blueness - b.blueness) +
                 (a.redness - b.redness) * (a.redness - b.redness));
}

/* Pairs off one more used colour at least cost, along the cheapest chain of exchanges. `holder`
 * gives each entry's used colour, or -1. Since it was the cheapest pairing, no chain has a loop. */
static void pair_off(int costs[N][N], int holder[N], int newcomer) {
    int chain_cost[N];
    int freed_from[N];
    for (int entry = 0; entry < N; entry++) {
        chain_cost[entry] = costs[newcomer][entry];
        freed_from[entry] = -1;
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int from = 0; from < N; from++) {
            for (int to = 0; to < N && holder[from] >= 0; to++) {
                const int *moved = costs[holder[from]];
                const int cost = chain_cost[from] - moved[from] + moved[to];
                if (cost < chain_cost[to]) {
                    chain_cost[to] = cost;
                    freed_from[to] = from;
                    improved = true;
                }
            }
        }
    }
    int end = 0;
    for (int entry = 1; entry < N; entry++) {
        if (holder[end] >= 0 || (holder[entry] < 0 && chain_cost[entry] < chain_cost[end])) {
            end = entry;
        }
    }
    for (; freed_from[end] >= 0; end = freed_from[end]) {
        holder[end] = holder[freed_from[end]];
    }
    holder[end] = newcomer;
}

/* The sum of squared distances, or INT_MAX if the pairs are too far apart. */
static int cheapest_reading(const gf_palette *used, const gf_palette *known, gf_reading *reading) {
    int costs[N][N] = {{0}};
    int holder[N];
    memset(holder, 0xFF, sizeof holder);
    for (int i = 0; i < used->count; i++) {
        for (int entry = 0; entry < N; entry++) {
            costs[i][entry] = squared_distance(used->rgb[i], known->rgb[entry]);
        }
        pair_off(costs, holder, i);
    }
    int total = 0;
    int worst = 0;
    memset(reading, 0xFF, sizeof *reading);
    for (int entry = 0; entry < N; entry++) {
        if (holder[entry] >= 0) {
            reading->colour[holder[entry]] = (int16_t)entry;
            total += costs[holder[entry]][entry];
            worst = GF_MAX(worst, costs[holder[entry]][entry]);
        }
    }
    const bool plausible = total <= used->count * PLAUSIBLE_MEAN * PLAUSIBLE_MEAN &&
                           worst <= PLAUSIBLE_WORST * PLAUSIBLE_WORST;
    return plausible ? total : INT_MAX;
}

/* Keeps the cheapest few different readings, in order. */
static void rank(ranking *r, const gf_palette *known) {
    gf_reading *readings = r->match->readings;
    gf_reading reading;
    const int cost = cheapest_reading(r->used, known, &reading);
    int place = 0;
    while (place < GF_MAX_READINGS - 1 && memcmp(&readings[place], &reading, sizeof reading) != 0) {
        place++;
    }
    if (cost >= r->costs[place]) {
        return;
    }
    for (; place > 0 && cost < r->costs[place - 1]; place--) {
        readings[place] = readings[place - 1];
        r->costs[place] = r->costs[place - 1];
    }
    readings[place] = reading;
    r->costs[place] = cost;
    if (place == 0) {
        r->match->palette = *known;
    }
}

bool gf_colours_infer(gf_colour_match *match, const gf_palette *used, const char *without,
                      gf_error *error) {
    if (used->count > N) {
        return gf_error_set(error,
                            "the picture is blurred or has been edited: it has %d colours, and a "
                            "C64 has 16",
                            used->count);
    }
    *match = (gf_colour_match){.inferred = true, .regions = ~0U};
    ranking r = {match, used, {INT_MAX, INT_MAX, INT_MAX}};
    gf_palette known;
    for (unsigned i = 0; gf_c64_builtin_palette(i, &known); i++) {
        rank(&r, &known);
    }
    for (unsigned i = 0; gf_c64_named_palette(i, &known); i++) {
        for (unsigned j = 0; j < GF_C64_RENDERINGS && !gf_c64_palette_is_monochrome(&known); j++) {
            gf_palette shown;
            gf_c64_render_palette(&known, j, &shown);
            if (gf_c64_rendering_is_usual(i, j) &&
                (without == NULL || strcmp(without, known.name) != 0)) {
                rank(&r, &shown);
            }
        }
    }
    while (match->reading_count < GF_MAX_READINGS && r.costs[match->reading_count] < INT_MAX &&
           r.costs[match->reading_count] <= r.costs[0] * RIVAL_PERCENT / 100) {
        match->reading_count++;
    }
    return match->reading_count > 0 ||
           gf_error_set(error, "its colours are no plausible C64 palette; if the emulator really "
                               "uses them, give their file with --palette FILE.vpl");
}
