#include "runtime/named_state.h"

#include "runtime/variables_json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { VALUES_A_LINE = 16, LINES_TO_READ = 64 /* of each variable */ };

typedef struct lister {
    gf_scope scope;
    gf_state_form form;
    gf_report *report;
    gf_buffer name; /* of the part in hand */
    size_t last_line;
} lister;

/* By what it points to, which unlike the address stays the same when the program is edited. */
static void print_pointer(const gf_image *image, uint16_t address, gf_buffer *text) {
    const char *name = address == 0 ? "NULL" : NULL;
    for (uint32_t i = 0; name == NULL && i < image->function_count; i++) {
        name = image->functions[i].address == address ? image->functions[i].name : NULL;
    }
    for (uint32_t i = GF_FIRST_OBJECT; name == NULL && i < image->object_count; i++) {
        const gf_image_object *object = &image->objects[i];
        if (object->address != 0 && (uint16_t)(address - object->address) < object->size) {
            gf_buffer_printf(text, "%s+%d", object->name, address - object->address);
            return;
        }
    }
    if (name != NULL) {
        gf_buffer_puts(text, name);
    } else {
        gf_buffer_printf(text, "$%04x", address);
    }
}

static const char *enumerator_of(const gf_image *image, const gf_image_type *type, int64_t value) {
    for (uint32_t i = 0; type->kind == GF_TYPE_ENUM && i < type->count; i++) {
        if (image->parts[type->first_part + i].value == value) {
            return image->parts[type->first_part + i].name;
        }
    }
    return NULL;
}

/* False if the text is only the number. A golden keeps an enum's, which renaming does not change.
 */
static bool print_value(const lister *list, const gf_image_type *type, int64_t value,
                        gf_buffer *text) {
    const char *enumerator =
        list->form == GF_STATE_TO_READ ? enumerator_of(list->scope.image, type, value) : NULL;
    if (type->kind == GF_TYPE_POINTER) {
        print_pointer(list->scope.image, (uint16_t)value, text);
    } else if (type->kind == GF_TYPE_FLOAT) {
        const double real = gf_float_of(value);
        gf_buffer_printf(text, "%.9g", isnan(real) ? NAN : real);
    } else if (enumerator != NULL) {
        gf_buffer_puts(text, enumerator);
    } else {
        gf_buffer_printf(text, "%" PRId64, value);
        return false;
    }
    return true;
}

/* Frees the text. */
static void add_line(lister *list, int64_t number, gf_buffer *text, bool is_text) {
    const gf_text value = gf_text_of(gf_buffer_text(text));
    gf_report_add(list->report, (gf_text){gf_buffer_text(&list->name), list->name.size}, number,
                  is_text ? &value : NULL);
    list->report->failed |= list->name.failed || text->failed;
    gf_buffer_free(text);
}

static void list_row(lister *list, gf_variable array, uint32_t first, uint32_t count) {
    gf_buffer text = {0};
    for (uint32_t i = first; i < first + count; i++) {
        const gf_variable element = gf_variable_part(list->scope.image, array, i);
        gf_buffer_puts(&text, i > first ? " " : "");
        print_value(list, element.type, gf_variable_read(list->scope, element), &text);
    }
    if (count < array.type->count) {
        gf_buffer_printf(&list->name, "[%u..%u]", first, first + count - 1);
    }
    add_line(list, 0, &text, true);
}

static void list_variable(lister *list, gf_variable variable) {
    const gf_image *image = list->scope.image;
    const gf_image_type *type = variable.type;
    if (!gf_type_has_parts(type)) {
        const int64_t value = gf_variable_read(list->scope, variable);
        gf_buffer text = {0};
        const bool is_text = print_value(list, type, value, &text);
        add_line(list, is_text ? 0 : value, &text, is_text);
        return;
    }
    const bool is_array = type->kind == GF_TYPE_ARRAY;
    const bool in_rows = is_array && !gf_type_has_parts(&image->types[type->target]);
    const size_t stem = list->name.size;
    for (uint32_t i = 0; i < type->count && list->report->count < list->last_line;
         i += in_rows ? VALUES_A_LINE : 1) {
        list->name.size = stem;
        if (in_rows) {
            list_row(list, variable, i, GF_MIN(type->count - i, (uint32_t)VALUES_A_LINE));
            continue;
        }
        if (is_array) {
            gf_buffer_printf(&list->name, "[%u]", i);
        } else {
            gf_buffer_printf(&list->name, ".%s", image->parts[type->first_part + i].name);
        }
        list_variable(list, gf_variable_part(image, variable, i));
    }
}

static void list_named(lister *list, const char *name, gf_variable variable) {
    list->name.size = 0;
    list->last_line =
        list->form == GF_STATE_TO_READ ? list->report->count + LINES_TO_READ : SIZE_MAX;
    gf_buffer_puts(&list->name, name);
    list_variable(list, variable);
}

/* A panel has few lines, so the score and the lives come first, and fonts and sprites last. */
typedef enum rank { SINGLE, WITH_PARTS, BULK, RANKS } rank;

static rank rank_of(const gf_image *image, const gf_image_type *type) {
    if (!gf_type_has_parts(type)) {
        return SINGLE;
    }
    uint32_t values = 1;
    for (; type->kind == GF_TYPE_ARRAY; type = &image->types[type->target]) {
        values *= type->count;
    }
    return !gf_type_has_parts(type) && values > 4 * VALUES_A_LINE ? BULK : WITH_PARTS;
}

static void list_all(lister *list) {
    const gf_image *image = list->scope.image;
    for (rank wanted = SINGLE; wanted < RANKS; wanted++) {
        for (const gf_image_symbol *symbol = image->symbols; symbol->name != NULL; symbol++) {
            if (symbol->kind == GF_SYMBOL_VARIABLE &&
                rank_of(image, &image->types[symbol->type]) == wanted) {
                list_named(list, symbol->name, gf_variable_of(image, symbol));
            }
        }
    }
}

/* The exit status is in every golden. */
static bool needs_listing(const char *const *pins, const char *const *pin) {
    while (strcmp(*pins, *pin) != 0) {
        pins++;
    }
    return pins == pin && strcmp(*pin, GF_EXIT_STATUS_NAME) != 0;
}

static void list_pins(lister *list, const char *const *pins) {
    for (const char *const *pin = pins; *pin != NULL; pin++) {
        gf_variable variable;
        gf_error why;
        if (!needs_listing(pins, pin)) {
            continue;
        }
        if (gf_variable_find(&variable, list->scope, gf_text_of(*pin), &why)) {
            list_named(list, *pin, variable);
        } else {
            gf_report_text(list->report, *pin, "its pointer leads to no value");
        }
    }
}

static void describe_as(const gf_game_state *state, gf_state_form form, gf_report *report) {
    if (state->game == NULL) {
        return;
    }
    lister list = {.scope = {state->game->image, state}, .form = form, .report = report};
    if (form == GF_STATE_TO_PIN) {
        list_pins(&list, gf_game_list(&state->game->recipe.desc, GF_RECIPE_PINS));
    } else {
        list_all(&list);
    }
    if (state->ended) {
        gf_report_number(report, GF_EXIT_STATUS_NAME, state->exit_status);
    }
    if (form == GF_STATE_AS_JSON) {
        gf_variables_to_json(list.scope, report);
    }
    gf_buffer_free(&list.name);
}

void gf_game_describe(const void *state, gf_report *report) {
    describe_as(state, report->form, report);
}

bool gf_game_has_pins(const gf_game *game, gf_error *error) {
    const char *const *pins = gf_game_list(&game->recipe.desc, GF_RECIPE_PINS);
    for (const char *const *pin = pins; *pin != NULL; pin++) {
        gf_variable variable;
        if (needs_listing(pins, pin) &&
            !gf_variable_find(&variable, (gf_scope){game->image, NULL}, gf_text_of(*pin), error)) {
            return gf_error_prefix(error, "pin");
        }
    }
    return true;
}
