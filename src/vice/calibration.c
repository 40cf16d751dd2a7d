/* VICE measures time with stalls in it. So the model is run with a guess, its own stalls are taken
 * off the measured times, costs are fitted to what remains, and that is the next guess. */
#include "vice/calibration.h"

#include "base/limits.h"
#include "run/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 10 };

/* A run that notes which costs each tick's work spent, leaving out the interrupts during its wait.
 */
typedef struct replay {
    gf_model model;
    gf_routine *wait;
    gf_run *run;
    const gf_calibration *chosen; /* says which costs to note; NULL for none */
    uint64_t before[GF_FIT_MAX_COSTS], spent[GF_FIT_MAX_COSTS];
} replay;

static void note_and_wait(gf_system *system, void *state) {
    replay *again = system->probe.context;
    const unsigned count = again->chosen != NULL ? again->chosen->fitted_count : 0;
    for (unsigned i = 0; i < count; i++) {
        again->spent[i] = system->spent[again->chosen->fitted[i]] - again->before[i];
    }
    if (again->wait != NULL) {
        again->wait(system, state);
    } else {
        gf_wait_frame(system);
    }
    for (unsigned i = 0; i < count; i++) {
        again->before[i] = system->spent[again->chosen->fitted[i]];
    }
}

static bool replay_start(replay *again, const gf_setup *setup, const uint32_t *costs,
                         gf_error *error) {
    *again = (replay){.model = *setup->model, .wait = setup->model->wait};
    again->model.wait = note_and_wait;
    gf_setup *varied = gf_setup_copy(setup, error);
    if (varied == NULL) {
        return false;
    }
    varied->model = &again->model;
    memcpy(varied->config.costs, costs, setup->config.cost_count * sizeof *costs);
    again->run = gf_run_power_on(varied, error);
    gf_setup_release(varied);
    if (again->run != NULL) {
        gf_system_attach(again->run->system, &(gf_probe){.context = again});
    }
    return again->run != NULL;
}

static bool replay_step(replay *again, gf_error *error) {
    return gf_run_step(again->run) || gf_run_check(again->run, error);
}

static double relative_error(uint64_t model, uint64_t real) {
    return fabs((double)model - (double)real) / (double)GF_MAX(real, 1U);
}

/* One fit: of some ticks, for some of the costs. */
typedef struct fitting {
    const gf_setup *setup;
    const gf_measurements *real;
    uint32_t first_tick, last_tick;
    gf_calibration *calibration; /* costs that it has as exercised are left alone */
    gf_fit_sums *sums;
} fitting;

/* A first guess may be so far out that only the share of its stalls means anything. */
static void add_tick(const fitting *fit, replay *again, const uint32_t *costs, bool first_guess) {
    const gf_timing *timing = &again->run->timing;
    const double real = (double)GF_MAX(fit->real->ticks[timing->tick].wall_cycles, 1U);
    const double model = (double)timing->wall_cycles;
    double named = 0;
    double settled = 0;
    for (unsigned i = 0; i < fit->sums->count; i++) {
        const double cycles = (double)again->spent[i] * costs[i];
        named += cycles;
        if (fit->calibration->exercised[i]) {
            settled += cycles;
            again->spent[i] = 0;
        }
    }
    const double work = first_guess && named > 0 ? real * named / model : real - (model - named);
    gf_fit_add(fit->sums, again->spent, work - settled, real);
}

static void set_fitted(gf_calibration *calibration, const uint32_t *costs) {
    for (unsigned i = 0; i < calibration->fitted_count; i++) {
        calibration->costs.cycles[calibration->fitted[i]] = costs[i];
    }
}

/* Fills the sums from a run with these costs, and gives the sum of its squared errors. */
static bool try_costs(const fitting *fit, const uint32_t *costs, bool first_guess, double *misfit,
                      gf_error *error) {
    memset(fit->sums, 0, sizeof *fit->sums);
    fit->sums->count = fit->calibration->fitted_count;
    set_fitted(fit->calibration, costs);
    *misfit = 0;
    replay again;
    bool sound = replay_start(&again, fit->setup, fit->calibration->costs.cycles, error);
    again.chosen = fit->calibration;
    for (uint32_t tick = 0; sound && tick <= fit->last_tick; tick++) {
        sound = replay_step(&again, error);
        if (tick >= fit->first_tick) {
            const double off =
                relative_error(again.run->timing.wall_cycles, fit->real->ticks[tick].wall_cycles);
            *misfit += off * off;
            add_tick(fit, &again, costs, first_guess);
        }
    }
    gf_run_free(again.run);
    return sound;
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
        double misfit;
        if (!try_costs(fit, guess, round == 0, &misfit, error)) {
            return false;
        }
        if (misfit < least) {
            least = misfit;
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
            calibration->exercised[i] = true;
            calibration->groups[i] = groups[i] != 0 ? calibration->group_count + groups[i] : 0;
        }
    }
    calibration->group_count += found;
}

/* All the costs if a fit can hold them, and else those that the run spends. */
static bool choose_costs(gf_calibration *calibration, const gf_setup *setup, uint32_t last_tick,
                         gf_error *error) {
    replay again;
    bool sound = replay_start(&again, setup, setup->config.costs, error) &&
                 (gf_run_to(again.run, last_tick) || gf_run_check(again.run, error));
    const unsigned count = setup->config.cost_count;
    for (unsigned cost = 0; sound && cost < count; cost++) {
        if (count > GF_FIT_MAX_COSTS && gf_run_spent(again.run, cost) == 0) {
            continue;
        }
        if (calibration->fitted_count == GF_FIT_MAX_COSTS) {
            sound = gf_error_set(
                error,
                "these ticks spend more than %d different costs, which is more than can be fitted at once; --check works with any number",
                GF_FIT_MAX_COSTS);
        } else {
            calibration->fitted[calibration->fitted_count++] = cost;
        }
    }
    gf_run_free(again.run);
    return sound;
}

void gf_calibration_free(gf_calibration *calibration) {
    free(calibration->costs.cycles);
}

bool gf_calibrate(gf_calibration *calibration, const gf_setup *setup, const gf_measurements *real,
                  gf_error *error) {
    const size_t size = setup->config.cost_count * sizeof *setup->config.costs;
    *calibration = (gf_calibration){.costs.cycles = malloc(size + 1)};
    if (calibration->costs.cycles == NULL) {
        return gf_error_set(error, "out of memory");
    }
    memcpy(calibration->costs.cycles, setup->config.costs, size);
    if (!choose_costs(calibration, setup, real->last_tick, error)) {
        return false;
    }
    gf_fit_sums *sums = malloc(sizeof *sums);
    /* The boot comes last and sets only costs of its own: it holds start-up code and waits that no
     * model has. */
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

static int by_value(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double judge_tick(gf_accuracy *accuracy, const gf_run *run, const gf_real_timing *real) {
    const gf_timing *model = &run->timing;
    const double off = relative_error(model->wall_cycles, real->wall_cycles);
    if (off >= accuracy->worst) {
        accuracy->worst = off;
        accuracy->worst_tick = model->tick;
        accuracy->worst_real = real->wall_cycles;
        accuracy->worst_model = model->wall_cycles;
    }
    if (real->wall_cycles > accuracy->longest_real) {
        accuracy->longest_real = real->wall_cycles;
        accuracy->longest_tick = model->tick;
    }
    const uint32_t lost = gf_setup_lost_frames(run->setup, real->period);
    accuracy->real_lost += lost;
    accuracy->model_lost += model->lost_frames;
    if (lost != model->lost_frames && accuracy->first_other_loss == 0) {
        accuracy->first_other_loss = model->tick;
    }
    return off;
}

bool gf_accuracy_of(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                    const gf_measurements *real, gf_error *error) {
    *accuracy = (gf_accuracy){0};
    const uint32_t count = real->last_tick;
    double *errors = calloc((size_t)count + 1, sizeof *errors);
    if (errors == NULL) {
        return gf_error_set(error, "out of memory");
    }
    replay again;
    bool sound = replay_start(&again, setup, costs, error) && replay_step(&again, error);
    for (uint32_t tick = 1; sound && tick <= count; tick++) {
        sound = replay_step(&again, error);
        errors[tick - 1] = judge_tick(accuracy, again.run, &real->ticks[tick]);
    }
    qsort(errors, count, sizeof *errors, by_value);
    accuracy->median = errors[count / 2];
    gf_run_free(again.run);
    free(errors);
    return sound;
}
