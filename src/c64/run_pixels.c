#include "c64/run_pixels.h"

#include "base/bits.h"
#include "base/hints.h"
#include "base/limits.h"
#include "c64/graphics.h"
#include "c64/sprite_pixels.h"
#include "c64/sprite_strips.h"

/* In the masks of pixels here, bit 63 is the one at a run's `x`. */

static inline uint32_t row_on(const gf_vic_run *run, int line) {
    const uint8_t *bytes = run->shape + ((line - run->top) >> run->tall) * VIC_ROW_BYTES;
    return (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
}

static inline uint64_t opaque_on(const gf_vic_run *run, int line) {
    const uint32_t row = row_on(run, line);
    return gf_vic_plane(run->multicolour ? gf_vic_low_bits(row | row >> 1) : row,
                        run->width > VIC_ROW_PIXELS);
}

static bool boxes_overlap(const gf_vic_run *one, const gf_vic_run *other) {
    return one->x < other->x + other->width && other->x < one->x + one->width &&
           one->top < other->end && other->top < one->end;
}

/* The pixels of `other` on that line, from the `x` of `run`. Their boxes must overlap. */
static inline uint64_t over(const gf_vic_run *run, const gf_vic_run *other, int line) {
    const uint64_t pixels = gf_within(line, other->top, other->end) ? opaque_on(other, line) : 0;
    return other->x < run->x ? pixels << (run->x - other->x) : pixels >> (other->x - run->x);
}

static bool runs_meet(const gf_vic_run *run, const gf_vic_run *other, int lines) {
    const int end = GF_MIN(GF_MIN(run->end, other->end), lines);
    for (int line = GF_MAX(GF_MAX(run->top, other->top), 0); line < end; line++) {
        if ((opaque_on(run, line) & over(run, other, line)) != 0) {
            return true;
        }
    }
    return false;
}

void gf_vic_collide_runs(gf_vic *vic, const gf_vic_runs *runs) {
    unsigned others = runs->in_window;
    for (unsigned left = others & ~(unsigned)vic->registers[VIC_SPRITE_HITS]; left != 0;) {
        const int n = gf_take_bit(&left);
        others &= ~(1U << n);
        for (unsigned rest = others; rest != 0;) {
            const int other = gf_take_bit(&rest);
            if (boxes_overlap(&runs->of[n], &runs->of[other]) &&
                runs_meet(&runs->of[n], &runs->of[other], runs->lines)) {
                gf_vic_note_sprite_hit(vic, n, other);
            }
        }
    }
}

/* The columns under a run. Its `x` is `offset` pixels into the first, or before it. */
typedef struct columns {
    int first, end, offset;
} columns;

static columns columns_under(const gf_vic *vic, const gf_vic_run *run) {
    const int x = run->x - VIC_TEXT_X - vic->held.scroll;
    const int first = GF_MAX(x, 0) / 8;
    return (columns){first, GF_MIN((x + run->width + 7) / 8, GF_C64_COLUMNS), x - 8 * first};
}

/* For each line of the band. */
static void find_foreground(const gf_vic *vic, const gf_vic_band *band, columns under,
                            uint64_t foreground[VIC_BAND_LINES]) {
    const gf_vic_mode mode = gf_vic_mode_of(vic);
    memset(foreground, 0, VIC_BAND_LINES * sizeof *foreground);
    for (int column = under.first; column < under.end; column++) {
        uint64_t cell;
        uint8_t bytes[VIC_BAND_LINES];
        memcpy(&cell, band->graphics[column], sizeof cell);
        cell = gf_vic_foreground_bits(mode, band->colours[column], cell);
        memcpy(bytes, &cell, sizeof bytes);
        const int shift = 56 - 8 * (column - under.first) + under.offset;
        for (int line = 0; cell != 0 && line < band->lines; line++) {
            foreground[line] |= (uint64_t)bytes[band->first + line] << shift;
        }
    }
}

static bool meets_graphics(const gf_c64_state *c64, const gf_vic_run *run, gf_vic_band *band,
                           int first) {
    const columns under = columns_under(&c64->vic, run);
    if (!gf_vic_fetch_band(c64, band, under.first, under.end)) {
        return false;
    }
    uint64_t foreground[VIC_BAND_LINES];
    find_foreground(&c64->vic, band, under, foreground);
    for (int line = GF_MAX(first, run->top); line < GF_MIN(first + band->lines, run->end); line++) {
        if (foreground[line - first] != 0 && (foreground[line - first] & opaque_on(run, line))) {
            return true;
        }
    }
    return false;
}

unsigned gf_vic_collide_with_band(gf_c64_state *c64, const gf_vic_runs *runs, unsigned sprites,
                                  gf_vic_band *band, int line) {
    const int end = line + band->lines;
    for (unsigned left = sprites; left != 0;) {
        const int n = gf_take_bit(&left);
        const gf_vic_run *run = &runs->of[n];
        if (run->top >= end) {
            continue;
        }
        const bool hit = meets_graphics(c64, run, band, line);
        if (hit) {
            gf_vic_note_graphics_hit(&c64->vic, n);
        }
        sprites &= ~((unsigned)(hit || run->end <= end) << n);
    }
    return sprites;
}

static inline void paint_eight(uint8_t *at, uint64_t visible, uint64_t colours) {
    uint64_t pixels;
    memcpy(&pixels, at, sizeof pixels);
    pixels = gf_eight_mixed((unsigned)(visible >> 56), colours, pixels);
    memcpy(at, &pixels, sizeof pixels);
}

/* The colours are those of the pixels 01, 10 and 11. */
GF_IN_LINE void paint_row(uint8_t *at, uint32_t row, uint64_t hidden, const uint64_t colours[3],
                          bool multicolour, bool expanded) {
    uint64_t high = gf_vic_plane(gf_vic_high_bits(row, multicolour), expanded);
    uint64_t low = multicolour ? gf_vic_plane(gf_vic_low_bits(row), expanded) : 0;
    uint64_t visible = (high | low) & ~hidden;
    GF_UNROLLED
    for (int x = 0; x < VIC_ROW_PIXELS << expanded; x += 8, visible <<= 8, high <<= 8, low <<= 8) {
        const uint64_t bright = gf_eight_mixed((unsigned)(low >> 56), colours[2], colours[1]);
        paint_eight(at + x, visible,
                    multicolour ? gf_eight_mixed((unsigned)(high >> 56), bright, colours[0])
                                : colours[1]);
    }
}

/* `hidden` and `pixels` begin with the line `first`. */
static void paint_run(const gf_vic *vic, const gf_vic_run *run, int n, const uint64_t *hidden,
                      int first, int end, uint8_t pixels[][GF_RASTER_MAX_WIDTH]) {
    const uint64_t colours[3] = {gf_eight_of_register(vic, VIC_SPRITE_SHARED),
                                 gf_eight_of_register(vic, VIC_SPRITE_COLOUR + n),
                                 gf_eight_of_register(vic, VIC_SPRITE_SHARED + 1)};
    const gf_vic_run own = *run; /* which painting cannot change */
    const uint64_t past_window = ~gf_first_pixels(VIC_TEXT_END - own.x);
    for (int line = GF_MAX(first, own.top); line < GF_MIN(end, own.end); line++) {
        const uint32_t row = row_on(&own, line);
        uint8_t *at = pixels[line - first] + own.x;
        const uint64_t gaps = hidden[line - first] | past_window;
        if (own.width > VIC_ROW_PIXELS) {
            own.multicolour ? paint_row(at, row, gaps, colours, true, true)
                            : paint_row(at, row, gaps, colours, false, true);
        } else {
            own.multicolour ? paint_row(at, row, gaps, colours, true, false)
                            : paint_row(at, row, gaps, colours, false, false);
        }
    }
}

/* Sprite 0 is painted last, over the others. One that is behind the graphics hides later sprites
 * even where it does not show, so those leave its pixels out. */
void gf_vic_paint_runs(const gf_vic *vic, const gf_vic_runs *runs, const gf_vic_band *band,
                       int line, uint8_t pixels[][GF_RASTER_MAX_WIDTH]) {
    const unsigned behind = vic->registers[VIC_BEHIND] & runs->in_window;
    const int end = line + band->lines;
    for (int n = GF_C64_SPRITES - 1; n >= 0 && runs->in_window != 0; n--) {
        const gf_vic_run *run = &runs->of[n];
        if (!(runs->in_window >> n & 1) || run->top >= end || run->end <= line) {
            continue;
        }
        uint64_t hidden[VIC_BAND_LINES] = {0};
        if (behind >> n & 1) {
            find_foreground(vic, band, columns_under(vic, run), hidden);
        }
        for (unsigned left = behind & ((1U << n) - 1); left != 0;) {
            const gf_vic_run *other = &runs->of[gf_take_bit(&left)];
            for (int i = 0; i < band->lines && boxes_overlap(run, other); i++) {
                hidden[i] |= over(run, other, line + i);
            }
        }
        paint_run(vic, run, n, hidden, line, end, pixels);
    }
}
