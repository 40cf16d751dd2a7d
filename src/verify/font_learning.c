#include "verify/font_learning.h"

#include "capture/glyphs.h"
#include "compare/readouts.h"

#include <goldframe/c64_names.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A cell that no font explains outweighs any unlikeness of shapes. */
enum { CONFLICT = 1 << 14 };

typedef struct learner {
    const gf_screenshot *shot;
    gf_still still;
    int left, line; /* where the cells were cut */
    gf_cell_pixels cells[GF_C64_CELLS];
    bool in_readout[GF_C64_CELLS];
    uint64_t shapes[256];
    int votes[256]; /* for each code's shape; 0 if it has none */
} learner;

static learner *new_learner(const gf_screenshot *shot, gf_error *error) {
    learner *l = calloc(1, sizeof *l);
    if (l == NULL) {
        gf_error_set(error, "out of memory");
    } else {
        l->shot = shot;
    }
    return l;
}

static void look_at(learner *l, const gf_run *run) {
    const gf_screen *screen = &l->still.screen;
    const gf_model *model = run->setup->model;
    gf_still_read(&l->still, run);
    if (l->left != screen->row[0].left || l->line != screen->row[0].line) {
        l->left = screen->row[0].left;
        l->line = screen->row[0].line;
        for (int cell = 0; cell < GF_C64_CELLS; cell++) {
            l->cells[cell] = gf_cell_at(l->shot, l->left + cell % GF_C64_COLUMNS * GF_GLYPH_SIDE,
                                        screen->row[cell / GF_C64_COLUMNS].line);
        }
    }
    memset(l->in_readout, 0, sizeof l->in_readout);
    for (int i = 0; i < gf_readout_count(model); i++) {
        const int first = gf_readout_cell(&model->readouts[i], screen);
        if (first >= 0 && l->still.readouts_shown >> i & 1) {
            memset(l->in_readout + first, true, model->readouts[i].digits);
        }
    }
    memset(l->votes, 0, sizeof l->votes);
}

static bool is_plain(uint64_t shape) {
    return shape == 0 || shape == UINT64_MAX;
}

/* Returns whether the cell conflicts with the model, or with the cells before it. Blanks and full
 * blocks are the same in every font. */
static bool vote(learner *l, const uint8_t *set, uint8_t paper, int cell) {
    const uint8_t code = l->still.screen.codes[cell];
    const uint8_t colour = l->still.screen.colours[cell];
    const uint64_t known = colour == paper ? 0 : gf_glyph(set, code);
    uint64_t shape;
    uint8_t ink;
    if (!gf_cell_shape(&l->cells[cell], paper, &shape, &ink) || (shape != 0 && ink != colour)) {
        return true;
    }
    if (is_plain(known) || is_plain(shape)) {
        return shape != known;
    }
    const bool conflicts = l->votes[code] > 0 && l->shapes[code] != shape;
    l->votes[code] += conflicts ? -1 : 1;
    if (!conflicts || l->votes[code] == 0) {
        l->shapes[code] = shape;
        l->votes[code] = GF_MAX(l->votes[code], 1);
    }
    return conflicts;
}

static int unlikeness(uint64_t one, uint64_t other) {
    int bits = 0;
    for (uint64_t rest = one ^ other; rest != 0; rest &= rest - 1) {
        bits++;
    }
    return bits;
}

/* Two characters cannot share a shape: it goes to the one that is more like it. */
static long settle_shapes(learner *l, const uint8_t *set) {
    long cost = 0;
    for (int code = 0; code < 256; code++) {
        const int unlike =
            l->votes[code] > 0 ? unlikeness(l->shapes[code], gf_glyph(set, code)) : 0;
        cost += unlike;
        for (int other = 0; other < code && l->votes[code] > 0; other++) {
            if (l->votes[other] > 0 && l->shapes[other] == l->shapes[code] &&
                gf_glyph(set, other) != gf_glyph(set, code)) {
                const bool keeps = unlike < unlikeness(l->shapes[code], gf_glyph(set, other));
                l->votes[keeps ? other : code] = 0;
                cost += CONFLICT;
            }
        }
    }
    return cost;
}

/* Gives up once the cost is `enough`. */
static long fit(learner *l, const gf_run *run, long enough) {
    look_at(l, run);
    const uint8_t *set = run->setup->config.chargen + gf_set_offset(&l->still.screen);
    const uint8_t paper = gf_paper(&l->still.screen);
    long cost = 0;
    for (int cell = 0; cell < GF_C64_CELLS && cost < enough; cell++) {
        cost += !l->in_readout[cell] && vote(l, set, paper, cell) ? CONFLICT : 0;
    }
    return cost < enough ? cost + settle_shapes(l, set) : cost;
}

bool gf_font_fit(const gf_search *search, const gf_screenshot *shot, long *cost, uint32_t *tick,
                 gf_error *error) {
    learner *l = new_learner(shot, error);
    gf_run *run = gf_run_power_on(search->setup, error);
    const bool ready = l != NULL && run != NULL;
    gf_error stopped; /* a model that fails has no later ticks to offer */
    for (uint64_t next = search->range.first;
         ready && next <= search->range.last && gf_search_reach(search, run, next, &stopped);
         next++) {
        const long here = fit(l, run, *cost);
        if (here < *cost) {
            *cost = here;
            *tick = (uint32_t)next;
        }
    }
    gf_run_free(run);
    free(l);
    return ready;
}

/* The ticks beside it add characters that a seam brings into the picture. */
bool gf_font_learn(gf_setup *setup, const gf_screenshot *shot, uint32_t tick,
                   uint8_t learnt[GF_CHARGEN_SIZE], gf_error *error) {
    learner *l = new_learner(shot, error);
    gf_run *run = gf_run_power_on(setup, error);
    const bool ready = l != NULL && run != NULL;
    bool is_learnt[256] = {0};
    memcpy(learnt, setup->config.chargen, GF_CHARGEN_SIZE);
    for (uint32_t next = tick > 0 ? tick - 1 : 0; ready && next <= tick + 1 && gf_run_to(run, next);
         next++) {
        fit(l, run, LONG_MAX);
        for (int code = 0; code < 256; code++) {
            if (l->votes[code] == 0 || (is_learnt[code] && next != tick)) {
                continue;
            }
            is_learnt[code] = true;
            for (int row = 0; row < GF_GLYPH_SIDE; row++) {
                const int at = code * GF_GLYPH_SIDE + row;
                learnt[at] = learnt[GF_SET_SIZE + at] =
                    (uint8_t)(l->shapes[code] >> (56 - 8 * row));
            }
        }
    }
    gf_run_free(run);
    free(l);
    return ready;
}

static bool cell_changes(const gf_still *one, const gf_still *other, int cell) {
    const gf_screen_row *row = &one->screen.row[cell / GF_C64_COLUMNS];
    const int x = row->left + cell % GF_C64_COLUMNS * GF_GLYPH_SIDE;
    const int middle = row->line + GF_GLYPH_SIDE / 2;
    return memcmp(one->raster.pixels[middle] + x, other->raster.pixels[middle] + x,
                  GF_GLYPH_SIDE) != 0;
}

static gf_font_use count_use(const gf_still stills[2], const uint8_t *own, const uint8_t *other) {
    const size_t offset = gf_set_offset(&stills[0].screen);
    gf_font_use use = {0};
    bool counted[256] = {0};
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        const uint8_t code = stills[0].screen.codes[cell];
        if (!counted[code] && !is_plain(gf_glyph(own + offset, code)) &&
            cell_changes(&stills[0], &stills[1], cell)) {
            counted[code] = true;
            use.drawn++;
            use.strange +=
                other != NULL && gf_glyph_code(own + offset, gf_glyph(other + offset, code)) < 0;
        }
    }
    return use;
}

/* A character is drawn from the font if it changes when the font is inverted. */
bool gf_font_usage(const gf_setup *setup, uint32_t tick, const uint8_t *other, gf_font_use *use,
                   gf_error *error) {
    gf_still *stills = calloc(2, sizeof *stills);
    gf_setup *copy = gf_setup_copy(setup, error);
    const gf_moment moment = {GF_AT_TICK, tick};
    bool done = stills != NULL && copy != NULL ? gf_still_of(&stills[0], copy, moment, true, error)
                                               : gf_error_set(error, "out of memory");
    if (stills != NULL && copy != NULL && done) {
        for (size_t i = 0; i < GF_CHARGEN_SIZE; i++) {
            copy->config.chargen[i] ^= UINT8_MAX;
        }
        done = gf_still_of(&stills[1], copy, moment, true, error);
        *use = count_use(stills, setup->config.chargen, other);
    }
    gf_setup_release(copy);
    free(stills);
    return done;
}
