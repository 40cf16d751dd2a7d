#include "budget/budget_plot.h"
#include "budget/budget_report.h"
#include "cli/progress.h"
#include "cli/shared_flags.h"
#include "run/setup_files.h"

#include "base/limits.h"

typedef struct request {
    uint64_t ticks, max_cycles, max_lost_frames, max_torn_ticks, plot_tick;
    const char *plot_path;
    bool csv, each_cost, all;
} request;

static bool has_limit(const request *asked) {
    return asked->max_cycles != UINT64_MAX || asked->max_lost_frames != UINT64_MAX ||
           asked->max_torn_ticks != UINT64_MAX;
}

static bool read_request(const gf_args *args, const gf_model *model, request *asked,
                         gf_error *error) {
    *asked = (request){.max_cycles = UINT64_MAX,
                       .max_lost_frames = UINT64_MAX,
                       .max_torn_ticks = UINT64_MAX,
                       .plot_tick = GF_NEVER,
                       .all = gf_arg(args, "all") != NULL,
                       .plot_path = gf_arg(args, "plot"),
                       .csv = gf_arg(args, "csv") != NULL,
                       .each_cost = gf_arg(args, "each-cost") != NULL};
    return gf_arg_required(args, "ticks", error) &&
           gf_arg_number(args, "ticks", 0, GF_MAX_TICKS, &asked->ticks, error) &&
           gf_arg_number(args, "max-cycles", 0, INT64_MAX, &asked->max_cycles, error) &&
           gf_arg_number(args, "max-lost-frames", 0, INT64_MAX, &asked->max_lost_frames, error) &&
           gf_arg_number(args, "max-torn-ticks", 0, INT64_MAX, &asked->max_torn_ticks, error) &&
           (!asked->all || model->game != NULL ||
            gf_error_set(
                error, "--all has no effect: it is for a C program, and every step of %s is listed",
                model->name)) &&
           gf_arg_number(args, "plot-tick", 0, asked->ticks, &asked->plot_tick, error) &&
           (asked->plot_tick == GF_NEVER || gf_arg_required(args, "plot", error)) &&
           (asked->ticks > 0 || !has_limit(asked) ||
            gf_error_set(error, "--ticks 0 runs only the boot, which counts against no limit"));
}

static bool measure(gf_budget *budget, const request *asked, gf_budget_plot *plot,
                    gf_error *error) {
    gf_meter meter;
    gf_meter_start(&meter, "budget");
    if (asked->csv) {
        gf_budget_print_csv_header(budget, asked->all, stdout);
    }
    bool measured = true;
    for (uint64_t tick = 0; tick <= asked->ticks && measured; tick++) {
        measured = gf_budget_advance(budget, error);
        if (measured && asked->csv) {
            gf_budget_print_csv_row(budget, asked->all, stdout);
        }
        if (plot != NULL) {
            gf_budget_plot_add(plot, budget);
        }
        gf_meter_update(&meter, tick, asked->ticks);
    }
    gf_meter_clear(&meter);
    return measured;
}

/* A model that spends nothing is within every limit, whatever the real program takes. */
static bool can_be_judged(const gf_budget *budget, const request *asked, gf_error *error) {
    if (!has_limit(asked)) {
        return true;
    }
    return gf_load_can_be_judged(&budget->kinds, budget->run, error) &&
           (budget->worst.wall_cycles > 0 || budget->most_interrupt_cycles > 0 ||
            budget->lost_frames > 0 ||
            gf_error_set(error,
                         "model %s spent no cycles after its boot, so no limit can be checked",
                         budget->run->setup->model->name));
}

static gf_exit judge(const gf_budget *budget, const request *asked) {
    FILE *out = asked->csv ? stderr : stdout;
    const bool too_slow = budget->worst.wall_cycles > asked->max_cycles;
    const bool too_many_lost = budget->lost_frames > asked->max_lost_frames;
    const bool too_many_torn = budget->torn.count > asked->max_torn_ticks;
    if (too_slow) {
        fprintf(out, "OVER BUDGET: tick %u takes %s cycles with stalls; --max-cycles is %s.\n",
                budget->worst.tick, gf_grouped(budget->worst.wall_cycles).text,
                gf_grouped(asked->max_cycles).text);
    }
    if (too_many_lost) {
        fprintf(out, "OVER BUDGET: %s lost, the first by tick %u; --max-lost-frames is %s.\n",
                gf_grouped(budget->lost_frames).text, budget->losing.ranges[0].first,
                gf_grouped(asked->max_lost_frames).text);
    }
    if (too_many_torn) {
        fprintf(out, "OVER BUDGET: %s torn, the first being tick %u; --max-torn-ticks is %s.\n",
                gf_grouped(budget->torn.count).text, budget->torn.ranges[0].first,
                gf_grouped(asked->max_torn_ticks).text);
    }
    if (too_slow || too_many_lost || too_many_torn) {
        return GF_EXIT_DIFFERS;
    }
    if (has_limit(asked)) {
        fprintf(out, "Within budget.\n");
    }
    return GF_EXIT_DONE;
}

static gf_exit report(gf_budget *budget, const request *asked, gf_error *error) {
    gf_budget_plot *plot = NULL;
    if (asked->plot_path != NULL) {
        plot = gf_budget_plot_new(budget, (uint32_t)asked->ticks);
        if (plot == NULL) {
            gf_error_set(error, "out of memory");
            return GF_EXIT_NOT_DONE;
        }
    }
    bool done = measure(budget, asked, plot, error) && can_be_judged(budget, asked, error) &&
                (asked->csv || gf_budget_finish(budget, error)) &&
                gf_save_flush(budget->run->setup, &budget->run->system->save, error);
    if (done && plot != NULL) {
        const uint64_t mapped =
            asked->plot_tick != GF_NEVER ? asked->plot_tick : budget->worst.tick;
        done = gf_budget_plot_save(plot, budget, (uint32_t)mapped, asked->plot_path, error);
    }
    gf_budget_plot_free(plot);
    if (!done) {
        return GF_EXIT_NOT_DONE;
    }
    if (asked->csv) {
        gf_budget_print_caveat(budget, stderr);
    } else if (!gf_budget_print(budget, asked->all, stdout)) {
        gf_error_set(error, "out of memory");
        return GF_EXIT_NOT_DONE;
    }
    gf_warn_of_doubt(&budget->run->system->doubt);
    return judge(budget, asked);
}

static gf_exit run(const gf_args *args, gf_error *error) {
    request asked;
    gf_setup *setup = gf_args_setup(args, error);
    gf_budget *budget = setup != NULL && read_request(args, setup->model, &asked, error)
                            ? gf_budget_new(setup, asked.each_cost, error)
                            : NULL;
    const gf_exit status = budget != NULL ? report(budget, &asked, error) : GF_EXIT_NOT_DONE;
    gf_budget_free(budget);
    gf_setup_release(setup);
    return status;
}

const gf_command gf_command_budget = {
    .name = "budget",
    .group = GF_GROUP_LOOK,
    .summary = "report where the frame goes, and which ticks lose frames or tear",
    .usage = "MODEL --ticks N [--csv] [--plot FILE.png] [--max-cycles N] [--max-lost-frames N]",
    .description =
        "Runs ticks 0 to N and reports the typical and the worst tick, each named step, lost\n"
        "frames and the race with the beam. For a C program it gives the heaviest functions and\n"
        "lines, by estimated cycles. With a limit, it exits 1 if that is exceeded.\n"
        "The boot is reported apart and counts against no limit.",
    .examples =
        (const char *const[]){"game.c --input play.input --ticks 1000",
                              "overlay --ticks 600 --plot budget.png",
                              "overlay --ticks 150 --region ntsc --max-lost-frames 0", NULL},
    .flags =
        (const gf_flag[]){
            {"ticks", "N", "the last tick to run", 0},
            {"csv", NULL, "print a row for each tick instead of the report", 0},
            {"each-cost", NULL,
             "list every named cost instead of the steps, or as columns of --csv", 0},
            {"all", NULL, "list every function and line of a C program, or as columns of --csv", 0},
            {"plot", "FILE.png", "draw every tick, and a map of one frame", 0},
            {"plot-tick", "N", "the tick to map; the worst by default", 0},
            {"max-cycles", "N", "the most that a tick may take, stalls included", 0},
            {"max-lost-frames", "N", "the most frames that the whole run may lose", 0},
            {"max-torn-ticks", "N", "the most ticks that may be torn", 0},
            {0},
        },
    .shared_flags = GF_TAKES_ALL & ~GF_TAKES_PALETTE,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
