#include "verify/placing.h"

#include "verify/alignment.h"

#include <stdlib.h>

typedef struct placer {
    gf_verdict *verdict;
    gf_trial *trial;
    gf_screenshot *shot;
    const char *chargen;
} placer;

static bool is_same(gf_point one, gf_point other) {
    return one.x == other.x && one.y == other.y;
}

/* The fonts are ranked by the cells, so they are ranked anew. */
static bool move(const placer *p, gf_point place, int inset, gf_error *error) {
    const gf_progress *progress = p->trial->progress;
    gf_screenshot_move(p->shot, place, inset);
    const bool done =
        gf_trial_start(p->trial, p->trial->setup, p->trial->capture, p->chargen, error);
    p->trial->progress = progress;
    return done;
}

static bool try_at(const placer *p, gf_point place, int inset, gf_attempt *attempt,
                   gf_error *error) {
    return move(p, place, inset, error) &&
           gf_trial_try(p->trial, p->trial->setup, p->verdict->range, attempt, error);
}

/* Any place is safe to try: where the model has a border, the picture must have it too. */
static bool try_others(const placer *p, const gf_alignments *others, gf_error *error) {
    gf_attempt *kept = &p->verdict->attempt;
    const gf_point home = p->shot->place;
    gf_attempt attempt = {0};
    bool done = true;
    for (int i = 0; done && !attempt.finding.found && i < others->count; i++) {
        done = is_same(others->places[i], home) || try_at(p, others->places[i], 0, &attempt, error);
    }
    if (done && attempt.finding.found) {
        gf_setup_release(kept->setup);
        *kept = attempt;
        return true;
    }
    gf_setup_release(attempt.setup);
    return done && move(p, home, 0, error);
}

static bool try_guesses(const placer *p, gf_error *error) {
    const gf_point border = p->shot->by_border;
    gf_alignments guesses;
    if (!gf_align_anywhere(p->trial, p->verdict->range, &guesses, error)) {
        return false;
    }
    const gf_point likeliest = {border.x != GF_UNPLACED ? border.x : guesses.places[0].x,
                                border.y != GF_UNPLACED ? border.y : guesses.places[0].y};
    return (p->shot->placing == GF_PLACED_BY_BORDER ||
            try_at(p, likeliest, 0, &p->verdict->attempt, error)) &&
           (p->verdict->attempt.finding.found || try_others(p, &guesses, error));
}

static bool holds_window(const gf_screenshot *shot, gf_point place) {
    const gf_view *window = gf_window_view(shot->region);
    return place.x >= 0 && place.x + window->width <= shot->whole.width && place.y >= 0 &&
           place.y + window->height <= shot->whole.height;
}

static bool seek_shift(const placer *p, gf_error *error) {
    enum { HIDDEN = 9 }; /* by the narrow border */
    gf_verdict *verdict = p->verdict;
    const gf_point home = p->shot->place;
    gf_point place;
    if (!gf_align_nearby(p->trial, verdict->range, &place, error)) {
        return false;
    }
    if (is_same(place, home)) {
        return true;
    }
    const gf_point shift = {place.x - home.x, place.y - home.y};
    gf_attempt attempt = {0};
    gf_error unused; /* a variation that breaks the model explains nothing */
    const bool whole = holds_window(p->shot, place) && try_at(p, place, 0, &attempt, &unused) &&
                       attempt.finding.found;
    verdict->is_shifted = whole || (try_at(p, place, HIDDEN + GF_MAX(abs(shift.x), abs(shift.y)),
                                           &attempt, &unused) &&
                                    attempt.finding.found);
    verdict->shifted = (gf_diagnosis){whole ? GF_CAUSE_SHIFT : GF_CAUSE_SCROLL,
                                      .tick = attempt.finding.tick, .shift = shift};
    if (!verdict->is_shifted) {
        gf_setup_release(attempt.setup);
        return move(p, home, 0, error);
    }
    /* That has shown the font, which would otherwise be learnt from shifted cells. */
    gf_screenshot_move(p->shot, home, 0);
    p->trial->fonts.font[0] = *attempt.font;
    p->trial->fonts.count = 1;
    p->trial->font_recognised = true;
    gf_setup_release(verdict->attempt.setup);
    verdict->attempt.setup = attempt.setup;
    return true;
}

/* Any tick of a scrolling game looks like another one shifted, and following that up means playing
 * the whole range twice more. The nearest tick can show that it is no shift. */
static bool rule_out_shift(const placer *p, bool *ruled_out, gf_error *error) {
    gf_verdict *verdict = p->verdict;
    const gf_config *likeliest = &verdict->attempt.setup->config;
    const bool setup_is_final = likeliest->region == p->shot->region &&
                                (p->trial->font_recognised || likeliest->machine != &gf_c64);
    *ruled_out = false;
    return !setup_is_final || verdict->range.first == verdict->range.last ||
           (gf_verdict_find_nearest(verdict, error) &&
            gf_is_aligned_at(p->trial, verdict->nearest, ruled_out, error));
}

bool gf_try_places(gf_verdict *verdict, const char *chargen, gf_error *error) {
    const placer p = {verdict, &verdict->trial, &verdict->capture.shot, chargen};
    gf_attempt *attempt = &verdict->attempt;
    const gf_placing placing = p.shot->placing;
    if (placing != GF_PLACED_BY_GUESS &&
        !gf_trial_try(p.trial, p.trial->setup, verdict->range, attempt, error)) {
        return false;
    }
    if (attempt->finding.found || verdict->capture.has_memory) {
        return true;
    }
    if ((placing == GF_PLACED_BY_BORDER || placing == GF_PLACED_BY_GUESS) &&
        !try_guesses(&p, error)) {
        return false;
    }
    bool unshifted = false;
    return attempt->finding.found ||
           (rule_out_shift(&p, &unshifted, error) && (unshifted || seek_shift(&p, error)));
}
