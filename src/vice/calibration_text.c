#include "vice/calibration_text.h"

#include "runtime/entry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void gf_calibration_write(const gf_calibration *calibration, const gf_accuracy *accuracy,
                          const gf_setup *setup, uint32_t ticks, gf_buffer *text) {
    const unsigned count = setup->config.cost_count;
    const char **remarks = malloc(((size_t)count + 1) * sizeof *remarks);
    bool *named = malloc((size_t)count + 1);
    if (remarks == NULL || named == NULL) {
        text->failed = true;
        free((void *)remarks);
        free(named);
        return;
    }
    unsigned unmeasured = 0;
    for (unsigned cost = 0; cost < count; cost++) {
        const bool exercised = calibration->exercised[cost];
        named[cost] = exercised || (setup->model->game != NULL && setup->measured[cost]);
        unmeasured += !named[cost] && !gf_cost_is_exact(setup->model, cost);
        remarks[cost] = exercised ? NULL : "never exercised: not measured";
    }
    char notes[GF_FIT_MAX_COSTS][48];
    for (unsigned i = 0; i < calibration->fitted_count; i++) {
        if (calibration->groups[i] != 0) {
            snprintf(notes[i], sizeof notes[i], "measured only together, group %u",
                     calibration->groups[i]);
            remarks[calibration->fitted[i]] = notes[i];
        }
    }
    gf_costs costs = calibration->costs;
    costs.named = setup->model->game != NULL ? named : NULL;
    const gf_time_errors *errors =
        accuracy->ticks.count > 0 ? &accuracy->ticks : &accuracy->handlers;
    snprintf(costs.basis, sizeof costs.basis,
             "fitted to %u ticks in VICE (%s): median error %.2f%%, worst %.2f%%, %u of %u costs "
             "not measured",
             ticks, setup->config.region->name, 100 * errors->median, 100 * errors->worst,
             unmeasured, setup->config.cost_count);
    gf_costs_write(&costs, setup->model, remarks, text);
    free((void *)remarks);
    free(named);
}

static void print_unexercised(const gf_calibration *calibration, const gf_model *model,
                              gf_buffer *text) {
    const unsigned count = gf_cost_count(model);
    bool any = false;
    for (unsigned cost = 0; cost < count; cost++) {
        if (!calibration->exercised[cost]) {
            gf_buffer_printf(text, "%s%s", any ? ", " : "never exercised, so left as they were: ",
                             model->cost_names[cost]);
            any = true;
        }
    }
    gf_buffer_puts(text, any ? "\n" : "");
}

/* A C program has too many costs to list. */
static void print_unexercised_functions(const gf_calibration *calibration, const gf_image *image,
                                        gf_buffer *text) {
    bool any = false;
    for (uint32_t cost = 0; cost < image->cost_count;) {
        const uint32_t index = image->costs[cost].function;
        const gf_image_function *function = &image->functions[index];
        bool exercised = false;
        bool estimated = false;
        for (; cost < image->cost_count && image->costs[cost].function == index; cost++) {
            exercised |= calibration->exercised[cost];
            estimated |= !image->costs[cost].is_exact;
        }
        if (estimated && !exercised && image->files[GF_SITE_FILE(function->site)].is_users) {
            gf_buffer_printf(text, "%s%s", any ? ", " : "never exercised, so left as they were: ",
                             function->name);
            any = true;
        }
    }
    gf_buffer_puts(text, any ? "\n" : "");
}

void gf_calibration_print(const gf_calibration *calibration, const gf_model *model,
                          gf_buffer *text) {
    if (model->game != NULL) {
        print_unexercised_functions(calibration, model->game->image, text);
    } else {
        print_unexercised(calibration, model, text);
    }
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

static void print_errors(const gf_time_errors *errors, const char *subject, gf_buffer *text) {
    gf_buffer_printf(text, "error in %s times: median %.2f%%, worst %.2f%% ", subject,
                     100 * errors->median, 100 * errors->worst);
    if (errors->a_line_out == 0) {
        gf_buffer_printf(text, "(no %s is out by a raster line)\n", subject);
    } else {
        gf_buffer_printf(
            text,
            "(tick %u: %s cycles in VICE, %s in the model; %s out by a raster line or more)\n",
            errors->worst_tick, gf_grouped(errors->worst_real).text,
            gf_grouped(errors->worst_model).text, gf_grouped(errors->a_line_out).text);
    }
}

void gf_accuracy_print(const gf_accuracy *accuracy, uint32_t ticks, gf_buffer *text) {
    if (accuracy->ticks.count < ticks) {
        gf_buffer_printf(text, "not timed: %s of the ticks, whose work was not seen to end\n",
                         gf_grouped(ticks - accuracy->ticks.count).text);
    }
    if (accuracy->ticks.count > 0) {
        print_errors(&accuracy->ticks, "tick", text);
    }
    if (accuracy->handlers.count > 0) {
        print_errors(&accuracy->handlers, "handler", text);
    }
    if (accuracy->ticks.count == 0) {
        return;
    }
    gf_buffer_printf(text, "longest tick in VICE: %s cycles (tick %u)\n",
                     gf_grouped(accuracy->longest_real).text, accuracy->longest_tick);
    gf_buffer_printf(text, "lost frames: %s in VICE, %s in the model",
                     gf_grouped(accuracy->real_lost).text, gf_grouped(accuracy->model_lost).text);
    if (accuracy->first_other_loss != 0) {
        const int64_t lag = accuracy->lag_at_other_loss;
        gf_buffer_printf(text,
                         "; they first differ at tick %u, whose work ends %s cycles %s in VICE",
                         accuracy->first_other_loss, gf_grouped((uint64_t)imaxabs(lag)).text,
                         lag < 0 ? "sooner" : "later");
    }
    gf_buffer_puts(text, "\n");
}
