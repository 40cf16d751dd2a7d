#include "run/costs.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };
static const char format_word[] = "goldframe-costs";

unsigned gf_cost_count(const gf_model *model) {
    unsigned count = 0;
    while (model->cost_names != NULL && model->cost_names[count] != NULL) {
        count++;
    }
    return count;
}

gf_text gf_cost_step(const char *name) {
    return (gf_text){name, strcspn(name, ".")};
}

bool gf_costs_share_step(const gf_model *model, unsigned one, unsigned other) {
    return gf_text_equals(gf_cost_step(model->cost_names[one]),
                          gf_cost_step(model->cost_names[other]));
}

typedef struct parser {
    const gf_model *model;
    gf_lines lines;
    gf_costs costs;
    unsigned named_on_line[GF_MAX_COSTS];
} parser;

static bool parse_cost(parser *in, gf_text name, gf_text value, gf_error *error) {
    const unsigned count = gf_cost_count(in->model);
    unsigned cost = 0;
    while (cost < count && !gf_text_is(name, in->model->cost_names[cost])) {
        cost++;
    }
    if (cost == count) {
        return gf_lines_error(&in->lines, error, "%s has no cost '%.*s' ('costs %s' prints them)",
                              in->model->name, GF_TEXT_ARGS(name), in->model->name);
    }
    if (in->named_on_line[cost] != 0) {
        return gf_lines_error(&in->lines, error, "'%.*s' was already given on line %u",
                              GF_TEXT_ARGS(name), in->named_on_line[cost]);
    }
    uint64_t cycles;
    if (!gf_text_number(value, GF_MAX_COST_CYCLES, &cycles)) {
        return gf_lines_error(&in->lines, error,
                              "'%.*s' needs a whole number of cycles from 0 to %d, without "
                              "separators, not '%.*s'",
                              GF_TEXT_ARGS(name), GF_MAX_COST_CYCLES, GF_TEXT_ARGS(value));
    }
    in->named_on_line[cost] = in->lines.number;
    in->costs.cycles[cost] = (uint32_t)cycles;
    return true;
}

static bool parse_entry(parser *in, gf_text entry, gf_error *error) {
    gf_text name;
    gf_text_next_word(&entry, "=:", &name);
    gf_text value = gf_text_trim(entry);
    if (value.length > 0 && (value.start[0] == '=' || value.start[0] == ':')) {
        value = gf_text_trim((gf_text){value.start + 1, value.length - 1});
    }
    if (gf_text_is(name, format_word)) {
        uint64_t version;
        return (gf_text_number(value, FORMAT_VERSION, &version) && version > 0) ||
               gf_lines_error(&in->lines, error, "cost format '%.*s' needs a newer goldframe",
                              GF_TEXT_ARGS(value));
    }
    if (gf_text_is(name, "basis")) {
        snprintf(in->costs.basis, sizeof in->costs.basis, "%.*s", (int)value.length, value.start);
        gf_make_printable(in->costs.basis);
        return true;
    }
    return parse_cost(in, name, value, error);
}

bool gf_costs_parse(gf_costs *costs, const gf_model *model, const void *bytes, size_t size,
                    bool complete, gf_error *error) {
    parser in = {.model = model, .costs = *costs};
    in.costs.basis[0] = '\0';
    if (!gf_lines_open(&in.lines, bytes, size, error)) {
        return false;
    }
    gf_text entry;
    while (gf_lines_next_entry(&in.lines, &entry)) {
        if (!parse_entry(&in, entry, error)) {
            return false;
        }
    }
    unsigned named = 0;
    const unsigned count = gf_cost_count(model);
    for (unsigned cost = 0; cost < count; cost++) {
        named += in.named_on_line[cost] != 0;
        if (complete && in.named_on_line[cost] == 0) {
            return gf_error_set(error, "no cycles are given for '%s'", model->cost_names[cost]);
        }
    }
    if (named == 0 && count > 0) {
        return gf_error_set(error, "it names no cost; a line reads '%s 100'", model->cost_names[0]);
    }
    *costs = in.costs;
    return true;
}

void gf_costs_write(const gf_costs *costs, const gf_model *model, const char *const *remarks,
                    gf_buffer *text) {
    gf_buffer_printf(text, "%s %d\n# CPU cycles of %s, stalls excluded.\n", format_word,
                     FORMAT_VERSION, model->name);
    if (costs->basis[0] != '\0') {
        gf_buffer_printf(text, "basis %s\n", costs->basis);
    }
    gf_buffer_puts(text, "\n");
    const unsigned count = gf_cost_count(model);
    for (unsigned cost = 0; cost < count; cost++) {
        gf_buffer_printf(text, "%-28s %7u", model->cost_names[cost], costs->cycles[cost]);
        if (remarks != NULL && remarks[cost] != NULL) {
            gf_buffer_printf(text, "  # %s", remarks[cost]);
        }
        gf_buffer_puts(text, "\n");
    }
}
