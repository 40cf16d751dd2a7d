/* VICE measures time with stalls in it. So the model is run with a guess, its own stalls are taken
 * off the measured times, costs are fitted to what remains, and that is the next guess. */
#include "vice/calibration.h"

#include "base/limits.h"
#include "vice/calibration_blocks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 10 };

/* One fit: of some ticks, for some of the costs. */
typedef struct fitting {
    const gf_setup *setup;
    const gf_measurements *real;
    uint32_t first_tick, last_tick;
    gf_calibration *calibration; /* costs that it has as exercised are left alone */
    gf_fit_sums *sums;
} fitting;

/* One run of the model. */
typedef struct trial {
    const fitting *fit;
    const uint32_t *costs;
    bool is_first;
    double misfit; /* the sum of its squared errors */
} trial;

/* A first guess may be so far out that only the share of its stalls means anything. */
static void add_part(void *context, const gf_timed_part *part) {
    trial *run = context;
    const fitting *fit = run->fit;
    const double real = (double)GF_MAX(part->real, 1U);
    const double model = (double)part->model;
    const double off = gf_relative_error(part->model, part->real);
    double named = 0;
    double settled = 0;
    uint64_t spent[GF_FIT_MAX_COSTS] = {0};
    for (unsigned i = 0; i < fit->sums->count; i++) {
        const unsigned cost = fit->calibration->fitted[i];
        const double cycles = (double)part->spent[cost] * run->costs[i];
        named += cycles;
        if (fit->calibration->exercised[cost]) {
            settled += cycles;
        } else {
            spent[i] = part->spent[cost];
        }
    }
    const double work = run->is_first && named > 0 ? real * named / model : real - (model - named);
    gf_fit_add(fit->sums, spent, work - settled, real);
    run->misfit += off * off;
}

static void set_fitted(gf_calibration *calibration, const uint32_t *costs) {
    for (unsigned i = 0; i < calibration->fitted_count; i++) {
        calibration->costs.cycles[calibration->fitted[i]] = costs[i];
    }
}

/* Fills the sums. */
static bool try_costs(trial *run, gf_error *error) {
    const fitting *fit = run->fit;
    memset(fit->sums, 0, sizeof *fit->sums);
    fit->sums->count = fit->calibration->fitted_count;
    set_fitted(fit->calibration, run->costs);
    return gf_replay(fit->setup, fit->calibration->costs.cycles, fit->real, fit->first_tick,
                     fit->last_tick, add_part, run, error);
}

static bool fit_costs(const fitting *fit, gf_error *error) {
    uint32_t given[GF_FIT_MAX_COSTS] = {0};
    uint32_t guess[GF_FIT_MAX_COSTS];
    uint32_t best[GF_FIT_MAX_COSTS];
    for (unsigned i = 0; i < fit->calibration->fitted_count; i++) {
        given[i] = fit->calibration->costs.cycles[fit->calibration->fitted[i]];
    }
    memcpy(best, given, sizeof best);
    memcpy(guess, given, sizeof guess);
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        trial run = {fit, guess, .is_first = round == 0};
        if (!try_costs(&run, error)) {
            return false;
        }
        if (run.misfit < least) {
            least = run.misfit;
            memcpy(best, guess, sizeof guess);
        }
        memcpy(guess, given, sizeof guess);
        gf_fit_solve(fit->sums, guess);
    }
    set_fitted(fit->calibration, best);
    return true;
}

static void note_findings(gf_calibration *calibration, gf_fit_sums *sums) {
    unsigned groups[GF_FIT_MAX_COSTS];
    const unsigned found = gf_fit_groups(sums, groups);
    for (unsigned i = 0; i < sums->count; i++) {
        if (gf_fit_exercised(sums, i)) {
            calibration->exercised[calibration->fitted[i]] = true;
            calibration->groups[i] = groups[i] != 0 ? calibration->group_count + groups[i] : 0;
        }
    }
    calibration->group_count += found;
}

typedef struct spending {
    bool *is_spent;
    unsigned count;
} spending;

static void note_spending(void *context, const gf_timed_part *part) {
    const spending *seen = context;
    for (unsigned cost = 0; cost < seen->count; cost++) {
        seen->is_spent[cost] |= part->spent[cost] != 0;
    }
}

/* All the costs if a small fit can hold them, and else those that the run spends. None if even
 * those are too many. */
static bool choose_costs(gf_calibration *calibration, const gf_setup *setup,
                         const gf_measurements *real, gf_error *error) {
    spending seen = {calloc((size_t)setup->config.cost_count + 1, sizeof(bool)),
                     setup->config.cost_count};
    if (seen.is_spent == NULL) {
        return gf_error_set(error, "out of memory");
    }
    const bool sound = gf_replay(setup, setup->config.costs, real, 0, real->last_tick,
                                 note_spending, &seen, error);
    for (unsigned cost = 0; sound && cost < seen.count; cost++) {
        if (seen.count > GF_FIT_MAX_COSTS && !seen.is_spent[cost]) {
            continue;
        }
        if (calibration->fitted_count == GF_FIT_MAX_COSTS) {
            calibration->fitted_count = 0;
            break;
        }
        calibration->fitted[calibration->fitted_count++] = cost;
    }
    free(seen.is_spent);
    return sound;
}

void gf_calibration_free(gf_calibration *calibration) {
    free(calibration->costs.cycles);
    free(calibration->exercised);
}

bool gf_calibrate(gf_calibration *calibration, const gf_setup *setup, const gf_measurements *real,
                  gf_error *error) {
    const size_t size = setup->config.cost_count * sizeof *setup->config.costs;
    *calibration =
        (gf_calibration){.costs.cycles = malloc(size + 1),
                         .exercised = calloc((size_t)setup->config.cost_count + 1, sizeof(bool))};
    if (calibration->costs.cycles == NULL || calibration->exercised == NULL) {
        return gf_error_set(error, "out of memory");
    }
    memcpy(calibration->costs.cycles, setup->config.costs, size);
    if (setup->model->game == NULL && !choose_costs(calibration, setup, real, error)) {
        return false;
    }
    /* The boot comes last and sets only costs of its own: it holds start-up code and waits that no
     * model has. */
    if (calibration->fitted_count == 0 && size > 0) {
        return gf_calibrate_blocks(calibration->costs.cycles, calibration->exercised, setup, real,
                                   1, real->last_tick, error) &&
               gf_calibrate_blocks(calibration->costs.cycles, calibration->exercised, setup, real,
                                   0, 0, error);
    }
    gf_fit_sums *sums = malloc(sizeof *sums);
    const fitting fits[] = {{setup, real, 1, real->last_tick, calibration, sums},
                            {setup, real, 0, 0, calibration, sums}};
    bool sound = sums != NULL || gf_error_set(error, "out of memory");
    for (size_t i = 0; sums != NULL && sound && i < GF_COUNT(fits); i++) {
        sound = fit_costs(&fits[i], error);
        note_findings(calibration, sums);
    }
    free(sums);
    return sound;
}
