#include "runtime/variables.h"

#include "c64/cpu.h"

#include <ctype.h>
#include <string.h>

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

static void skip(gf_text *text, size_t length) {
    *text = gf_text_trim((gf_text){text->start + length, text->length - length});
}

static bool begins_with(gf_text text, const char *prefix) {
    return strlen(prefix) <= text.length && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static bool take(gf_text *text, const char *sign) {
    const bool found = begins_with(*text, sign);
    skip(text, found ? strlen(sign) : 0);
    return found;
}

static gf_text first_word(gf_text text) {
    size_t length = 0;
    while (length < text.length && is_name_character(text.start[length])) {
        length++;
    }
    return (gf_text){text.start, length};
}

/* The longest, since a static local's name begins with its function's. */
const gf_image_symbol *gf_symbol_take(const gf_image *image, gf_text *text) {
    const gf_image_symbol *found = NULL;
    size_t longest = 0;
    for (const gf_image_symbol *symbol = image->symbols; symbol->name != NULL; symbol++) {
        const size_t length = strlen(symbol->name);
        if (length > longest && begins_with(*text, symbol->name) &&
            (length == text->length || !is_name_character(text->start[length]))) {
            found = symbol;
            longest = length;
        }
    }
    skip(text, longest);
    return found;
}

static gf_text last_word(const char *name) {
    const char *start = name;
    for (; *name != '\0'; name++) {
        start = *name == ':' || *name == '.' ? name + 1 : start;
    }
    return first_word(gf_text_of(start));
}

bool gf_symbol_missing(const gf_image *image, gf_text text, bool is_function, gf_error *error) {
    char word[81];
    char alike[200] = "";
    char all[200] = "";
    snprintf(word, sizeof word, "%.*s", GF_TEXT_ARGS(first_word(text)));
    for (const gf_image_symbol *symbol = image->symbols; symbol->name != NULL; symbol++) {
        if (gf_symbol_is_function(symbol) == is_function) {
            gf_list_append(gf_text_is(last_word(symbol->name), word) ? alike : all, sizeof all,
                           symbol->name);
        }
    }
    const bool looks_like_macro = alike[0] == '\0' && word[0] >= 'A' && word[0] <= 'Z';
    return gf_error_set(
        error, "the program has no %s '%.*s'%s; %s: %s", is_function ? "function" : "variable",
        GF_TEXT_ARGS(text),
        looks_like_macro ? " (macros and the library's constants are not known by name)" : "",
        alike[0] != '\0' ? "of that name it has" : "it has",
        alike[0] != '\0' ? alike
        : all[0] != '\0' ? all
                         : "none");
}

gf_variable gf_variable_of(const gf_image *image, const gf_image_symbol *symbol) {
    const gf_image_object *object = &image->objects[symbol->index];
    return (gf_variable){.type = &image->types[symbol->type],
                         .at = GF_POINTER(object->address, object->address,
                                          object->element_size ? 0 : object->size, symbol->index),
                         .is_constant = symbol->kind == GF_SYMBOL_CONSTANT};
}

gf_variable gf_variable_part(const gf_image *image, gf_variable whole, uint32_t index) {
    gf_variable part = whole;
    if (whole.type->kind == GF_TYPE_ARRAY) {
        part.type = &image->types[whole.type->target];
        part.at += GF_POINTER(index * part.type->size, 0, 0, 0);
    } else {
        const gf_image_part *member = &image->parts[whole.type->first_part + index];
        part.type = &image->types[member->type];
        part.at += GF_POINTER(member->value / 8, 0, 0, 0);
        part.first_bit = (uint32_t)(member->value % 8);
        part.bits = member->bits;
    }
    return part;
}

static bool follow(gf_variable *found, gf_scope scope, uint32_t index, gf_error *error) {
    enum { IO_START = 0xD000, IO_END = 0xE000, MEMORY = 0x10000 };
    const gf_image_type *target = &scope.image->types[found->type->target];
    const gf_pointer pointer = scope.state != NULL ? gf_variable_pointer(scope, *found) : 0;
    const uint32_t start = GF_ADDRESS(pointer) + index * target->size;
    if (target->size == 0) {
        return gf_error_set(error, "a %s points to nothing that can be read", found->type->name);
    }
    *found =
        (gf_variable){.type = target, .at = pointer + GF_POINTER(index * target->size, 0, 0, 0)};
    if (scope.state == NULL) {
        return true;
    }
    if (GF_ADDRESS(pointer) == 0) {
        return gf_error_set(error, "the pointer is NULL");
    }
    if (GF_OBJECT(pointer) == GF_RAW_ADDRESS) {
        return start + target->size <= (start < IO_END ? IO_START : MEMORY) ||
               gf_error_set(error, "$%04X is not RAM", start);
    }
    const gf_image_object *object = &scope.image->objects[GF_OBJECT(pointer)];
    const uint32_t size = object->element_size != 0 ? object->size : GF_SIZE(pointer);
    return (start >= GF_BASE(pointer) && start + target->size <= GF_BASE(pointer) + size) ||
           gf_error_set(error, "that is outside %s", object->name);
}

static bool take_element(gf_variable *found, gf_scope scope, gf_text *rest, gf_error *error) {
    const gf_image_type *type = found->type;
    gf_text inside;
    uint64_t index = 0;
    if (!gf_text_split(*rest, "]", &inside, rest) ||
        !gf_text_number(gf_text_trim(inside), UINT16_MAX, &index)) {
        return gf_error_set(error, "an index is a number from 0 to 65535 between [ and ]");
    }
    skip(rest, 0);
    if (type->kind == GF_TYPE_POINTER) {
        return follow(found, scope, (uint32_t)index, error);
    }
    if (type->kind != GF_TYPE_ARRAY || index >= type->count) {
        return gf_error_set(error, "the type %s has no element %u", type->name, (unsigned)index);
    }
    *found = gf_variable_part(scope.image, *found, (uint32_t)index);
    return true;
}

static bool take_member(gf_variable *found, const gf_image *image, gf_text *rest, gf_error *error) {
    const gf_image_type *type = found->type;
    const gf_text name = first_word(*rest);
    const bool is_record = type->kind == GF_TYPE_STRUCT || type->kind == GF_TYPE_UNION;
    char known[200] = "";
    skip(rest, name.length);
    for (uint32_t i = 0; is_record && i < type->count; i++) {
        const char *member = image->parts[type->first_part + i].name;
        if (gf_text_equals(name, gf_text_of(member))) {
            *found = gf_variable_part(image, *found, i);
            return true;
        }
        gf_list_append(known, sizeof known, member);
    }
    return gf_error_set(error, "the type %s has no member '%.*s'%s%s", type->name,
                        GF_TEXT_ARGS(name), is_record ? "; it has: " : "", known);
}

static bool take_step(gf_variable *found, gf_scope scope, gf_text *rest, gf_error *error) {
    if (take(rest, "[")) {
        return take_element(found, scope, rest, error);
    }
    if (take(rest, "->")) {
        return (found->type->kind == GF_TYPE_POINTER ||
                gf_error_set(error, "the type %s is no pointer", found->type->name)) &&
               follow(found, scope, 0, error) && take_member(found, scope.image, rest, error);
    }
    return take(rest, ".")
               ? take_member(found, scope.image, rest, error)
               : gf_error_set(error, "only [N], .member and ->member can follow a name");
}

bool gf_variable_find(gf_variable *found, gf_scope scope, gf_text name, gf_error *error) {
    name = gf_text_trim(name);
    gf_text rest = name;
    const gf_image_symbol *symbol = gf_symbol_take(scope.image, &rest);
    if (symbol == NULL || gf_symbol_is_function(symbol)) {
        gf_symbol_missing(scope.image, name, false, error);
        return false;
    }
    *found = gf_variable_of(scope.image, symbol);
    while (rest.length > 0) {
        if (!take_step(found, scope, &rest, error)) {
            return gf_error_prefix(error, "%.*s", GF_TEXT_ARGS(name));
        }
    }
    return true;
}

bool gf_type_has_parts(const gf_image_type *type) {
    return type->kind == GF_TYPE_ARRAY || type->kind == GF_TYPE_STRUCT ||
           type->kind == GF_TYPE_UNION;
}

bool gf_type_is_signed(const gf_image *image, const gf_image_type *type) {
    return (type->kind == GF_TYPE_ENUM ? &image->types[type->target] : type)->kind ==
           GF_TYPE_SIGNED;
}

uint32_t gf_type_bits(const gf_image_type *type, uint32_t bits) {
    enum { WIDEST = 32 };
    return GF_MAX(GF_MIN(bits != 0 ? bits : 8 * type->size, (uint32_t)WIDEST), 1U);
}

int64_t gf_type_number(const gf_image *image, const gf_image_type *type, uint32_t bits,
                       uint64_t raw) {
    const int64_t range = INT64_C(1) << gf_type_bits(type, bits);
    const int64_t number = (int64_t)(raw % (uint64_t)range);
    return gf_type_is_signed(image, type) && number >= range / 2 ? number - range : number;
}

float gf_float_of(int64_t bits) {
    const uint32_t low = (uint32_t)bits;
    float real;
    memcpy(&real, &low, sizeof real);
    return real;
}

static uint16_t address_of(const gf_image *image, gf_pointer at, uint32_t byte) {
    const gf_image_object *object = &image->objects[GF_OBJECT(at)];
    const uint32_t offset = (uint16_t)(GF_ADDRESS(at) - GF_BASE(at)) + byte;
    return (uint16_t)(GF_BASE(at) + gf_striped_offset(offset, object->size, object->element_size));
}

static uint32_t bytes_of(gf_variable variable) {
    return (variable.first_bit + gf_type_bits(variable.type, variable.bits) + 7) / 8;
}

static uint64_t read_bytes(gf_scope scope, gf_variable variable) {
    const uint8_t *ram = gf_c64_ram((gf_system *)((uint8_t *)scope.state + scope.state->to_system));
    uint64_t raw = 0;
    for (uint32_t i = 0; i < bytes_of(variable); i++) {
        raw |= (uint64_t)ram[address_of(scope.image, variable.at, i)] << 8 * i;
    }
    return raw;
}

int64_t gf_variable_read(gf_scope scope, gf_variable variable) {
    return gf_type_number(scope.image, variable.type, variable.bits,
                          read_bytes(scope, variable) >> variable.first_bit);
}

gf_pointer gf_variable_pointer(gf_scope scope, gf_variable variable) {
    const uint16_t address = (uint16_t)read_bytes(scope, variable);
    const gf_pointer remembered =
        *gf_remembered_pointer((gf_place *)&scope.state->place, GF_ADDRESS(variable.at));
    return GF_ADDRESS(remembered) == address ? remembered
                                             : GF_POINTER(address, 0, 0, GF_RAW_ADDRESS);
}

void gf_variable_write(gf_system *system, gf_variable variable, uint64_t value) {
    gf_game_state *state = system->state;
    const gf_scope scope = {state->game->image, state};
    if (variable.type->kind == GF_TYPE_POINTER) {
        *gf_remembered_pointer(&state->place, GF_ADDRESS(variable.at)) = value;
        value = GF_ADDRESS(value);
    }
    const uint64_t mask = ((UINT64_C(1) << gf_type_bits(variable.type, variable.bits)) - 1)
                          << variable.first_bit;
    const uint64_t raw =
        (read_bytes(scope, variable) & ~mask) | (value << variable.first_bit & mask);
    system->config->machine->catch_up(system); /* the VIC-II may be showing these bytes */
    for (uint32_t i = 0; i < bytes_of(variable); i++) {
        gf_c64_ram(system)[address_of(scope.image, variable.at, i)] = (uint8_t)(raw >> 8 * i);
    }
}
