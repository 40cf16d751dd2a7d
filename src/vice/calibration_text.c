#include "vice/calibration_text.h"

#include <stdio.h>
#include <stdlib.h>

void gf_calibration_write(const gf_calibration *calibration, const gf_accuracy *accuracy,
                          const gf_setup *setup, uint32_t ticks, gf_buffer *text) {
    const unsigned count = setup->config.cost_count;
    const char **remarks = malloc(((size_t)count + 1) * sizeof *remarks);
    if (remarks == NULL) {
        text->failed = true;
        return;
    }
    for (unsigned cost = 0; cost < count; cost++) {
        remarks[cost] = "never exercised: not measured";
    }
    char notes[GF_FIT_MAX_COSTS][48];
    unsigned unmeasured = count;
    for (unsigned i = 0; i < calibration->fitted_count; i++) {
        if (calibration->exercised[i]) {
            unmeasured--;
            snprintf(notes[i], sizeof notes[i], "measured only together, group %u",
                     calibration->groups[i]);
            remarks[calibration->fitted[i]] = calibration->groups[i] != 0 ? notes[i] : NULL;
        }
    }
    gf_costs costs = calibration->costs;
    snprintf(costs.basis, sizeof costs.basis,
             "fitted to %u ticks in VICE (%s): median error %.2f%%, worst %.2f%%, %u of %u costs "
             "not measured",
             ticks, setup->config.region->name, 100 * accuracy->median, 100 * accuracy->worst,
             unmeasured, setup->config.cost_count);
    gf_costs_write(&costs, setup->model, remarks, text);
    free((void *)remarks);
}

static void print_unexercised(const gf_calibration *calibration, const gf_model *model,
                              gf_buffer *text) {
    const unsigned count = gf_cost_count(model);
    bool any = false;
    for (unsigned cost = 0, i = 0; cost < count; cost++) {
        const bool fitted = i < calibration->fitted_count && calibration->fitted[i] == cost;
        if (!fitted || !calibration->exercised[i]) {
            gf_buffer_printf(text, "%s%s", any ? ", " : "never exercised, so left as they were: ",
                             model->cost_names[cost]);
            any = true;
        }
        i += fitted;
    }
    gf_buffer_puts(text, any ? "\n" : "");
}

void gf_calibration_print(const gf_calibration *calibration, const gf_model *model,
                          gf_buffer *text) {
    print_unexercised(calibration, model, text);
    for (unsigned group = 1; group <= calibration->group_count; group++) {
        bool any = false;
        for (unsigned i = 0; i < calibration->fitted_count; i++) {
            if (calibration->groups[i] == group) {
                gf_buffer_printf(text, "%s%s", any ? ", " : "could not tell apart: ",
                                 model->cost_names[calibration->fitted[i]]);
                any = true;
            }
        }
        gf_buffer_puts(text, any ? "\n" : "");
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
