/* What goldframe/game.h gives to unit tests of a program's rules. */
#include "machine/clock.h"
#include "run/report.h"
#include "run/run.h"
#include "runtime/execute.h"
#include "runtime/trust.h"
#include "runtime/value.h"

#include <math.h>
#include <string.h>

static bool scope_of(gf_scope *scope, const gf_run *run, gf_error *error) {
    const gf_model *model = run->setup->model;
    if (model->game == NULL) {
        gf_error_set(error, "the model %s is not a C program", model->name);
        return false;
    }
    *scope = (gf_scope){model->game->image, run->system->state};
    return gf_run_can_be_trusted(run, error);
}

static bool get(gf_value *value, const gf_run *run, const char *name, gf_error *error) {
    gf_scope scope;
    return scope_of(&scope, run, error) && gf_value_parse(value, scope, gf_text_of(name), error) &&
           (value->kind != GF_VALUE_WHOLE ||
            gf_error_set(error, "%s has the type %s; name one of its parts", name,
                         value->type->name));
}

bool gf_game_get(const gf_run *run, const char *name, int64_t *value, gf_error *error) {
    gf_value found = {0};
    if (!get(&found, run, name, error)) {
        return false;
    }
    if (found.kind == GF_VALUE_REAL) {
        return gf_error_set(error, "%s is a float; get it with gf_get_float or gf_game_get_float",
                            name);
    }
    *value = found.integer;
    return true;
}

bool gf_game_get_float(const gf_run *run, const char *name, double *value, gf_error *error) {
    gf_value found = {0};
    if (!get(&found, run, name, error)) {
        return false;
    }
    *value = found.real;
    return true;
}

static bool assign(gf_run *run, gf_scope scope, gf_variable variable, gf_text text,
                   gf_error *error) {
    gf_value value = {0};
    uint64_t raw = 0;
    if (variable.is_constant) {
        return gf_error_set(error, "it is const");
    }
    if (gf_type_has_parts(variable.type)) {
        return gf_error_set(error, "its type is %s; name one of its parts", variable.type->name);
    }
    if (!gf_value_parse(&value, scope, text, error) ||
        !gf_value_convert(&raw, scope.image, value, variable.type, variable.bits, error)) {
        return false;
    }
    gf_variable_write(run->system, variable, raw);
    return true;
}

bool gf_game_set(gf_run *run, const char *assignment, gf_error *error) {
    gf_scope scope;
    gf_text name;
    gf_text value;
    gf_variable variable;
    if (!gf_text_split(gf_text_of(assignment), "=", &name, &value)) {
        return gf_error_set(error, "'%s' is not NAME = VALUE", assignment);
    }
    return scope_of(&scope, run, error) && gf_variable_find(&variable, scope, name, error) &&
           (assign(run, scope, variable, value, error) ||
            gf_error_prefix(error, "%.*s", GF_TEXT_ARGS(gf_text_trim(name))));
}

static bool read_arguments(uint64_t *arguments, gf_scope scope, const gf_image_type *function,
                           gf_text list, gf_error *error) {
    if (memchr(list.start, '(', list.length) != NULL) {
        return gf_error_set(error, "an argument is a number or a name, and cannot hold a macro, a "
                                   "call or a cast; work its value out in the test");
    }
    uint32_t count = gf_text_trim(list).length > 0;
    for (size_t i = 0; i < list.length; i++) {
        count += list.start[i] == ',';
    }
    if (count != function->count) {
        return gf_error_set(error, "it takes %u argument%s, not %u", function->count,
                            function->count == 1 ? "" : "s", count);
    }
    for (uint32_t i = 0; i < count; i++) {
        const gf_image *image = scope.image;
        const gf_image_type *type = &image->types[image->parts[function->first_part + i].type];
        gf_text text;
        gf_value value = {0};
        gf_text_split(list, ",", &text, &list);
        if (!gf_value_parse(&value, scope, text, error) ||
            !gf_value_convert(&arguments[i], image, value, type, 0, error)) {
            return gf_error_prefix(error, "argument %u", i + 1);
        }
    }
    return true;
}

static gf_call_result execute(gf_system *system, const gf_image *image,
                              const gf_image_symbol *symbol, const uint64_t *arguments) {
    const gf_image_type *type = &image->types[image->types[symbol->type].target];
    const uint64_t began = system->now;
    const uint64_t worked = gf_system_worked(system);
    const uint64_t raw = gf_game_execute(system, &image->functions[symbol->index], arguments);
    const gf_value value = gf_value_of(image, type, 0, type->kind == GF_TYPE_VOID ? 0 : raw);
    const bool truncates = value.kind == GF_VALUE_REAL && fabs(value.real) < (double)INT64_MAX;
    return (gf_call_result){.value = truncates ? (int64_t)value.real : value.integer,
                            .real = value.real,
                            .cycles = gf_system_worked(system) - worked,
                            .wall_cycles = system->now - began};
}

bool gf_game_call(gf_run *run, const char *call, gf_call_result *result, gf_error *error) {
    gf_scope scope;
    gf_text name;
    gf_text list;
    if (!gf_text_split(gf_text_trim(gf_text_of(call)), "(", &name, &list) || list.length == 0 ||
        list.start[--list.length] != ')') {
        return gf_error_set(error, "'%s' is not NAME(ARGUMENTS)", call);
    }
    if (!scope_of(&scope, run, error)) {
        return false;
    }
    gf_text rest = name;
    const gf_image_symbol *symbol = gf_symbol_take(scope.image, &rest);
    uint64_t arguments[GF_MAX_PARAMETERS] = {0};
    if (symbol == NULL || !gf_symbol_is_function(symbol) || rest.length > 0) {
        return gf_symbol_missing(scope.image, name, true, error);
    }
    if (symbol->kind == GF_SYMBOL_UNCALLABLE) {
        return gf_error_set(error,
                            "%s returns a struct or takes '...'; call it from a function of your "
                            "own, in a file of `with`",
                            symbol->name);
    }
    if (!read_arguments(arguments, scope, &scope.image->types[symbol->type], list, error)) {
        return gf_error_prefix(error, "%s", symbol->name);
    }
    *result = execute(run->system, scope.image, symbol, arguments);
    return gf_run_can_be_trusted(run, error);
}

/* For any model; it is here because a C program knows more names than it reports. */
bool gf_run_number(const gf_run *run, const char *name, int64_t *value) {
    gf_error unused;
    if (run->setup->model->game != NULL && gf_game_get(run, name, value, &unused)) {
        return true;
    }
    gf_report report = {0};
    gf_run_describe(run, &report);
    bool found = false;
    for (size_t i = 0; i < report.count && !found; i++) {
        found = !report.entries[i].is_text && strcmp(report.entries[i].name, name) == 0;
        if (found) {
            *value = report.entries[i].number;
        }
    }
    gf_report_free(&report);
    return found;
}
