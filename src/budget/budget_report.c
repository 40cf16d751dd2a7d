#include "budget/budget_report.h"

#include "budget/step_report.h"
#include "estimates/estimates.h"

#include <inttypes.h>
#include <string.h>

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

static bool has_measured_costs(const gf_setup *setup) {
    bool any = false;
    for (unsigned cost = 0; setup->model->game != NULL && cost < setup->config.cost_count; cost++) {
        any |= setup->measured[cost];
    }
    return any;
}

void gf_budget_print_caveat(const gf_budget *budget, FILE *out) {
    const gf_setup *setup = budget->run->setup;
    if (has_measured_costs(setup) && budget->work > 0) {
        /* Rounded down, so that 100% means all. */
        const unsigned share =
            (unsigned)((budget->work - budget->estimated_work) * 1000 / budget->work);
        fprintf(out, "Of the ticks' cycles, %u.%u%% are measured or exact%s.\n", share / 10,
                share % 10, budget->estimated_work > 0 ? "; the rest are estimates" : "");
    } else if (gf_has_estimates(setup)) {
        fprintf(out,
                "These cycles are estimates: the real build may take half or twice as long.\n");
    }
}

static void print_heading(const gf_budget *budget, FILE *out) {
    const gf_setup *setup = budget->run->setup;
    const gf_region *region = setup->config.region;
    fprintf(out, "%s on %s, ticks 0 to %u", setup->model->name, region->name,
            budget->run->timing.tick);
    gf_assignment option;
    for (unsigned i = 0; gf_setup_changed_option(setup, i, &option); i++) {
        gf_make_printable(option.text);
        fprintf(out, ", %s", option.text);
    }
    fprintf(out, "\nCosts: %s\n", setup->costs_basis[0] ? setup->costs_basis : "basis not stated");
    gf_budget_print_caveat(budget, out);
    fprintf(out, "A frame is %u lines of %u cycles: %s cycles.\n", region->lines,
            region->cycles_per_line, gf_grouped(gf_region_frame_cycles(region)).text);
    if (setup->model->frames_per_tick > 1) {
        fprintf(out, "A tick may take %u frames.\n", setup->model->frames_per_tick);
    }
}

static void print_tick(const gf_budget *budget, const char *label, const gf_timing *timing,
                       uint64_t window, FILE *out) {
    const uint64_t line = budget->run->setup->config.region->cycles_per_line;
    const uint64_t tenths = (timing->wall_cycles * 10 + line / 2) / line;
    fprintf(out, "  %-22s %10s", label, gf_grouped(timing->cycles).text);
    fprintf(out, " %12s %7" PRIu64 ".%" PRIu64, gf_grouped(timing->wall_cycles).text, tenths / 10,
            tenths % 10);
    if (window > 0) {
        fprintf(out, " %9" PRIu64 "%%", (timing->wall_cycles * 100 + window / 2) / window);
    }
    fputc('\n', out);
}

static void print_ticks(const gf_budget *budget, FILE *out) {
    fprintf(out, "\n  %-22s %10s %12s %9s %10s\n", "", "cycles", "with stalls", "lines",
            "of window");
    print_tick(budget, "boot", &budget->boot, 0, out);
    if (budget->run->timing.tick == 0) {
        return;
    }
    const gf_region *region = budget->run->setup->config.region;
    const uint64_t window = gf_budget_window(budget);
    const gf_timing typical = gf_budget_typical(budget);
    char worst[32];
    snprintf(worst, sizeof worst, "worst (tick %u)", budget->worst.tick);
    print_tick(budget, "typical (median)", &typical, window, out);
    print_tick(budget, worst, &budget->worst, window, out);
    fprintf(out,
            "\nThe race-free window, from line %" PRIu64 " to the screen's first fetch on line %u, "
            "is %s cycles.\n",
            budget->worst.start / region->cycles_per_line % region->lines, region->first_fetch_line,
            gf_grouped(window).text);
    if (budget->most_interrupt_cycles > 0) {
        fprintf(out, "Interrupts take up to %s cycles from one tick to the next.\n",
                gf_grouped(budget->most_interrupt_cycles).text);
    }
}

static void print_kinds(const gf_load_tally *kinds, FILE *out) {
    for (gf_tick_kind kind = GF_TICK_PASS + 1; kind < GF_TICK_KINDS; kind++) {
        if (kinds->ticks[kind] > 0) {
            fprintf(out, "In %s tick%s, from tick %u, the program %s.\n",
                    gf_grouped(kinds->ticks[kind]).text, plural(kinds->ticks[kind]),
                    kinds->first[kind], gf_tick_kind_words(kind));
        }
    }
}

static void print_list(const gf_tick_list *list, FILE *out) {
    enum { WIDTH = 72 };
    uint32_t listed = 0;
    int column = WIDTH;
    for (unsigned i = 0; i < list->range_count; i++) {
        if (column >= WIDTH) {
            column = fprintf(out, "\n ");
        }
        column += fprintf(out, " %u", list->ranges[i].first);
        if (list->ranges[i].last > list->ranges[i].first) {
            column += fprintf(out, "..%u", list->ranges[i].last);
        }
        listed += list->ranges[i].last - list->ranges[i].first + 1;
    }
    if (listed < list->count) {
        fprintf(out, " and %s more (--csv has them all)", gf_grouped(list->count - listed).text);
    }
    fputc('\n', out);
}

static void print_tear(const gf_budget *budget, FILE *out) {
    const gf_setup *setup = budget->run->setup;
    const gf_tear *tear = &budget->first_tear;
    fprintf(out, "Tick %u has %s late store%s. The first, on line %u, is to ", tear->tick,
            gf_grouped(tear->late_stores).text, plural(tear->late_stores), tear->line);
    if (tear->row >= 0) {
        fprintf(out, "row %d, column %d ($%04X)", tear->row, tear->column, tear->address);
    } else {
        fprintf(out, "$%04X", tear->address);
    }
    if (tear->activity < 0) {
        fputs(setup->model->game != NULL ? ", by the KERNAL.\n" : ", in no step.\n", out);
        return;
    }
    const gf_text step = budget->steps.steps[budget->steps.step_of[tear->activity]].name;
    if (setup->model->game != NULL) {
        fprintf(out, ", by %.*s at %s.\n", GF_TEXT_ARGS(step),
                gf_cost_line(setup, (unsigned)tear->activity).text);
    } else {
        fprintf(out, ", in step %.*s.\n", GF_TEXT_ARGS(step));
    }
}

static void print_losses(const gf_budget *budget, FILE *out) {
    if (budget->lost_frames == 0) {
        fprintf(out, "\nLost frames: none.\n");
    } else {
        fprintf(out, "\nLost frames: %s, by %s tick%s:", gf_grouped(budget->lost_frames).text,
                gf_grouped(budget->losing.count).text, plural(budget->losing.count));
        print_list(&budget->losing, out);
    }
    if (budget->torn.count == 0) {
        fprintf(out, "Race with the beam: no tick is torn.\n");
    } else {
        fprintf(out, "Race with the beam: %s tick%s torn, so only partly visible in some frame:",
                gf_grouped(budget->torn.count).text, budget->torn.count == 1 ? " is" : "s are");
        print_list(&budget->torn, out);
        print_tear(budget, out);
    }
    if (budget->has_margin) {
        fprintf(out,
                "Smallest margin between a store and the beam: %" PRId64 " line%s%s, in tick %u.\n",
                budget->least_margin, plural((uint64_t)budget->least_margin),
                budget->least_margin < 0 ? " (late)" : "", budget->least_margin_tick);
    }
}

bool gf_budget_print(const gf_budget *budget, bool all, FILE *out) {
    print_heading(budget, out);
    print_ticks(budget, out);
    if (budget->run->timing.tick == 0) {
        return true;
    }
    print_kinds(&budget->kinds, out);
    const bool printed = gf_print_steps(budget, all, out);
    print_losses(budget, out);
    return printed;
}

/* A name may hold a comma or a quotation mark. */
static void print_column_name(const char *kind, gf_text name, FILE *out) {
    const bool quoted =
        memchr(name.start, ',', name.length) || memchr(name.start, '"', name.length);
    fprintf(out, ",%s%s:", quoted ? "\"" : "", kind);
    for (size_t i = 0; i < name.length; i++) {
        if (name.start[i] == '"') {
            fputc('"', out);
        }
        fputc(name.start[i], out);
    }
    fputs(quoted ? "\"" : "", out);
}

void gf_budget_print_csv_header(const gf_budget *budget, bool all, FILE *out) {
    fputs("tick,frame,cycles,wall_cycles,lost_frames,interrupt_cycles,torn,margin_lines", out);
    for (unsigned i = 0; (all || budget->each_cost) && i < budget->steps.count; i++) {
        print_column_name(budget->each_cost ? "cost" : "function", budget->steps.steps[i].name,
                          out);
    }
    for (unsigned i = 0; all && i < budget->lines.count; i++) {
        const gf_line_name line =
            gf_cost_line(budget->run->setup, budget->lines.steps[i].first_cost);
        print_column_name("line", gf_text_of(line.text[0] != '\0' ? line.text : "none"), out);
    }
    fputc('\n', out);
}

static void print_latest(const gf_steps *steps, FILE *out) {
    for (unsigned i = 0; i < steps->count; i++) {
        if (steps->steps[i].latest == 0) {
            fputs(",0", out); /* most of thousands, and much quicker */
        } else {
            fprintf(out, ",%" PRIu64, steps->steps[i].latest);
        }
    }
}

void gf_budget_print_csv_row(const gf_budget *budget, bool all, FILE *out) {
    const gf_timing *timing = &budget->latest;
    char margin[24] = "";
    if (budget->race.has_stores) {
        snprintf(margin, sizeof margin, "%" PRId64, gf_race_margin(&budget->race));
    }
    fprintf(out, "%u,%u,%" PRIu64 ",%" PRIu64 ",%u,%" PRIu64 ",%d,%s", timing->tick, timing->frame,
            timing->cycles, timing->wall_cycles, timing->lost_frames, timing->interrupt_cycles,
            gf_race_is_torn(&budget->race), margin);
    if (all || budget->each_cost) {
        print_latest(&budget->steps, out);
    }
    if (all) {
        print_latest(&budget->lines, out);
    }
    fputc('\n', out);
}
