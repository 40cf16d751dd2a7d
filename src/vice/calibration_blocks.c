/* Costs that every part of the run spends equally often, as the lines of a basic block are, make
 * one unknown. Its cycles are shared out among them as their estimates were. */
#include "vice/calibration_blocks.h"

#include "base/limits.h"
#include "runtime/digest.h"
#include "vice/fit_large.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 8 };

/* How far out an estimate usually is, and a part's time even with the best costs: in cycles, and as
 * a share. */
#define ESTIMATE_SPREAD(cycles) (4 + 0.5 * (cycles))
#define TIME_SPREAD(cycles) (3 + 0.003 * (cycles))

typedef struct spending {
    uint64_t pattern; /* a digest of how often each part spent it; 0 if none did */
    unsigned cost, block;
} spending;

typedef struct fitting {
    const gf_setup *setup;
    const gf_measurements *real;
    uint32_t first_tick, last_tick;
    uint32_t *best, *guess;
    bool *exercised;

    spending *spendings; /* after a survey, the first `spent` are those of costs to fit, by block */
    unsigned spent, blocks;
    uint64_t parts; /* visited so far */
    double misfit;
    gf_large_fit *sums;
    uint64_t *times;  /* for each block */
    uint32_t *cycles; /* likewise */
} fitting;

static bool visit_parts(fitting *fit, gf_part_visitor *visit, gf_error *error) {
    fit->parts = 0;
    return gf_replay(fit->setup, fit->guess, fit->real, fit->first_tick, fit->last_tick, visit, fit,
                     error);
}

static void survey_part(void *context, const gf_timed_part *part) {
    fitting *fit = context;
    const double real = (double)part->real;
    /* Unlike a logarithm, a square root has the same last digit on every machine. */
    fit->misfit += sqrt(1 + fabs(real - (double)part->model) / TIME_SPREAD(real)) - 1;
    fit->parts++;
    for (unsigned cost = 0; cost < fit->setup->config.cost_count; cost++) {
        if (part->spent[cost] != 0) {
            uint8_t seen[2 * sizeof(uint64_t)];
            memcpy(seen, (const uint64_t[]){fit->parts, part->spent[cost]}, sizeof seen);
            uint64_t *pattern = &fit->spendings[cost].pattern;
            *pattern = gf_digest(*pattern, seen, sizeof seen) | 1U;
        }
    }
}

static int by_pattern(const void *left, const void *right) {
    const spending *a = left;
    const spending *b = right;
    return a->pattern != b->pattern ? (a->pattern > b->pattern) - (a->pattern < b->pattern)
                                    : (a->cost > b->cost) - (a->cost < b->cost);
}

/* Finds the blocks, and how badly the guess fits. */
static bool survey(fitting *fit, gf_error *error) {
    const unsigned count = fit->setup->config.cost_count;
    memset(fit->spendings, 0, count * sizeof *fit->spendings);
    fit->misfit = 0;
    fit->spent = fit->blocks = 0;
    if (!visit_parts(fit, survey_part, error)) {
        return false;
    }
    for (unsigned cost = 0; cost < count; cost++) {
        const uint64_t pattern = fit->spendings[cost].pattern;
        if (pattern != 0 && !fit->exercised[cost] && !gf_cost_is_exact(fit->setup->model, cost)) {
            fit->spendings[fit->spent++] = (spending){.pattern = pattern, .cost = cost};
        }
    }
    qsort(fit->spendings, fit->spent, sizeof *fit->spendings, by_pattern);
    for (unsigned i = 0; i < fit->spent; i++) {
        fit->blocks += i == 0 || fit->spendings[i].pattern != fit->spendings[i - 1].pattern;
        fit->spendings[i].block = fit->blocks - 1;
    }
    return true;
}

/* A part that stays far out, as when an interrupt struck on one side only, counts for less. */
static void add_part(void *context, const gf_timed_part *part) {
    fitting *fit = context;
    const double off = (double)part->real - (double)part->model;
    const double spread = TIME_SPREAD((double)part->real);
    double cycles = off * ((double)part->worked + 1) / ((double)part->model + 1);
    for (unsigned i = 0; i < fit->spent; i++) {
        const spending one = fit->spendings[i];
        fit->times[one.block] = part->spent[one.cost];
        cycles += (double)part->spent[one.cost] * fit->guess[one.cost];
    }
    gf_large_fit_add(fit->sums, fit->times, cycles, sqrt(spread * (spread + fabs(off))));
}

static void share_out(fitting *fit, const spending *first, const spending *end) {
    const uint32_t *estimates = fit->setup->config.costs;
    uint64_t estimated = 0;
    uint64_t left = fit->cycles[first->block];
    for (const spending *one = first; one < end; one++) {
        estimated += estimates[one->cost];
    }
    for (const spending *one = first; one < end; one++) {
        const uint64_t share =
            estimated > 0 ? (left * estimates[one->cost] + estimated / 2) / estimated : left;
        fit->guess[one->cost] = (uint32_t)share;
        left -= share;
        estimated -= estimates[one->cost];
    }
}

static const spending *end_of_block(const fitting *fit, const spending *first) {
    const spending *end = first;
    while (end < fit->spendings + fit->spent && end->block == first->block) {
        end++;
    }
    return end;
}

static bool improve_guess(fitting *fit, gf_error *error) {
    fit->sums = gf_large_fit_new(fit->blocks, error);
    if (fit->sums == NULL) {
        return false;
    }
    memset(fit->cycles, 0, fit->blocks * sizeof *fit->cycles);
    for (unsigned i = 0; i < fit->spent; i++) {
        fit->cycles[fit->spendings[i].block] += fit->setup->config.costs[fit->spendings[i].cost];
    }
    for (unsigned block = 0; block < fit->blocks; block++) {
        gf_large_fit_expect(fit->sums, block, fit->cycles[block],
                            ESTIMATE_SPREAD(fit->cycles[block]));
    }
    const bool sound =
        visit_parts(fit, add_part, error) && gf_large_fit_solve(fit->sums, fit->cycles, error);
    gf_large_fit_free(fit->sums);
    for (const spending *first = fit->spendings; sound && first < fit->spendings + fit->spent;
         first = end_of_block(fit, first)) {
        share_out(fit, first, end_of_block(fit, first));
    }
    return sound;
}

/* Keeps the best of the fitted guesses. */
static bool fit_in_rounds(fitting *fit, gf_error *error) {
    const size_t size = fit->setup->config.cost_count * sizeof *fit->guess;
    double least = INFINITY;
    memcpy(fit->guess, fit->best, size);
    bool sound = survey(fit, error);
    for (int round = 0; sound && round < ROUNDS && least > 0; round++) {
        sound = improve_guess(fit, error) && survey(fit, error);
        if (sound && fit->misfit < least) {
            least = fit->misfit;
            memcpy(fit->best, fit->guess, size);
        }
    }
    memcpy(fit->guess, fit->best, size);
    sound = sound && survey(fit, error);
    for (unsigned i = 0; sound && i < fit->spent; i++) {
        fit->exercised[fit->spendings[i].cost] = true;
    }
    return sound;
}

bool gf_calibrate_blocks(uint32_t *costs, bool *exercised, const gf_setup *setup,
                         const gf_measurements *real, uint32_t first_tick, uint32_t last_tick,
                         gf_error *error) {
    const size_t room = (size_t)setup->config.cost_count + 1;
    fitting fit = {.setup = setup,
                   .real = real,
                   .first_tick = first_tick,
                   .last_tick = last_tick,
                   .best = costs,
                   .exercised = exercised,
                   .guess = calloc(room, sizeof(uint32_t)),
                   .spendings = calloc(room, sizeof(spending)),
                   .times = calloc(room, sizeof(uint64_t)),
                   .cycles = calloc(room, sizeof(uint32_t))};
    const bool sound = fit.guess && fit.spendings && fit.times && fit.cycles
                           ? fit_in_rounds(&fit, error)
                           : gf_error_set(error, "out of memory");
    free(fit.guess);
    free(fit.spendings);
    free(fit.times);
    free(fit.cycles);
    return sound;
}
