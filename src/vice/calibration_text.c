#include "vice/calibration_text.h"

#include <stdio.h>

void gf_calibration_write(const gf_calibration *calibration, const gf_accuracy *accuracy,
                          const gf_setup *setup, uint32_t ticks, gf_buffer *text) {
    char notes[GF_MAX_COSTS][48];
    const char *remarks[GF_MAX_COSTS] = {NULL};
    unsigned unmeasured = 0;
    for (unsigned i = 0; i < setup->config.cost_count; i++) {
        if (!calibration->exercised[i]) {
            remarks[i] = "never exercised: not measured";
            unmeasured++;
        } else if (calibration->groups[i] != 0) {
            snprintf(notes[i], sizeof notes[i], "measured only together, group %u",
                     calibration->groups[i]);
            remarks[i] = notes[i];
        }
    }
    gf_costs costs = calibration->costs;
    snprintf(costs.basis, sizeof costs.basis,
             "fitted to %u ticks in VICE (%s): median error %.2f%%, worst %.2f%%, %u of %u costs "
             "not measured",
             ticks, setup->config.region->name, 100 * accuracy->median, 100 * accuracy->worst,
             unmeasured, setup->config.cost_count);
    gf_costs_write(&costs, setup->model, remarks, text);
}

static void print_names(const char *heading, const gf_model *model, const bool *chosen,
                        gf_buffer *text) {
    bool any = false;
    for (unsigned i = 0; i < gf_cost_count(model); i++) {
        if (chosen[i]) {
            gf_buffer_printf(text, "%s%s", any ? ", " : heading, model->cost_names[i]);
            any = true;
        }
    }
    gf_buffer_puts(text, any ? "\n" : "");
}

void gf_calibration_print(const gf_calibration *calibration, const gf_model *model,
                          gf_buffer *text) {
    bool chosen[GF_MAX_COSTS];
    for (unsigned i = 0; i < GF_MAX_COSTS; i++) {
        chosen[i] = !calibration->exercised[i];
    }
    print_names("never exercised, so left as they were: ", model, chosen, text);
    for (unsigned group = 1; group <= calibration->group_count; group++) {
        for (unsigned i = 0; i < GF_MAX_COSTS; i++) {
            chosen[i] = calibration->groups[i] == group;
        }
        print_names("could not tell apart: ", model, chosen, text);
    }
}

void gf_accuracy_print(const gf_accuracy *accuracy, gf_buffer *text) {
    gf_buffer_printf(text,
                     "error in tick times: median %.2f%%, worst %.2f%% (tick %u: %s cycles in "
                     "VICE, %s in the model)\n",
                     100 * accuracy->median, 100 * accuracy->worst, accuracy->worst_tick,
                     gf_grouped(accuracy->worst_real).text, gf_grouped(accuracy->worst_model).text);
    gf_buffer_printf(text, "longest tick in VICE: %s cycles (tick %u)\n",
                     gf_grouped(accuracy->longest_real).text, accuracy->longest_tick);
    gf_buffer_printf(text, "lost frames: %s in VICE, %s in the model",
                     gf_grouped(accuracy->real_lost).text, gf_grouped(accuracy->model_lost).text);
    if (accuracy->first_other_loss != 0) {
        gf_buffer_printf(text, "; they first differ at tick %u", accuracy->first_other_loss);
    }
    gf_buffer_puts(text, "\n");
}
