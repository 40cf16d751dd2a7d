#include "runtime/variables_json.h"

#include "base/json.h"

#include <math.h>

/* These return NULL if memory is short, as Jansson's own do. */
static json_t *unless_failed(json_t *value, bool failed) {
    if (failed) {
        json_decref(value);
    }
    return failed ? NULL : value;
}

static json_t *real_of(float real) {
    if (isfinite(real)) {
        return json_real(real);
    }
    return json_string(isnan(real) ? "nan" : real < 0 ? "-inf" : "inf");
}

static json_t *value_of(gf_scope scope, gf_variable variable) {
    const gf_image_type *type = variable.type;
    if (!gf_type_has_parts(type)) {
        const int64_t number = gf_variable_read(scope, variable);
        return type->kind == GF_TYPE_FLOAT ? real_of(gf_float_of(number)) : json_integer(number);
    }
    json_t *parts = type->kind == GF_TYPE_ARRAY ? json_array() : json_object();
    bool failed = false;
    for (uint32_t i = 0; i < type->count; i++) {
        json_t *part = value_of(scope, gf_variable_part(scope.image, variable, i));
        failed |= (type->kind == GF_TYPE_ARRAY
                       ? json_array_append_new(parts, part)
                       : json_object_set_new(parts, scope.image->parts[type->first_part + i].name,
                                             part)) != 0;
    }
    return unless_failed(parts, failed);
}

static json_t *type_of(const gf_image *image, const gf_image_type *type, uint32_t bits);

static json_t *parts_of(const gf_image *image, const gf_image_type *type) {
    json_t *parts = json_object();
    bool failed = false;
    for (uint32_t i = 0; i < type->count; i++) {
        const gf_image_part *part = &image->parts[type->first_part + i];
        failed |=
            json_object_set_new(parts, part->name,
                                type->kind == GF_TYPE_ENUM
                                    ? json_integer(part->value)
                                    : type_of(image, &image->types[part->type], part->bits)) != 0;
    }
    return unless_failed(parts, failed);
}

static json_t *type_of(const gf_image *image, const gf_image_type *type, uint32_t bits) {
    static const char *const kinds[] = {
        [GF_TYPE_VOID] = "void",        [GF_TYPE_BOOL] = "bool",
        [GF_TYPE_SIGNED] = "signed",    [GF_TYPE_UNSIGNED] = "unsigned",
        [GF_TYPE_FLOAT] = "float",      [GF_TYPE_ENUM] = "enum",
        [GF_TYPE_POINTER] = "pointer",  [GF_TYPE_ARRAY] = "array",
        [GF_TYPE_STRUCT] = "struct",    [GF_TYPE_UNION] = "union",
        [GF_TYPE_FUNCTION] = "function"};
    json_t *described = json_pack("{ss ss sI}", "name", type->name, "kind", kinds[type->kind],
                                  "bits", (json_int_t)(bits != 0 ? bits : 8 * type->size));
    bool failed = false;
    if (type->kind == GF_TYPE_ARRAY) {
        failed |= json_object_set_new(described, "count", json_integer(type->count)) != 0;
        failed |= json_object_set_new(described, "element",
                                      type_of(image, &image->types[type->target], 0)) != 0;
    } else if (type->kind == GF_TYPE_ENUM || gf_type_has_parts(type)) {
        failed |= json_object_set_new(described, type->kind == GF_TYPE_ENUM ? "values" : "members",
                                      parts_of(image, type)) != 0;
    }
    return unless_failed(described, failed);
}

void gf_variables_to_json(gf_scope scope, gf_report *report) {
    report->values = json_object();
    report->types = json_object();
    for (const gf_image_symbol *symbol = scope.image->symbols; symbol->name != NULL; symbol++) {
        if (symbol->kind == GF_SYMBOL_VARIABLE) {
            const gf_variable variable = gf_variable_of(scope.image, symbol);
            report->failed |=
                json_object_set_new(report->values, symbol->name, value_of(scope, variable)) != 0 ||
                json_object_set_new(report->types, symbol->name,
                                    type_of(scope.image, variable.type, 0)) != 0;
        }
    }
    if (scope.state->ended) {
        report->failed |= json_object_set_new(report->values, GF_EXIT_STATUS_NAME,
                                              json_integer(scope.state->exit_status)) != 0;
    }
}
