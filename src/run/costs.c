#include "run/costs.h"

#include "base/error.h"
#include "base/limits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only a C program's file needs the second, which has `function` lines. */
enum { PLAIN_VERSION = 1, FORMAT_VERSION = 2, DIGEST_DIGITS = 8 };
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

/* Costs by a hash of their names. A slot holds a cost plus 1, or 0 while it is empty. */
typedef struct cost_table {
    unsigned *slots;
    size_t size;
} cost_table;

static cost_table table_for(unsigned count) {
    const size_t size = 2 * (size_t)count + 1;
    return (cost_table){calloc(size, sizeof(unsigned)), size};
}

/* FNV-1a, blind to the case of letters. */
static unsigned *first_slot(cost_table table, gf_text name) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < name.length; i++) {
        hash = (hash ^ ((uint8_t)name.start[i] | 0x20U)) * 16777619U;
    }
    return table.slots + hash % table.size;
}

static unsigned *next_slot(cost_table table, unsigned *slot) {
    return slot + 1 < table.slots + table.size ? slot + 1 : table.slots;
}

bool gf_costs_link_steps(const gf_model *model, gf_step_link *links) {
    const unsigned count = gf_cost_count(model);
    const cost_table latest = table_for(count);
    if (latest.slots == NULL) {
        return false;
    }
    for (unsigned cost = 0; cost < count; cost++) {
        const gf_text step = gf_cost_step(model->cost_names[cost]);
        unsigned *slot = first_slot(latest, step);
        while (*slot != 0 && !gf_text_equals(step, gf_cost_step(model->cost_names[*slot - 1]))) {
            slot = next_slot(latest, slot);
        }
        links[cost] = (gf_step_link){.first = cost};
        if (*slot != 0) {
            links[cost].first = links[*slot - 1].first;
            links[*slot - 1].next = cost;
        }
        *slot = cost + 1;
    }
    free(latest.slots);
    return true;
}

typedef struct given_cost {
    unsigned line;
    uint32_t cycles;
} given_cost;

typedef struct parser {
    const gf_model *model;
    unsigned count;
    cost_table names;
    gf_lines lines;
    given_cost *given;
    gf_costs costs;
    gf_text outdated; /* the function in hand, if its code has changed or gone */
    bool any_outdated, is_built_in;
} parser;

/* The slot that holds this name, or else the empty one where it belongs. */
static unsigned *slot_of(const parser *in, gf_text name) {
    unsigned *slot = first_slot(in->names, name);
    while (*slot != 0 && !gf_text_is(name, in->model->cost_names[*slot - 1])) {
        slot = next_slot(in->names, slot);
    }
    return slot;
}

static bool parse_cost(parser *in, gf_text name, gf_text value, gf_error *error) {
    const unsigned found = *slot_of(in, name);
    if (found == 0) {
        return gf_lines_error(&in->lines, error, "%s has no cost '%.*s' ('costs %s' prints them)",
                              in->model->name, GF_TEXT_ARGS(name), in->model->name);
    }
    given_cost *given = &in->given[found - 1];
    if (given->line != 0) {
        return gf_lines_error(&in->lines, error, "'%.*s' was already given on line %u",
                              GF_TEXT_ARGS(name), given->line);
    }
    uint64_t cycles;
    if (!gf_text_number(value, GF_MAX_COST_CYCLES, &cycles)) {
        return gf_lines_error(&in->lines, error,
                              "'%.*s' needs a whole number of cycles from 0 to %d, without "
                              "separators, not '%.*s'",
                              GF_TEXT_ARGS(name), GF_MAX_COST_CYCLES, GF_TEXT_ARGS(value));
    }
    *given = (given_cost){in->lines.number, (uint32_t)cycles};
    return true;
}

/* As the model's own cost file has it; empty if there is no such function. */
static gf_text digest_of(const gf_model *model, gf_text function) {
    static const char word[] = "\nfunction ";
    for (const char *line = strstr(model->costs, word); line != NULL; line = strstr(line, word)) {
        line += strlen(word);
        const gf_text name = {line, strcspn(line, " ")};
        if (gf_text_equals(name, function)) {
            return (gf_text){line + name.length + 1, DIGEST_DIGITS};
        }
    }
    return (gf_text){"", 0};
}

static bool has_code(const parser *in, gf_text function, uint64_t digest) {
    uint64_t present;
    return gf_text_hex(digest_of(in->model, function), UINT32_MAX, &present) && present == digest;
}

static bool parse_function(parser *in, gf_text value, gf_error *error) {
    gf_text name;
    uint64_t digest;
    if (!gf_text_next_word(&value, "", &name) ||
        !gf_text_hex(gf_text_trim(value), UINT32_MAX, &digest)) {
        return gf_lines_error(&in->lines, error,
                              "'function' needs a name and the digest of its code, as 'costs' "
                              "prints them");
    }
    in->outdated = in->is_built_in || has_code(in, name, digest) ? (gf_text){"", 0} : name;
    if (in->outdated.length > 0) {
        char word[64];
        snprintf(word, sizeof word, "%.*s", GF_TEXT_ARGS(name));
        gf_make_printable(word);
        gf_list_append(in->costs.outdated, sizeof in->costs.outdated, word);
        in->any_outdated = true;
    }
    return true;
}

static bool is_outdated(const parser *in, gf_text cost) {
    gf_text function;
    gf_text number;
    return in->outdated.length > 0 && gf_text_split(cost, ".", &function, &number) &&
           gf_text_equals(function, in->outdated);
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
    if (in->model->game != NULL && gf_text_is(name, "function")) {
        return parse_function(in, value, error);
    }
    return is_outdated(in, name) || parse_cost(in, name, value, error);
}

static bool parse_entries(parser *in, bool complete, gf_error *error) {
    const char *const *names = in->model->cost_names;
    for (unsigned cost = in->count; cost-- > 0;) {
        *slot_of(in, gf_text_of(names[cost])) = cost + 1;
    }
    gf_text entry;
    while (gf_lines_next_entry(&in->lines, &entry)) {
        if (!parse_entry(in, entry, error)) {
            return false;
        }
    }
    bool any = in->count == 0 || in->any_outdated;
    for (unsigned cost = 0; cost < in->count; cost++) {
        any |= in->given[cost].line != 0;
        if (complete && in->given[cost].line == 0) {
            return gf_error_set(error, "no cycles are given for '%s'", names[cost]);
        }
    }
    return any || gf_error_set(error, "it names no cost; a line reads '%s 100'", names[0]);
}

bool gf_costs_parse(gf_costs *costs, const gf_model *model, const void *bytes, size_t size,
                    bool complete, gf_error *error) {
    const unsigned count = gf_cost_count(model);
    parser in = {.model = model,
                 .count = count,
                 .is_built_in = complete,
                 .names = table_for(count),
                 .given = calloc((size_t)count + 1, sizeof(given_cost)),
                 .costs = {.cycles = costs->cycles, .named = costs->named}};
    bool parsed = false;
    if (in.names.slots == NULL || in.given == NULL) {
        gf_error_set(error, "out of memory");
    } else {
        parsed =
            gf_lines_open(&in.lines, bytes, size, error) && parse_entries(&in, complete, error);
    }
    if (parsed) {
        *costs = in.costs;
        for (unsigned cost = 0; cost < count; cost++) {
            if (in.given[cost].line != 0) {
                costs->cycles[cost] = in.given[cost].cycles;
            }
            if (in.given[cost].line != 0 && costs->named != NULL) {
                costs->named[cost] = true;
            }
        }
    }
    free(in.names.slots);
    free(in.given);
    return parsed;
}

static void write_function(const gf_model *model, gf_text function, gf_buffer *text) {
    const gf_text digest = digest_of(model, function);
    if (digest.length > 0) {
        gf_buffer_printf(text, "function %.*s %.*s\n", (int)function.length, function.start,
                         GF_TEXT_ARGS(digest));
    }
}

void gf_costs_write(const gf_costs *costs, const gf_model *model, const char *const *remarks,
                    gf_buffer *text) {
    gf_text function = {"", 0};
    gf_buffer_printf(text, "%s %d\n# CPU cycles of %s, stalls excluded.\n", format_word,
                     model->game != NULL ? FORMAT_VERSION : PLAIN_VERSION, model->name);
    if (costs->basis[0] != '\0') {
        gf_buffer_printf(text, "basis %s\n", costs->basis);
    }
    gf_buffer_puts(text, "\n");
    const unsigned count = gf_cost_count(model);
    for (unsigned cost = 0; cost < count; cost++) {
        if (costs->named != NULL && !costs->named[cost]) {
            continue;
        }
        const gf_text step = gf_cost_step(model->cost_names[cost]);
        if (model->game != NULL && !gf_text_equals(step, function)) {
            function = step;
            write_function(model, function, text);
        }
        gf_buffer_printf(text, "%-28s %7u", model->cost_names[cost], costs->cycles[cost]);
        if (remarks != NULL && remarks[cost] != NULL) {
            gf_buffer_printf(text, "  # %s", remarks[cost]);
        }
        gf_buffer_puts(text, "\n");
    }
}
