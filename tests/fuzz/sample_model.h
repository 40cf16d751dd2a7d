/* A model with an option of each kind, faults and costs, for the parsers that need one. */
#ifndef TESTS_FUZZ_SAMPLE_MODEL_H
#define TESTS_FUZZ_SAMPLE_MODEL_H

#include <goldframe/c64.h>

static void sample_tick(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, 0);
}

static const gf_model sample_model = {
    .name = "sample",
    .machine = &gf_c64,
    .tick = sample_tick,
    .cost_names = (const char *const[]){"move", "draw.cell", "draw.row", NULL},
    .costs = "move 10\ndraw.cell 20\ndraw.row 30\n",
    .options = (const gf_option[]){{.name = "speed", .default_value = "1", .min = -999, .max = 999},
                                   {.name = "mode",
                                    .default_value = "easy",
                                    .choices = (const char *const[]){"easy", "hard", NULL}},
                                   {.name = "title"},
                                   {0}},
    .faults = (const gf_fault[]){{.name = "no-erase"}, {0}},
};

#endif
