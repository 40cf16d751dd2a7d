#include "runtime/value.h"

#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static gf_value integer_value(int64_t integer) {
    return (gf_value){GF_VALUE_INTEGER, integer, .real = (double)integer};
}

static gf_value place_value(gf_value_kind kind, gf_pointer pointer, const gf_image_type *type) {
    return (gf_value){kind, GF_ADDRESS(pointer), GF_ADDRESS(pointer), pointer, type};
}

gf_value gf_value_of(const gf_image *image, const gf_image_type *type, uint32_t bits,
                     uint64_t raw) {
    if (type->kind == GF_TYPE_POINTER) {
        return place_value(GF_VALUE_POINTER, raw, &image->types[type->target]);
    }
    const int64_t number = gf_type_number(image, type, bits, raw);
    return type->kind == GF_TYPE_FLOAT ? (gf_value){GF_VALUE_REAL, .real = gf_float_of(number)}
                                       : integer_value(number);
}

static bool parse_number(gf_value *value, gf_text text, gf_error *error) {
    const size_t sign = text.start[0] == '-';
    const gf_text digits = {text.start + sign, text.length - sign};
    uint64_t magnitude = 0;
    if (digits.length > 1 && digits.start[0] == '0' && isdigit((unsigned char)digits.start[1])) {
        return gf_error_set(error, "'%.*s' could be octal or decimal; leave out the 0 in front",
                            GF_TEXT_ARGS(text));
    }
    if (gf_text_number(digits, INT64_MAX, &magnitude)) {
        *value = integer_value(sign ? -(int64_t)magnitude : (int64_t)magnitude);
        return true;
    }
    char copy[81];
    char *end = NULL;
    snprintf(copy, sizeof copy, "%.*s", GF_TEXT_ARGS(text));
    *value = (gf_value){GF_VALUE_REAL, .real = strtod(copy, &end)};
    return (size_t)(end - copy) + (end > copy && *end == 'f') == text.length ||
           gf_error_set(error, "'%s' is not a number", copy);
}

static bool parse_constant(gf_value *value, const gf_image *image, gf_text text) {
    static const gf_image_part usual[] = {{.name = "NULL"}, {.name = "false"}, {.name = "true", 1}};
    for (const gf_image_type *type = image->types; type->name != NULL; type++) {
        for (uint32_t i = 0; type->kind == GF_TYPE_ENUM && i < type->count; i++) {
            if (gf_text_equals(text, gf_text_of(image->parts[type->first_part + i].name))) {
                *value = integer_value(image->parts[type->first_part + i].value);
                return true;
            }
        }
    }
    for (size_t i = 0; i < GF_COUNT(usual); i++) {
        if (gf_text_equals(text, gf_text_of(usual[i].name))) {
            *value = integer_value(usual[i].value);
            return true;
        }
    }
    return false;
}

static bool parse_function(gf_value *value, const gf_image *image, const gf_image_symbol *symbol,
                           gf_error *error) {
    const uint16_t address = image->functions[symbol->index].address;
    *value = place_value(GF_VALUE_POINTER, GF_POINTER(address, 0, 0, GF_RAW_ADDRESS),
                         &image->types[symbol->type]);
    return address != 0 ||
           gf_error_set(error, "%s is a function whose address the program never takes",
                        symbol->name);
}

bool gf_value_parse(gf_value *value, gf_scope scope, gf_text text, gf_error *error) {
    text = gf_text_trim(text);
    if (text.length == 0) {
        return gf_error_set(error, "a value is missing");
    }
    const size_t takes_address = text.start[0] == '&';
    const gf_text name =
        gf_text_trim((gf_text){text.start + takes_address, text.length - takes_address});
    gf_text rest = name;
    const gf_image_symbol *symbol = gf_symbol_take(scope.image, &rest);
    if (symbol != NULL && gf_symbol_is_function(symbol) && rest.length == 0) {
        return parse_function(value, scope.image, symbol, error);
    }
    if (symbol == NULL && strchr("-.$0123456789", text.start[0]) != NULL) {
        return parse_number(value, text, error);
    }
    if (symbol == NULL && parse_constant(value, scope.image, text)) {
        return true;
    }
    gf_variable variable;
    if (!gf_variable_find(&variable, scope, name, error)) {
        return false;
    }
    if (takes_address || gf_type_has_parts(variable.type)) {
        *value = place_value(takes_address ? GF_VALUE_POINTER : GF_VALUE_WHOLE, variable.at,
                             variable.type);
        return variable.bits == 0 ||
               gf_error_set(error, "%.*s is a bit-field, which has no address", GF_TEXT_ARGS(name));
    }
    *value = gf_value_of(scope.image, variable.type, variable.bits,
                         variable.type->kind == GF_TYPE_POINTER
                             ? gf_variable_pointer(scope, variable)
                             : (uint64_t)gf_variable_read(scope, variable));
    return true;
}

static const gf_image_type *innermost(const gf_image *image, const gf_image_type *type) {
    while (type->kind == GF_TYPE_ARRAY) {
        type = &image->types[type->target];
    }
    return type;
}

/* Each file has its own copy of a type. A pointer to bytes or to void may point to anything. */
static bool may_point_to(const gf_image *image, const gf_image_type *wanted,
                         const gf_image_type *given) {
    wanted = innermost(image, wanted);
    given = innermost(image, given);
    return wanted->kind == GF_TYPE_VOID || given->kind == GF_TYPE_VOID ||
           (wanted->size == 1 && !gf_type_has_parts(wanted)) ||
           strcmp(wanted->name, given->name) == 0;
}

static bool convert_place(uint64_t *raw, const gf_image *image, gf_value value,
                          const gf_image_type *type, gf_error *error) {
    const bool points = value.kind == GF_VALUE_POINTER || value.type->kind == GF_TYPE_ARRAY;
    *raw = value.pointer;
    return (points ? type->kind == GF_TYPE_POINTER &&
                         may_point_to(image, &image->types[type->target], value.type)
                   : strcmp(type->name, value.type->name) == 0) ||
           gf_error_set(error, "its type is %s, and the value's is %s%s", type->name,
                        value.type->name, value.kind == GF_VALUE_POINTER ? " *" : "");
}

static bool convert_real(uint64_t *raw, double real, gf_error *error) {
    if (isfinite(real) && fabs(real) > FLT_MAX) {
        return gf_error_set(error, "%g does not fit a float", real);
    }
    const float narrow = (float)real;
    uint32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    *raw = bits;
    return true;
}

bool gf_value_convert(uint64_t *raw, const gf_image *image, gf_value value,
                      const gf_image_type *type, uint32_t bits, gf_error *error) {
    if (value.kind == GF_VALUE_POINTER || value.kind == GF_VALUE_WHOLE) {
        return convert_place(raw, image, value, type, error);
    }
    if (type->kind == GF_TYPE_FLOAT) {
        return convert_real(raw, value.real, error);
    }
    if (gf_type_has_parts(type) || value.kind == GF_VALUE_REAL) {
        return gf_error_set(error, "its type is %s, which cannot hold %g", type->name, value.real);
    }
    const int64_t range = type->kind == GF_TYPE_BOOL ? 2 : INT64_C(1) << gf_type_bits(type, bits);
    const int64_t least = gf_type_is_signed(image, type) ? -range / 2 : 0;
    *raw = type->kind == GF_TYPE_POINTER ? GF_POINTER(value.integer, 0, 0, GF_RAW_ADDRESS)
                                         : (uint64_t)value.integer % (uint64_t)range;
    return (value.integer >= least && value.integer < least + range) ||
           gf_error_set(error,
                        "its type is %s, which holds %" PRId64 " to %" PRId64 " and not %" PRId64,
                        type->name, least, least + range - 1, value.integer);
}
