/* The matcher's reading of readouts. */
#include "verify/matcher.h"

#include "base/limits.h"
#include "compare/compare.h"
#include "verify/redraw.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS = 10, ANY_DIGIT = (1 << DIGITS) - 1 };

typedef struct reader {
    gf_matcher *matcher;
    const gf_sources *sources;
    const gf_readout *readout;
    gf_readout_zone *zone;
} reader;

/* For each place of a readout, a bit for each digit that it could be. */
typedef struct candidates {
    uint16_t digits[GF_MAX_READOUT_DIGITS];
} candidates;

static gf_raster *source_of(const gf_sources *sources, int y) {
    return sources->is_newer[y] ? sources->newer : sources->older;
}

static const uint8_t *actual_row(const gf_matcher *matcher, int y) {
    return matcher->shot->picture.pixels + y * matcher->view->width;
}

static bool is_doubtful(const gf_matcher *matcher, const gf_sources *sources, int y) {
    return gf_matcher_is_doubtful(matcher, source_of(sources, y), y);
}

static uint8_t digit_pixel(const gf_readout_zone *zone, int digit, int x, int y) {
    return zone->digits[digit]
        .pixels[(y - zone->top) * (zone->right - zone->left) + x - zone->left];
}

/* Whether the pixel depends on the readout's value. */
static bool varies(const gf_readout_zone *zone, int x, int y) {
    bool varied = false;
    for (int digit = 1; digit < DIGITS; digit++) {
        varied |= digit_pixel(zone, digit, x, y) != digit_pixel(zone, 0, x, y);
    }
    return varied;
}

/* Moves the cells, if the digits were drawn beside where the registers put them. */
static void align(gf_readout_zone *zone, int places) {
    for (int y = zone->top; y < zone->bottom; y++) {
        for (int x = zone->left; x < zone->right; x++) {
            if (varies(zone, x, y)) {
                zone->first_x = GF_MAX(GF_MIN(zone->first_x, x), x + 1 - places * zone->cell_width);
            }
        }
    }
}

static bool draw_digit(const reader *r, gf_screen *cells, int digit) {
    gf_matcher *matcher = r->matcher;
    gf_readout_zone *zone = r->zone;
    gf_picture *picture = &zone->digits[digit];
    const int32_t ones = gf_readout_modulus(r->readout) / 9; /* 1, 11, 111 and so on */
    gf_readout_set(r->readout, matcher->run->setup->config.machine, digit * ones,
                   cells->codes + gf_readout_cell(r->readout, cells));
    gf_picture_free(picture);
    if (!gf_picture_new(picture, zone->right - zone->left, zone->bottom - zone->top) ||
        !gf_redraw(matcher->run, cells, &matcher->still.raster)) {
        return false;
    }
    for (int y = 0; y < picture->height; y++) {
        memcpy(picture->pixels + y * picture->width,
               gf_matcher_pixels(matcher, &matcher->still.raster, zone->top + y) + zone->left,
               (size_t)picture->width);
    }
    return true;
}

static bool draw_digits(const reader *r) {
    gf_screen *cells = malloc(sizeof *cells);
    bool drawn = cells != NULL;
    if (drawn) {
        *cells = r->matcher->still.screen;
    }
    for (int digit = 0; drawn && digit < DIGITS; digit++) {
        drawn = draw_digit(r, cells, digit);
    }
    free(cells);
    if (drawn) {
        align(r->zone, r->readout->digits);
    }
    r->zone->fresh = drawn;
    r->matcher->out_of_memory |= !drawn;
    return drawn;
}

static void narrow(const reader *r, const uint8_t *row, int y, candidates *possible) {
    const gf_readout_zone *zone = r->zone;
    const int end = GF_MIN(zone->right, zone->first_x + r->readout->digits * zone->cell_width);
    for (int x = GF_MAX(zone->left, zone->first_x); x < end; x++) {
        uint16_t fitting = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            fitting |= (uint16_t)((row[x] == digit_pixel(zone, digit, x, y)) << digit);
        }
        if (fitting != ANY_DIGIT && varies(zone, x, y)) {
            possible->digits[(x - zone->first_x) / zone->cell_width] &= fitting;
        }
    }
}

/* Reads all of a raster, or, if that is NULL, the screenshot's rows that come from `part`. */
static candidates read_digits(const reader *r, gf_raster *raster, const gf_raster *part) {
    candidates possible;
    for (size_t place = 0; place < GF_COUNT(possible.digits); place++) {
        possible.digits[place] = ANY_DIGIT;
    }
    for (int y = r->zone->top; y < r->zone->bottom; y++) {
        if (raster != NULL) {
            narrow(r, gf_matcher_pixels(r->matcher, raster, y), y, &possible);
        } else if (source_of(r->sources, y) == part && !is_doubtful(r->matcher, r->sources, y)) {
            narrow(r, actual_row(r->matcher, y), y, &possible);
        }
    }
    return possible;
}

static int32_t only_value(const reader *r, const candidates *possible) {
    int32_t value = 0;
    for (int place = 0; place < r->readout->digits; place++) {
        int digit = 0;
        while (digit < DIGITS && possible->digits[place] != 1 << digit) {
            digit++;
        }
        if (digit == DIGITS) {
            return GF_NO_NUMBER;
        }
        value = value * DIGITS + digit;
    }
    return value;
}

static bool could_be(const reader *r, const candidates *possible, int32_t value) {
    bool could = true;
    for (int place = r->readout->digits - 1; place >= 0; place--, value /= DIGITS) {
        could = could && possible->digits[place] >> value % DIGITS & 1;
    }
    return could;
}

static int32_t read_expected(const reader *r, gf_raster *raster) {
    const candidates possible = read_digits(r, raster, NULL);
    return only_value(r, &possible);
}

/* The part of the readout that comes from one raster. False if that raster shows no number there,
 * so that its pixels must simply be equal. */
static bool check_part(const reader *r, gf_raster *raster, gf_readout_check *check) {
    int32_t expected = r->zone->digits[DIGITS - 1].pixels && !r->matcher->out_of_memory
                           ? read_expected(r, raster)
                           : GF_NO_NUMBER;
    if (expected == GF_NO_NUMBER && !r->zone->fresh && draw_digits(r)) {
        expected = read_expected(r, raster);
    }
    if (expected == GF_NO_NUMBER) {
        return false;
    }
    const candidates possible = read_digits(r, NULL, raster);
    const int32_t modulus = gf_readout_modulus(r->readout);
    const int32_t tolerance = gf_readout_tolerance(r->readout, expected);
    *check = (gf_readout_check){r->readout, expected, only_value(r, &possible), false};
    for (int32_t off = -tolerance; !check->within && off <= tolerance; off++) {
        check->within = could_be(r, &possible, (expected + off + modulus) % modulus);
    }
    return true;
}

static void mark_part(const reader *r, const gf_raster *part, uint8_t mark, gf_picture *marks) {
    for (int y = r->zone->top; y < r->zone->bottom; y++) {
        for (int x = r->zone->left; x < r->zone->right && source_of(r->sources, y) == part; x++) {
            uint8_t *pixel = &marks->pixels[y * marks->width + x];
            *pixel = *pixel != GF_SAME && varies(r->zone, x, y) ? mark : *pixel;
        }
    }
}

static bool is_marked(const gf_readout_zone *zone, const gf_picture *marks) {
    bool marked = false;
    for (int y = zone->top; y < zone->bottom; y++) {
        marked |= memchr(marks->pixels + y * marks->width + zone->left, GF_DIFFERS,
                         (size_t)(zone->right - zone->left)) != NULL;
    }
    return marked;
}

/* In a font that is not known, the digits cannot be read, so their cells are left out. */
static void unmark_cells(const reader *r, gf_picture *marks) {
    const gf_screen_row *row = &r->matcher->still.screen.row[r->readout->row];
    gf_picture_fill(marks, r->zone->first_x, row->line - r->matcher->view->top,
                    r->readout->digits * row->cell_width, row->height, GF_SAME);
}

static bool is_on_screen(const reader *r, int index) {
    const gf_still *still = &r->matcher->still;
    return still->readouts_shown >> index & 1 && r->zone->cell_width > 0 &&
           gf_readout_value(r->readout, still->setup->config.machine,
                            still->screen.codes + gf_readout_cell(r->readout, &still->screen)) !=
               GF_NO_NUMBER;
}

static int mark_readouts(gf_matcher *matcher, const gf_sources *sources, gf_picture *marks,
                         gf_readout_check *checks) {
    int count = 0;
    for (int i = 0; i < matcher->zone_count; i++) {
        const reader r = {matcher, sources, &matcher->run->setup->model->readouts[i],
                          &matcher->zones[i]};
        if (!is_on_screen(&r, i) || !is_marked(r.zone, marks)) {
            continue;
        }
        if (matcher->ignore_readouts) {
            unmark_cells(&r, marks);
            continue;
        }
        gf_raster *const parts[] = {sources->newer, sources->older};
        gf_readout_check *kept = NULL;
        for (int part = 0; part <= (sources->older != sources->newer); part++) {
            gf_readout_check check;
            if (check_part(&r, parts[part], &check)) {
                mark_part(&r, parts[part], check.within ? GF_SAME : GF_READOUT_DIFFERS, marks);
                if (kept == NULL || (kept->within && (!check.within || kept->actual < 0))) {
                    kept = &checks[count];
                    *kept = check;
                }
            }
        }
        count += kept != NULL;
    }
    return count;
}

static void mark_row(const gf_matcher *matcher, const gf_sources *sources, int y,
                     gf_picture *marks) {
    const uint8_t *expected = gf_matcher_pixels(matcher, source_of(sources, y), y);
    const uint8_t *actual = actual_row(matcher, y);
    const bool sure = !is_doubtful(matcher, sources, y);
    for (int x = 0; x < marks->width; x++) {
        marks->pixels[y * marks->width + x] =
            sure && expected[x] != actual[x] && !gf_matcher_allows(matcher, x, y) ? GF_DIFFERS
                                                                                  : GF_SAME;
    }
}

int gf_matcher_mark(gf_matcher *matcher, const gf_sources *sources, gf_picture *marks,
                    gf_readout_check checks[GF_MAX_READOUTS]) {
    for (int y = 0; y < marks->height; y++) {
        mark_row(matcher, sources, y, marks);
    }
    return mark_readouts(matcher, sources, marks, checks);
}

bool gf_matcher_readouts_pass(gf_matcher *matcher, const gf_sources *sources) {
    gf_picture marks;
    gf_readout_check checks[GF_MAX_READOUTS];
    if (!gf_picture_new(&marks, matcher->view->width, matcher->view->height)) {
        matcher->out_of_memory = true;
        return false;
    }
    for (int y = 0; y < marks.height; y++) {
        if (gf_matcher_crosses_zone(matcher, y)) {
            mark_row(matcher, sources, y, &marks);
        }
    }
    mark_readouts(matcher, sources, &marks, checks);
    const size_t size = (size_t)marks.width * (size_t)marks.height;
    const bool pass = memchr(marks.pixels, GF_DIFFERS, size) == NULL &&
                      memchr(marks.pixels, GF_READOUT_DIFFERS, size) == NULL;
    gf_picture_free(&marks);
    return pass;
}
