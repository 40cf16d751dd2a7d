#include "verify/trial.h"

#include "capture/glyphs.h"
#include "verify/font_learning.h"

#include <limits.h>
#include <string.h>

enum { MOST_REGIONS = 8 };

unsigned gf_fault_count(const gf_model *model) {
    unsigned count = 0;
    while (model->faults != NULL && model->faults[count].name != NULL) {
        count++;
    }
    return count;
}

bool gf_trial_start(gf_trial *trial, const gf_setup *setup, gf_capture *capture,
                    const char *chargen, gf_error *error) {
    *trial = (gf_trial){.setup = setup, .capture = capture, .fonts.count = 1};
    memcpy(trial->fonts.font[0].glyphs, setup->config.chargen, GF_CHARGEN_SIZE);
    if (setup->config.machine != &gf_c64 || !capture->has_picture) {
        return true;
    }
    if (!gf_fonts_find(&trial->fonts, chargen, error)) {
        return false;
    }
    trial->font_recognised = gf_fonts_rank(&trial->fonts, &capture->shot);
    return true;
}

static int list_regions(const gf_trial *trial, const gf_region *list[MOST_REGIONS]) {
    const gf_machine *machine = trial->setup->config.machine;
    const gf_screenshot *shot = &trial->capture->shot;
    int count = 0;
    for (int i = 0; machine->regions[i].name != NULL && count < MOST_REGIONS; i++) {
        if (shot->regions >> i & 1) {
            list[count++] = &machine->regions[i];
        }
    }
    return count;
}

static bool try_picture(gf_trial *trial, const gf_setup *setup, gf_range range, gf_attempt *attempt,
                        gf_error *error) {
    gf_screenshot *shot = &trial->capture->shot;
    const gf_region *regions[MOST_REGIONS];
    const int region_count = list_regions(trial, regions);
    const int readings = shot->colours.reading_count;
    bool done = true;
    for (int i = 0;
         done && !attempt->finding.found && i < trial->fonts.count * readings * region_count; i++) {
        const gf_font *font = &trial->fonts.font[i / region_count / readings];
        gf_search search = {gf_setup_copy(setup, error), range, trial->font_unknown,
                            trial->progress, trial->allow_spread};
        if (search.setup == NULL) {
            return false;
        }
        search.setup->config.region = regions[i % region_count];
        memcpy(search.setup->config.chargen, font->glyphs, GF_CHARGEN_SIZE);
        gf_screenshot_use_region(shot, regions[i % region_count]);
        gf_screenshot_use_reading(shot, i / region_count % readings);
        done = gf_search_picture(&search, shot, &attempt->finding, error);
        if (i == 0 || attempt->finding.found) {
            gf_setup_release(attempt->setup);
            attempt->setup = search.setup;
            attempt->font = font;
        } else {
            gf_setup_release(search.setup);
        }
    }
    if (!attempt->finding.found) {
        gf_screenshot_use_region(shot, shot->region);
        gf_screenshot_use_reading(shot, 0);
    }
    return done;
}

/* A snapshot's frame may be a tick behind its memory, or be drawn in part during the next. */
static bool try_frame(gf_trial *trial, const gf_setup *setup, gf_range range, gf_attempt *attempt,
                      gf_error *error) {
    gf_finding memory = attempt->finding;
    if (range.kind == GF_AT_TICK) {
        range.first = memory.tick > 0 ? memory.tick - 1 : 0;
        range.last = memory.last_alike + 1ULL;
    }
    attempt->finding.found = false;
    const bool done = try_picture(trial, setup, range, attempt, error);
    const gf_finding *frame = &attempt->finding;
    if (frame->found) {
        memory.tick = GF_MIN(GF_MAX(frame->tick, memory.tick), memory.last_alike);
        memory.last_alike = GF_MIN(GF_MAX(frame->last_alike, memory.tick), memory.last_alike);
    }
    memory.found = frame->found;
    memory.doubt = frame->doubt;
    memory.has_marks = frame->has_marks;
    attempt->only_frame_differs = !frame->found;
    attempt->finding = memory;
    return done;
}

static bool try_once(gf_trial *trial, const gf_setup *setup, gf_range range, gf_attempt *attempt,
                     gf_error *error) {
    gf_capture *capture = trial->capture;
    gf_setup_release(attempt->setup);
    *attempt = (gf_attempt){0};
    if (!capture->has_memory) {
        return try_picture(trial, setup, range, attempt, error);
    }
    attempt->setup = gf_setup_copy(setup, error);
    const gf_search search = {attempt->setup, range, false, trial->progress, trial->allow_spread};
    return attempt->setup != NULL && gf_search_memory(&search, capture, &attempt->finding, error) &&
           (!attempt->finding.found || !capture->has_picture ||
            try_frame(trial, setup, range, attempt, error));
}

/* A moment that matches in full is better than an earlier one that does so but for its spread. */
bool gf_trial_try(gf_trial *trial, const gf_setup *setup, gf_range range, gf_attempt *attempt,
                  gf_error *error) {
    bool done = try_once(trial, setup, range, attempt, error);
    if (done && !attempt->finding.found && gf_has_estimates(setup)) {
        trial->allow_spread = true;
        done = try_once(trial, setup, range, attempt, error);
        trial->allow_spread = false;
        attempt->finding.by_spread = attempt->finding.found;
    }
    return done;
}

/* The best fit may be one of the model's faults. A tie goes to the setup as it was given. */
static bool find_key(const gf_trial *trial, gf_setup *key, gf_range range, uint32_t *tick,
                     gf_error *error) {
    const unsigned given = key->config.fault;
    const unsigned variants = gf_fault_count(key->model) + 1;
    const gf_search search = {key, range, true, trial->progress, false};
    unsigned best = given;
    long cost = LONG_MAX;
    for (unsigned i = 0; i < variants; i++) {
        const long before = cost;
        key->config.fault = (given + i) % variants;
        if (!gf_font_fit(&search, &trial->capture->shot, &cost, tick, error)) {
            return false;
        }
        best = cost < before ? key->config.fault : best;
    }
    key->config.fault = best;
    return true;
}

/* A few strange shapes in a font that is otherwise right are a wrong picture, not another font. Of
 * such fonts, the one with the fewest is taken. The first is judged last, and left in `learnt`. */
static bool judge_fonts(gf_trial *trial, gf_setup *key, uint32_t tick, gf_error *error) {
    gf_fonts *fonts = &trial->fonts;
    gf_font learnt = {.name = "unknown"};
    const gf_font *best = &learnt;
    int fewest = INT_MAX;
    for (int i = fonts->count - 1; i >= 0; i--) {
        gf_font_use use;
        memcpy(key->config.chargen, fonts->font[i].glyphs, GF_CHARGEN_SIZE);
        if (!gf_font_learn(key, &trial->capture->shot, tick, learnt.glyphs, error) ||
            !gf_font_usage(key, tick, learnt.glyphs, &use, error)) {
            return false;
        }
        if ((use.strange < 2 || 2 * use.strange <= use.drawn) && use.strange <= fewest) {
            best = &fonts->font[i];
            fewest = use.strange;
        }
    }
    trial->font_unknown = best == &learnt;
    fonts->font[0] = *best;
    fonts->count = 1;
    return true;
}

bool gf_trial_learn_font(gf_trial *trial, const gf_setup *likeliest, gf_range range,
                         gf_error *error) {
    if (trial->font_recognised || likeliest->config.machine != &gf_c64) {
        return true;
    }
    gf_setup *key = gf_setup_copy(likeliest, error);
    uint32_t tick = (uint32_t)range.first;
    const bool done = key != NULL && find_key(trial, key, range, &tick, error) &&
                      judge_fonts(trial, key, tick, error);
    gf_setup_release(key);
    return done;
}
