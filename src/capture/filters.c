#include "capture/filters.h"

#include <math.h>

/* Fewer than this is a slip in one place, not a property of the whole picture. */
enum { FEWEST_BLENDED_PIXELS = 128 };

static bool lies_between(uint32_t rgb, uint32_t one, uint32_t other) {
    bool between = rgb != one && rgb != other;
    for (int shift = 0; between && shift < 24; shift += 8) {
        const int level = (int)(rgb >> shift & 255);
        between = (level - (int)(one >> shift & 255)) * (level - (int)(other >> shift & 255)) <= 0;
    }
    return between;
}

/* Blurring makes colours that occur only on the way from one neighbour's colour to another's. */
bool gf_looks_blurred(const gf_decoded *image, const gf_reading *known) {
    const gf_picture *picture = &image->picture;
    const uint32_t *rgb = image->colours.rgb;
    const int width = picture->width;
    long pixels[256] = {0};
    long blended[256] = {0};
    for (int y = 1; y < picture->height - 1; y++) {
        const uint8_t *at = picture->pixels + y * width + 1;
        for (int x = 1; x < width - 1; x++, at++) {
            pixels[*at]++;
            blended[*at] += lies_between(rgb[*at], rgb[at[-1]], rgb[at[1]]) ||
                            lies_between(rgb[*at], rgb[at[-width]], rgb[at[width]]);
        }
    }
    long total = 0;
    for (int i = 0; i < image->colours.count; i++) {
        if ((known == NULL || known->colour[i] == GF_NO_COLOUR) && blended[i] * 2 > pixels[i]) {
            total += blended[i];
        }
    }
    return total >= FEWEST_BLENDED_PIXELS;
}

static long row_brightness(const gf_decoded *image, int y) {
    const uint8_t *row = image->picture.pixels + y * image->picture.width;
    long sum = 0;
    for (int x = 0; x < image->picture.width; x++) {
        const uint32_t rgb = image->colours.rgb[row[x]];
        sum += (long)((rgb >> 16) + (rgb >> 8 & 255) + (rgb & 255));
    }
    return sum;
}

/* Whether, in nearly every group of rows that is lit, that one is darker than the one above it. */
static bool is_always_darker(const gf_decoded *image, int period, int phase) {
    enum { FEWEST_LINES = 6 };
    int lit = 0;
    int darker = 0;
    for (int y = 1 + phase; y < image->picture.height; y += period) {
        const long above = row_brightness(image, y - 1);
        lit += above > 0;
        darker += row_brightness(image, y) < above;
    }
    return darker >= FEWEST_LINES && 16 * darker >= 15 * lit;
}

bool gf_has_scanlines(const gf_decoded *image, int most_rows) {
    enum { LARGEST_SCALE = 10 }; /* that of a 4K monitor */
    bool found = false;
    for (int period = 2; period <= GF_MIN(most_rows, LARGEST_SCALE); period++) {
        for (int phase = 0; phase < period && !found; phase++) {
            found = is_always_darker(image, period, phase);
        }
    }
    return found;
}

enum { BINS = 64 };

static uint64_t bin_of(int at, double factor) {
    return UINT64_C(1) << (int)(at * BINS / factor) % BINS;
}

/* Spreading by a factor puts each edge within one pixel of a multiple of it. So, taken modulo the
 * factor, the edges leave a gap of all the rest. Returns a bit for each bin of that gap, or 0. */
static uint64_t find_gap(const gf_edges *edges, double factor) {
    enum { SLACK = 3 };
    uint64_t empty = UINT64_MAX;
    for (int at = 1; at < edges->length && empty != 0; at++) {
        empty &= edges->at[at] > 0 ? ~bin_of(at, factor) : empty;
    }
    uint64_t ends = 0; /* of the widest gaps */
    int width = 0;
    for (; empty != 0 && width < BINS; empty &= empty << 1 | empty >> (BINS - 1), width++) {
        ends = empty;
    }
    uint64_t gap = ends & ~(ends - 1);
    for (int i = 1; i < width; i++) {
        gap |= gap >> 1 | gap << (BINS - 1);
    }
    return width >= BINS * (1 - 1 / factor) - SLACK ? gap : 0;
}

/* The gap must pass over pixels all along the picture, and over too many for that to be chance. */
static bool proves_factor(const gf_edges *edges, int scale, double factor, uint64_t gap) {
    enum { PARTS = 4 };
    int first = edges->length;
    int last = 0;
    int count = 0;
    for (int at = 1; at < edges->length; at++) {
        if (edges->at[at] > 0) {
            first = GF_MIN(first, at);
            last = at;
            count++;
        }
    }
    const int places = (last - first) / scale + 1;
    int passed[PARTS] = {0};
    double chance = 1;
    for (int i = 0; i < places; i++) {
        if (gap & bin_of(first + i * scale, factor)) {
            passed[i * PARTS / places]++;
            chance *= 1 - (double)count / places;
        }
    }
    bool proved = count > 0 && chance < 1e-10;
    for (int i = 0; i < PARTS; i++) {
        proved = proved && passed[i] >= 0.6 * (1 - 1 / factor) * places / PARTS;
    }
    return proved;
}

/* Characters are 8 pixels apart, and a font may leave the same gaps in each. */
static bool could_be_font(const gf_edges *edges, int scale) {
    unsigned places = 0;
    for (int at = 1; at < edges->length; at++) {
        places |= (unsigned)(edges->at[at] > 0) << at / scale % 8;
    }
    return places != 0xFF;
}

double gf_uneven_factor(const gf_edges *edges, int least, double most) {
    const double lowest = least * (could_be_font(edges, least) ? 1.35 : 1.1);
    /* From one factor to the next, the last edge moves by a small part of a pixel. */
    const double step = 1.0 / 32 / edges->length;
    for (int i = (int)(1 / most / step) + 1; 1 / (i * step) >= lowest; i++) {
        const double factor = 1 / (i * step);
        const uint64_t gap = fabs(factor - round(factor)) > 0.02 ? find_gap(edges, factor) : 0;
        if (gap != 0 && proves_factor(edges, least, factor, gap)) {
            return factor;
        }
    }
    return 0;
}
