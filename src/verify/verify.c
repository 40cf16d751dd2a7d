#include "verify/verify.h"

#include "base/error.h"
#include "capture/blank.h"
#include "capture/glyphs.h"
#include "verify/estimated.h"
#include "verify/font_learning.h"
#include "verify/grey_dots.h"
#include "verify/placing.h"
#include "verify/start_screen.h"

#include <stdlib.h>

static bool load(gf_verdict *verdict, const gf_question *question, gf_error *error) {
    gf_setup *setup = question->setup;
    const gf_capture_hints hints = {setup->config.machine,
                                    question->region_given ? setup->config.region : NULL,
                                    question->palette, question->window};
    if (!gf_capture_load(&verdict->capture, &hints, question->paths, question->path_count, error)) {
        return false;
    }
    if (verdict->capture.region != NULL) {
        setup->config.region = verdict->capture.region;
    }
    return true;
}

/* The search covers about the same playing time for any model, however long its ticks are. */
static uint64_t default_last_tick(gf_setup *setup) {
    enum { SAMPLED_TICKS = 8 };
    gf_error unused; /* the search itself will meet and report it */
    gf_run *run = gf_run_start(setup, &unused);
    uint32_t fewest_lost = run != NULL ? UINT32_MAX : 0;
    for (int i = 0; i < SAMPLED_TICKS && fewest_lost > 0; i++) {
        fewest_lost = gf_run_step(run) ? GF_MIN(fewest_lost, run->timing.lost_frames) : 0;
    }
    gf_run_free(run);
    return GF_SEARCHED_FRAMES / (GF_MAX(setup->model->frames_per_tick, 1U) + (uint64_t)fewest_lost);
}

/* A golden of a frame or a cycle is of no tick's end, so it is compared at its own moment. */
static gf_range choose_range(const gf_question *question, const gf_golden *memory) {
    const gf_moment own = memory->moment;
    if (question->range_given) {
        return question->range;
    }
    if (memory->has_moment && own.kind != GF_AT_TICK) {
        return (gf_range){own.kind, own.number, own.number};
    }
    const uint64_t last = GF_MIN(own.number, (uint64_t)GF_MAX_TICKS);
    const uint64_t usual = question->setup->model->game != NULL
                               ? gf_last_tick_of_program(question->setup, 0, GF_MAX_TICKS)
                               : default_last_tick(question->setup);
    return (gf_range){GF_AT_TICK, 0, GF_MAX(last, usual)};
}

static bool search(gf_verdict *verdict, const char *chargen, gf_error *error) {
    gf_trial *trial = &verdict->trial;
    gf_attempt *attempt = &verdict->attempt;
    if (!gf_try_places(verdict, chargen, error)) {
        return false;
    }
    if (attempt->finding.found || !gf_verdict_is_of_picture(verdict) || trial->font_recognised) {
        return true;
    }
    gf_range ticks = verdict->range;
    if (attempt->only_frame_differs || ticks.kind != GF_AT_TICK) {
        const uint32_t tick = attempt->finding.tick;
        ticks = (gf_range){GF_AT_TICK, tick > 0 ? tick - 1 : 0, tick};
    }
    const int font_count = trial->fonts.count;
    return gf_trial_learn_font(trial, attempt->setup, ticks, error) &&
           ((!trial->font_unknown && font_count == 1) ||
            gf_trial_try(trial, trial->setup, verdict->range, attempt, error));
}

/* The search can pass over a tick whose spread it did not foresee. */
static bool search_near_nearest(gf_verdict *verdict, gf_error *error) {
    enum { REACH = 2 };
    const gf_range *range = &verdict->range;
    if (verdict->attempt.finding.found || verdict->capture.has_memory ||
        range->first == range->last || !gf_has_estimates(verdict->trial.setup)) {
        return true;
    }
    if (!gf_verdict_find_nearest(verdict, error)) {
        return false;
    }
    const gf_doubt lasting = verdict->attempt.finding.lasting_doubt;
    const gf_range near = {GF_AT_TICK, GF_MAX(verdict->nearest, range->first + REACH) - REACH,
                           GF_MIN((uint64_t)verdict->nearest + REACH, range->last)};
    const bool done =
        gf_trial_try(&verdict->trial, verdict->trial.setup, near, &verdict->attempt, error);
    if (!verdict->attempt.finding.found) {
        verdict->attempt.finding.lasting_doubt = lasting;
    }
    return done;
}

static bool refuse_font(const gf_verdict *verdict, gf_error *error) {
    gf_fonts *installed = malloc(sizeof *installed);
    if (installed == NULL) {
        return gf_error_set(error, "out of memory");
    }
    gf_fonts_installed(installed);
    const gf_font *font = installed->font;
    if (!gf_fonts_rank(installed, &verdict->capture.shot)) {
        gf_error_set(error, "give the character ROM that the emulator used with --chargen FILE or "
                            "C64_CHARGEN (VICE's is C64/chargen-901225-01.bin), or verify a "
                            "snapshot or a memory dump");
    } else if (font->path.text[0] != '\0') {
        gf_error_set(error, "it is in the font of %s: use --chargen %s", font->name,
                     font->path.text);
    } else {
        gf_error_set(error, "it is in the built-in font: leave out --chargen and C64_CHARGEN");
    }
    free(installed);
    return gf_error_prefix(error, "only the font differs, so there is no verdict");
}

static bool refuse_doubt(const gf_finding *finding, gf_error *error) {
    const gf_doubt *doubt = &finding->doubt;
    return gf_error_set(error,
                        "no verdict: at tick %u, %s on line %u, cycle %u is not modelled exactly; "
                        "the lines that it leaves alone match",
                        finding->tick, doubt->what, doubt->line, doubt->cycle);
}

/* A blank capture is like every blank tick, whatever program it came from. */
static bool can_be_sought(const gf_verdict *verdict, gf_error *error) {
    return verdict->range.first == verdict->range.last || !gf_capture_is_blank(&verdict->capture) ||
           gf_error_set(error,
                        "no verdict: the %s is blank, so it shows nothing to search for; capture a "
                        "later moment, or name the tick that should be blank with --tick N",
                        gf_capture_word(verdict->capture.kind));
}

static bool conclude_match(gf_verdict *verdict, gf_error *error) {
    const gf_trial *trial = &verdict->trial;
    const gf_attempt *attempt = &verdict->attempt;
    if (trial->font_unknown && !verdict->capture.has_memory) {
        return refuse_font(verdict, error);
    }
    if (attempt->finding.doubt.what != NULL) {
        return refuse_doubt(&attempt->finding, error);
    }
    if (verdict->capture.has_picture && gf_colours_are_ambiguous(&verdict->capture.shot.colours)) {
        return gf_error_set(error,
                            "no verdict: its colours can be read in more than one way, and tick %u "
                            "matches under only one; give the emulator's palette with --palette "
                            "NAME or FILE.vpl",
                            attempt->finding.tick);
    }
    if (verdict->capture.has_picture &&
        !gf_screenshot_check_outside(&verdict->capture.shot, error)) {
        return gf_error_prefix(error, "no verdict, though the screen matches tick %u",
                               attempt->finding.tick);
    }
    verdict->match = true;
    return gf_check_left_start_screen(verdict, error) && gf_weigh_estimates(verdict, error) &&
           (!verdict->capture.has_memory ||
            (gf_gather_evidence(verdict, error) && can_be_sought(verdict, error)));
}

static bool conclude_mismatch(gf_verdict *verdict, const gf_question *question, gf_error *error) {
    gf_finding *finding = &verdict->attempt.finding;
    const gf_range *range = &verdict->range;
    const gf_doubt *doubt = &finding->lasting_doubt;
    if (doubt->what != NULL) {
        return gf_error_set(error,
                            "no verdict: it differs, but %s in frame %u is not modelled exactly, "
                            "so the real machine may differ from there on",
                            doubt->what, doubt->frame);
    }
    if (!gf_diagnose(verdict, !question->region_given && verdict->capture.region == NULL, error)) {
        return false;
    }
    if (verdict->capture.has_picture) {
        gf_screenshot_use_region(&verdict->capture.shot, verdict->attempt.setup->config.region);
    }
    if (range->kind == GF_AT_TICK && range->first == range->last) {
        finding->tick = (uint32_t)range->first;
    } else if (range->kind == GF_AT_TICK && verdict->diagnosis_count > 0) {
        finding->tick = verdict->diagnoses[0].tick;
    } else if (range->kind == GF_AT_TICK && !verdict->capture.has_memory) {
        if (!gf_verdict_find_nearest(verdict, error)) {
            return false;
        }
        finding->tick = verdict->nearest;
    }
    finding->last_alike = finding->tick;
    return gf_weigh_estimates(verdict, error) && gf_gather_evidence(verdict, error) &&
           gf_weigh_later_estimates(verdict, error);
}

/* A game with a character set of its own is in no font. */
static bool check_font_matters(gf_verdict *verdict, gf_error *error) {
    const gf_attempt *attempt = &verdict->attempt;
    gf_font_use use = {.drawn = attempt->font != NULL && attempt->font->name != NULL};
    const bool done = use.drawn == 0 || verdict->trial.font_recognised ||
                      gf_font_usage(attempt->setup, attempt->finding.tick, NULL, &use, error);
    verdict->font_matters = use.drawn > 0;
    return done;
}

gf_verdict *gf_verify(const gf_question *question, gf_error *error) {
    gf_verdict *verdict = calloc(1, sizeof *verdict);
    if (verdict == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    bool done = load(verdict, question, error) &&
                gf_trial_start(&verdict->trial, question->setup, &verdict->capture,
                               question->chargen, error);
    if (done) {
        verdict->trial.progress = question->progress;
        verdict->range = choose_range(question, &verdict->capture.memory);
        done = ((verdict->capture.kind == GF_CAPTURE_RAM || can_be_sought(verdict, error)) &&
                search(verdict, question->chargen, error) &&
                gf_try_with_grey_dots(verdict, error) && search_near_nearest(verdict, error) &&
                (verdict->attempt.finding.found ? conclude_match(verdict, error)
                                                : conclude_mismatch(verdict, question, error)) &&
                check_font_matters(verdict, error)) ||
               gf_error_prefix(error, "%s", question->paths[0]);
    }
    if (!done) {
        gf_verdict_free(verdict);
        return NULL;
    }
    return verdict;
}
