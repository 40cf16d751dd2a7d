#include "cli/emulator.h"
#include "cli/shared_flags.h"
#include "platform/files.h"
#include "vice/calibration_text.h"
#include "vice/fit_large.h"

#include <string.h>

enum { FEWEST_DEFAULT_TICKS = 500, LONGEST_WAY_TO_WAIT = 16 /* cycles: a JSR or two */ };
#define MEDIAN_LIMIT 0.01
#define WORST_LIMIT 0.05

static bool read_ticks(const gf_args *args, const gf_input *input, uint64_t *ticks,
                       gf_error *error) {
    const uint32_t script_end = input->count > 0 ? input->changes[input->count - 1].tick : 0;
    *ticks = GF_MIN(GF_MAX(script_end, FEWEST_DEFAULT_TICKS), GF_MAX_TIMED_TICKS);
    return gf_arg_number(args, "ticks", 1, GF_MAX_TIMED_TICKS, ticks, error);
}

/* Ticks that begin before the wait would all seem to take the same few cycles, and fit perfectly.
 */
static bool found_work(const gf_measurements *real, gf_error *error) {
    uint64_t longest = 0;
    for (uint32_t tick = 1; tick <= real->last_tick; tick++) {
        longest = GF_MAX(longest, real->ticks[tick].wall_cycles);
    }
    return longest > LONGEST_WAY_TO_WAIT ||
           gf_error_set(error, "every tick began to wait at once; --sync must name the place "
                               "just after the wait, not before it");
}

static bool are_small(const gf_time_errors *errors) {
    return errors->counted_median < MEDIAN_LIMIT && errors->worst < WORST_LIMIT;
}

/* An error of 0% among no ticks would pass any costs. */
static bool judge_costs(gf_accuracy *accuracy, const gf_setup *setup, const uint32_t *costs,
                        const gf_measurements *real, gf_error *error) {
    return gf_accuracy_of(accuracy, setup, costs, real, error) &&
           (accuracy->ticks.count > 0 ||
            (setup->model->game != NULL && accuracy->handlers.count > 0) ||
            gf_error_set(error,
                         "nothing could be timed: a tick is timed from one wait to the next, and "
                         "in %s ticks the program never went from one to another",
                         gf_grouped(real->last_tick).text));
}

static gf_exit check(const gf_setup *setup, const gf_measurements *real, gf_buffer *report,
                     gf_error *error) {
    gf_accuracy accuracy;
    if (!judge_costs(&accuracy, setup, setup->config.costs, real, error)) {
        return GF_EXIT_NOT_DONE;
    }
    /* Release 1.0 passed a hand-written model whatever its handlers took, so that still holds. */
    const bool hold = are_small(&accuracy.ticks) && accuracy.first_other_loss == 0 &&
                      (setup->model->game == NULL || are_small(&accuracy.handlers));
    gf_accuracy_print(&accuracy, real->last_tick, report);
    gf_buffer_printf(
        report,
        "the costs %s: a median under %.0f%%, a worst under %.0f%% and the same lost frames\n",
        hold ? "meet the limits" : "miss the limits", 100 * MEDIAN_LIMIT, 100 * WORST_LIMIT);
    return hold ? GF_EXIT_DONE : GF_EXIT_DIFFERS;
}

static gf_exit fit(const char *path, const gf_setup *setup, const gf_measurements *real,
                   gf_buffer *report, gf_error *error) {
    gf_calibration calibration;
    gf_accuracy accuracy;
    if (!gf_calibrate(&calibration, setup, real, error) ||
        !judge_costs(&accuracy, setup, calibration.costs.cycles, real, error)) {
        gf_calibration_free(&calibration);
        return GF_EXIT_NOT_DONE;
    }
    gf_buffer costs = {0};
    gf_calibration_write(&calibration, &accuracy, setup, real->last_tick, &costs);
    const bool written = gf_file_write(path, &costs, error);
    gf_buffer_free(&costs);
    gf_accuracy_print(&accuracy, real->last_tick, report);
    gf_calibration_print(&calibration, setup->model, report);
    gf_calibration_free(&calibration);
    gf_buffer_printf(report, "wrote %s\n", path);
    return written ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

static gf_exit judge(const gf_args *args, const gf_setup *setup, const gf_measurements *real,
                     gf_error *error) {
    const gf_region *region = setup->config.region;
    if (gf_arg(args, "sync") != NULL && !found_work(real, error)) {
        return GF_EXIT_NOT_DONE;
    }
    const char *path = gf_arg(args, "output");
    gf_buffer report = {0};
    gf_buffer_printf(&report,
                     "measured %s ticks of %s (%s); its boot began on cycle %s of a frame\n",
                     gf_grouped(real->last_tick).text, args->operands[1], region->name,
                     gf_grouped(real->ticks[0].start % gf_region_frame_cycles(region)).text);
    const gf_exit status =
        path != NULL ? fit(path, setup, real, &report, error) : check(setup, real, &report, error);
    if (status != GF_EXIT_NOT_DONE) {
        fputs(gf_buffer_text(&report), path != NULL && strcmp(path, "-") == 0 ? stderr : stdout);
    }
    gf_buffer_free(&report);
    return status;
}

/* Asked first, so that no run in VICE is wasted. */
static bool can_fit(const gf_args *args, const gf_setup *setup, gf_error *error) {
    return setup->model->game == NULL || gf_arg(args, "check") != NULL ||
           gf_large_fit_is_possible(error);
}

/* Costs that were measured are on trial too, so what depends on them may differ for now. */
static gf_lockstep *time_ticks(const gf_args *args, const gf_setup *setup, uint32_t ticks,
                               gf_error *error) {
    gf_setup *doubted = gf_setup_copy(setup, error);
    if (doubted == NULL) {
        return NULL;
    }
    memset(doubted->measured, 0, doubted->config.cost_count * sizeof *doubted->measured);
    gf_lockstep *result = gf_args_lockstep(args, doubted, ticks, true, error);
    gf_setup_release(doubted);
    return result;
}

static gf_exit run(const gf_args *args, gf_error *error) {
    if ((gf_arg(args, "output") != NULL) == (gf_arg(args, "check") != NULL)) {
        gf_error_set(error, "give either -o COSTS, to write a cost file, or --check");
        return GF_EXIT_NOT_DONE;
    }
    uint64_t ticks = 0;
    gf_setup *setup = gf_args_setup(args, error);
    gf_lockstep *result = setup != NULL && read_ticks(args, &setup->input, &ticks, error) &&
                                  can_fit(args, setup, error)
                              ? time_ticks(args, setup, (uint32_t)ticks, error)
                              : NULL;
    gf_exit status = GF_EXIT_NOT_DONE;
    if (result != NULL && result->differs) {
        puts("no costs were measured: the model must first do what the program does");
        status = GF_EXIT_DIFFERS;
    } else if (result != NULL) {
        const gf_measurements real = {result->timings, (uint32_t)ticks,
                                      (const void *)result->interrupts.bytes,
                                      result->interrupts.size / sizeof(gf_interrupt_time)};
        status = judge(args, setup, &real, error);
    }
    gf_lockstep_free(result);
    gf_setup_release(setup);
    return status;
}

const gf_command gf_command_calibrate = {
    .name = "calibrate",
    .group = GF_GROUP_EMULATOR,
    .summary = "measure a model's costs from the real program in VICE",
    .usage = "MODEL GAME.prg (-o COSTS | --check)",
    .description =
        "Runs as lockstep does, timing each tick and each interrupt, and fits the model's costs\n"
        "to those times. It reports the error left, and the costs that the run never exercised\n"
        "or could not tell apart. --check fits nothing: it fails unless the present costs give\n"
        "a median error under 1%, a worst under 5% and the same lost frames. An error of\n"
        "under a raster line does not count.",
    .examples =
        (const char *const[]){"blocks game.prg --input play.txt -o costs.txt",
                              "blocks game.prg --input other.txt --costs costs.txt --check", NULL},
    .flags =
        (const gf_flag[]){
            {"output", "COSTS", "the cost file to write", 'o'},
            {"check", NULL, "judge the present costs instead", 0},
            {"ticks", "N", "how many to measure (default: the script's, and at least 500)", 0},
            {"idle", "PLACE", "where the wait begins (default: where it polls the raster)", 0},
            GF_EMULATOR_FLAGS,
            {0}},
    .shared_flags = GF_TAKES_ALL & ~GF_TAKES_PALETTE,
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
