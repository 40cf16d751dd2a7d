#include "budget/step_report.h"

#include "base/limits.h"

#include <stdlib.h>

enum { HEAVIEST = 12, NAME_WIDTH = 26, SOURCE_WIDTH = 36 };

static void print_heading(const char *what, int width, FILE *out) {
    fprintf(out, "\n  %-*s %9s %9s %9s %9s %14s", width, what, "in ticks", "least", "mean", "most",
            "in worst tick");
}

static void print_figures(const gf_budget_step *step, FILE *out) {
    fprintf(out, " %9s %9s %9s %9s %14s", gf_grouped(step->ticks).text,
            gf_grouped(step->least).text,
            gf_grouped((step->total + step->ticks / 2) / step->ticks).text,
            gf_grouped(step->most).text, gf_grouped(step->in_worst_tick).text);
}

static void print_named_steps(const gf_steps *steps, FILE *out) {
    if (steps->count > 0) {
        print_heading("cycles by step", NAME_WIDTH, out);
        fputc('\n', out);
    }
    for (unsigned i = 0; i < steps->count; i++) {
        const gf_budget_step *step = &steps->steps[i];
        if (step->ticks > 0) {
            fprintf(out, "  %-*.*s", NAME_WIDTH, GF_TEXT_ARGS(step->name));
            print_figures(step, out);
            fputc('\n', out);
        }
    }
}

static double percent(uint64_t part, uint64_t whole) {
    return 100.0 * (double)part / (double)GF_MAX(whole, 1U);
}

static void print_source_name(const gf_budget *budget, const gf_budget_step *step, bool with_line,
                              FILE *out) {
    const gf_line_name line = with_line && step->owner != GF_KERNAL_CODE
                                  ? gf_cost_line(budget->run->setup, step->first_cost)
                                  : (gf_line_name){""};
    const int length =
        fprintf(out, "  %s%s%.*s%s", line.text, line.text[0] != '\0' ? " " : "",
                GF_TEXT_ARGS(step->name), step->owner == GF_LIBRARY_CODE ? " (library)" : "");
    fprintf(out, "%*s", GF_MAX(2 + SOURCE_WIDTH - length, 0), "");
}

static bool print_source_table(const gf_budget *budget, const gf_steps *steps, const char *what,
                               bool all, FILE *out) {
    const gf_budget_step **ranked = gf_steps_ranked(steps);
    if (ranked == NULL) {
        return false;
    }
    print_heading(what, SOURCE_WIDTH, out);
    fprintf(out, " %6s\n", "share");
    unsigned count = 0;
    uint64_t rest = 0;
    for (; ranked[count] != NULL; count++) {
        const gf_budget_step *step = ranked[count];
        if (all || count < HEAVIEST) {
            print_source_name(budget, step, steps == &budget->lines || budget->each_cost, out);
            print_figures(step, out);
            fprintf(out, " %5.1f%%\n", percent(step->total, budget->work));
        } else {
            rest += step->total;
        }
    }
    if (rest > 0) {
        fprintf(out, "  and %s more, with %.1f%% (--all lists them)\n",
                gf_grouped(count - HEAVIEST).text, percent(rest, budget->work));
    }
    free((void *)ranked);
    return true;
}

static void print_owners(const gf_budget *budget, FILE *out) {
    uint64_t totals[GF_OWNERS] = {0};
    for (unsigned i = 0; i < budget->steps.count; i++) {
        totals[budget->steps.steps[i].owner] += budget->steps.steps[i].total;
    }
    fprintf(out,
            "\nOf all the work, the program does %.1f%%, libraries %.1f%% and the KERNAL %.1f%%.\n",
            percent(totals[GF_OWN_CODE], budget->work),
            percent(totals[GF_LIBRARY_CODE], budget->work),
            percent(totals[GF_KERNAL_CODE], budget->work));
}

bool gf_print_steps(const gf_budget *budget, bool all, FILE *out) {
    if (budget->run->setup->model->game == NULL) {
        print_named_steps(&budget->steps, out);
        return true;
    }
    if (budget->work == 0) {
        return true;
    }
    print_owners(budget, out);
    return print_source_table(budget, &budget->steps,
                              budget->each_cost ? "cycles by cost" : "cycles by function",
                              all || budget->each_cost, out) &&
           print_source_table(budget, &budget->lines, "cycles by line", all, out);
}
