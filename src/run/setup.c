#include "run/setup.h"

#include "base/error.h"
#include "base/limits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool parse_choice(const gf_option *option, gf_text text, gf_option_value *value,
                         gf_error *error) {
    char known[256] = "";
    for (int32_t i = 0; option->choices[i] != NULL; i++) {
        if (gf_text_is(text, option->choices[i])) {
            value->number = i;
            snprintf(value->text, sizeof value->text, "%s", option->choices[i]);
            return true;
        }
        gf_list_append(known, sizeof known, option->choices[i]);
    }
    return gf_error_set(error, "'%.*s' is not one of: %s", GF_TEXT_ARGS(text), known);
}

static bool parse_number(const gf_option *option, gf_text text, gf_option_value *value,
                         gf_error *error) {
    const size_t sign = text.length > 0 && text.start[0] == '-';
    uint64_t magnitude;
    if (gf_text_number((gf_text){text.start + sign, text.length - sign}, INT32_MAX, &magnitude)) {
        value->number = sign ? -(int32_t)magnitude : (int32_t)magnitude;
        if (value->number >= option->min && value->number <= option->max) {
            snprintf(value->text, sizeof value->text, "%d", value->number);
            return true;
        }
    }
    return gf_error_set(error, "'%.*s' is not a whole number from %d to %d", GF_TEXT_ARGS(text),
                        option->min, option->max);
}

static bool parse_text(gf_text text, gf_option_value *value, gf_error *error) {
    if (text.length >= sizeof value->text) {
        return gf_error_set(error, "longer than %zu characters", sizeof value->text - 1);
    }
    memcpy(value->text, text.start, text.length);
    return true;
}

static bool parse_value(const gf_option *option, gf_text text, gf_option_value *result,
                        gf_error *error) {
    gf_option_value value = {0};
    bool parsed;
    if (option->choices != NULL) {
        parsed = parse_choice(option, text, &value, error);
    } else if (option->max > option->min) {
        parsed = parse_number(option, text, &value, error);
    } else {
        parsed = parse_text(text, &value, error);
    }
    if (!parsed || (option->accepts != NULL && !option->accepts(value.text, error))) {
        return gf_error_prefix(error, "option %s", option->name);
    }
    *result = value;
    return true;
}

static bool parse_default(const gf_option *option, gf_option_value *value, gf_error *error) {
    const char *text = option->default_value != NULL ? option->default_value : "";
    return parse_value(option, gf_text_of(text), value, error);
}

static bool set_fault(gf_setup *setup, gf_text name, gf_error *error) {
    char known[256] = "none";
    const gf_fault *faults = setup->model->faults;
    for (unsigned i = 0; faults[i].name != NULL; i++) {
        if (gf_text_is(name, faults[i].name)) {
            setup->config.fault = i + 1;
            return true;
        }
        gf_list_append(known, sizeof known, faults[i].name);
    }
    if (!gf_text_is(name, "none")) {
        return gf_error_set(error, "option fault: '%.*s' is not one of: %s", GF_TEXT_ARGS(name),
                            known);
    }
    setup->config.fault = 0;
    return true;
}

bool gf_setup_option(gf_setup *setup, const char *assignment, gf_error *error) {
    const gf_model *model = setup->model;
    gf_text key;
    gf_text value;
    if (!gf_text_split(gf_text_of(assignment), "=", &key, &value)) {
        return gf_error_set(error, "'%s' is not KEY=VALUE", assignment);
    }
    key = gf_text_trim(key);
    value = gf_text_trim(value);
    char known[256] = "";
    for (unsigned i = 0; i < setup->config.option_count; i++) {
        if (gf_text_is(key, model->options[i].name)) {
            return parse_value(&model->options[i], value, &setup->config.options[i], error);
        }
        gf_list_append(known, sizeof known, model->options[i].name);
    }
    if (model->faults != NULL) {
        if (gf_text_is(key, "fault")) {
            return set_fault(setup, value, error);
        }
        gf_list_append(known, sizeof known, "fault");
    }
    return gf_error_set(error, "%s has no option '%.*s'; it has: %s", model->name,
                        GF_TEXT_ARGS(key), known[0] != '\0' ? known : "none");
}

static bool load_costs(gf_setup *setup, const void *bytes, size_t size, bool complete,
                       gf_error *error) {
    gf_costs costs = {.cycles = setup->config.costs, .named = complete ? NULL : setup->measured};
    if (!gf_costs_parse(&costs, setup->model, bytes, size, complete, error)) {
        return false;
    }
    snprintf(setup->costs_basis, sizeof setup->costs_basis, "%s", costs.basis);
    snprintf(setup->outdated_costs, sizeof setup->outdated_costs, "%s", costs.outdated);
    return true;
}

bool gf_setup_costs(gf_setup *setup, const void *bytes, size_t size, gf_error *error) {
    return load_costs(setup, bytes, size, false, error);
}

static bool set_defaults(gf_setup *setup, gf_error *error) {
    const gf_model *model = setup->model;
    gf_config *config = &setup->config;
    if (model->program != NULL && model->tick == NULL) {
        return gf_error_set(error, "this model only stands for a C program; open that with "
                                   "gf_game_open, and run its gf_game_model");
    }
    if (model->machine == NULL || model->tick == NULL) {
        return gf_error_set(error, "a model needs a machine and a tick routine");
    }
    config->machine = model->machine;
    config->region = model->machine->regions;
    memcpy(config->chargen, gf_builtin_font, sizeof config->chargen);
    for (const gf_option *option = model->options; option && option->name; option++) {
        if (config->option_count == GF_MAX_OPTIONS) {
            return gf_error_set(error, "more than %d options", GF_MAX_OPTIONS);
        }
        if (!parse_default(option, &config->options[config->option_count++], error)) {
            return false;
        }
    }
    if (!gf_costs_link_steps(model, setup->steps)) {
        return gf_error_set(error, "out of memory");
    }
    const char *costs = model->costs != NULL ? model->costs : "";
    return load_costs(setup, costs, strlen(costs), true, error) ||
           gf_error_prefix(error, "its built-in costs");
}

const gf_model *gf_model_find(const gf_model *const *models, const char *name, gf_error *error) {
    char known[256] = "";
    for (; *models != NULL; models++) {
        if (gf_text_is(gf_text_of(name), (*models)->name)) {
            return *models;
        }
        gf_list_append(known, sizeof known, (*models)->name);
    }
    gf_error_set(error, "no model '%s'; there are: %s", name, known);
    return NULL;
}

static size_t setup_size(unsigned cost_count) {
    return sizeof(gf_setup) + cost_count * (sizeof(gf_step_link) + sizeof(uint32_t) + sizeof(bool));
}

static void place_costs(gf_setup *setup, unsigned count) {
    setup->config.cost_count = count;
    setup->config.costs = (void *)(setup->steps + count);
    setup->measured = (void *)(setup->config.costs + count);
}

gf_setup *gf_setup_new(const gf_model *model, gf_error *error) {
    if (model == NULL || model->name == NULL) {
        gf_error_set(error, "a run needs a model with a name");
        return NULL;
    }
    const unsigned cost_count = gf_cost_count(model);
    gf_setup *setup = calloc(1, setup_size(cost_count));
    if (setup == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    setup->model = setup->config.model = model;
    setup->references = 1;
    place_costs(setup, cost_count);
    if (!set_defaults(setup, error)) {
        gf_error_prefix(error, "model %s", model->name);
        free(setup);
        return NULL;
    }
    return setup;
}

gf_setup *gf_setup_copy(const gf_setup *setup, gf_error *error) {
    const unsigned cost_count = setup->config.cost_count;
    gf_setup *copy = malloc(setup_size(cost_count));
    if (copy != NULL) {
        memcpy(copy, setup, setup_size(cost_count));
        place_costs(copy, cost_count);
        copy->references = 1;
        if (gf_input_copy(&copy->input, &setup->input)) {
            return copy;
        }
    }
    free(copy);
    gf_error_set(error, "out of memory");
    return NULL;
}

void gf_setup_release(gf_setup *setup) {
    if (setup != NULL && --setup->references == 0) {
        gf_input_free(&setup->input);
        free(setup);
    }
}

bool gf_setup_region(gf_setup *setup, const char *name, gf_error *error) {
    const gf_region *region = gf_region_find(setup->config.machine, name, error);
    if (region != NULL) {
        setup->config.region = region;
    }
    return region != NULL;
}

bool gf_setup_input(gf_setup *setup, const void *bytes, size_t size, gf_error *error) {
    gf_input_free(&setup->input);
    return gf_input_parse(&setup->input, bytes, size, error);
}

bool gf_chargen_parse(uint8_t chargen[GF_CHARGEN_SIZE], const uint8_t *bytes, size_t size,
                      gf_error *error) {
    enum { SET_SIZE = GF_CHARGEN_SIZE / 2, LOAD_ADDRESS = 2 };
    const size_t header = size % SET_SIZE == LOAD_ADDRESS ? LOAD_ADDRESS : 0;
    const size_t length = size - header;
    if (length != SET_SIZE && length != GF_CHARGEN_SIZE) {
        return gf_error_set(error, "a character ROM has 4096 bytes (or 2048 for one set), not %zu",
                            size);
    }
    memcpy(chargen, bytes + header, SET_SIZE);
    memcpy(chargen + SET_SIZE, bytes + size - SET_SIZE, SET_SIZE);
    return true;
}

static bool is_save_option(const gf_model *model, unsigned option) {
    return model->save_option && strcmp(model->options[option].name, model->save_option) == 0;
}

bool gf_setup_changed_option(const gf_setup *setup, unsigned index, gf_assignment *assignment) {
    const gf_model *model = setup->model;
    for (unsigned i = 0; i < setup->config.option_count; i++) {
        gf_option_value usual = {0};
        gf_error unused;
        parse_default(&model->options[i], &usual, &unused);
        const char *text = setup->config.options[i].text;
        if (!is_save_option(model, i) && strcmp(text, usual.text) != 0 && index-- == 0) {
            snprintf(assignment->text, sizeof assignment->text, "%.60s=%s", model->options[i].name,
                     text);
            return true;
        }
    }
    if (setup->config.fault == 0 || index > 0) {
        return false;
    }
    snprintf(assignment->text, sizeof assignment->text, "fault=%s",
             model->faults[setup->config.fault - 1].name);
    return true;
}

const char *gf_setup_save_path(const gf_setup *setup) {
    for (unsigned i = 0; i < setup->config.option_count; i++) {
        if (is_save_option(setup->model, i)) {
            return setup->config.options[i].text;
        }
    }
    return "";
}

static uint64_t start_cycle(const gf_setup *setup) {
    const gf_region *region = setup->config.region;
    uint64_t of_same_timing = 0;
    for (const gf_start *start = setup->model->starts; start && start->region; start++) {
        if (strcmp(start->region, region->name) == 0) {
            return start->cycle;
        }
        if (region->variant_of != NULL && strcmp(start->region, region->variant_of->name) == 0) {
            of_same_timing = start->cycle;
        }
    }
    return of_same_timing;
}

uint64_t gf_setup_boot_time(const gf_setup *setup) {
    return start_cycle(setup) % gf_region_frame_cycles(setup->config.region);
}

uint64_t gf_setup_cycle_offset(const gf_setup *setup) {
    return start_cycle(setup) - gf_setup_boot_time(setup);
}
