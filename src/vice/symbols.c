#include "vice/symbols.h"

#include "base/limits.h"
#include "c64/screen.h"
#include "vice/program.h"

#include <stdlib.h>
#include <string.h>

static bool holds_pointer(const gf_image *image, const gf_image_type *type) {
    if (type->kind == GF_TYPE_ARRAY) {
        return holds_pointer(image, &image->types[type->target]);
    }
    for (uint32_t i = 0; gf_type_has_parts(type) && i < type->count; i++) {
        if (holds_pointer(image, &image->types[image->parts[type->first_part + i].type])) {
            return true;
        }
    }
    return type->kind == GF_TYPE_POINTER;
}

bool gf_symbols_open(gf_symbols *symbols, const gf_model *model, gf_text labels, gf_driver *driver,
                     gf_error *error) {
    if (model->game == NULL || labels.length == 0) {
        return true;
    }
    const gf_image *image = model->game->image;
    uint32_t lowest = UINT16_MAX;
    uint32_t highest = 0;
    symbols->real_ram = driver->seen.ram;
    symbols->pairs = calloc(image->object_count, sizeof *symbols->pairs);
    if (symbols->pairs == NULL) {
        return gf_error_set(error, "out of memory");
    }
    for (const gf_image_symbol *symbol = image->symbols; symbol->name != NULL; symbol++) {
        uint16_t address;
        gf_error missing;
        if (symbol->kind != GF_SYMBOL_VARIABLE ||
            holds_pointer(image, &image->types[symbol->type]) ||
            !gf_label_find(labels.start, labels.length, symbol->name, &address, &missing)) {
            continue;
        }
        const uint32_t end = (uint32_t)address + image->objects[symbol->index].size;
        if (end <= UINT16_MAX && symbols->count < image->object_count) {
            symbols->pairs[symbols->count++] = (gf_paired_variable){symbol, address, UINT32_MAX};
            lowest = GF_MIN(lowest, address);
            highest = GF_MAX(highest, end);
        }
    }
    driver->variables = (uint16_t)lowest;
    driver->variables_size = (uint16_t)(highest - GF_MIN(lowest, highest));
    return true;
}

void gf_symbols_close(gf_symbols *symbols) {
    free(symbols->pairs);
}

void gf_symbols_compare(gf_symbols *symbols, const gf_run *run) {
    const uint8_t *ram = gf_c64_memories_of(run->system).ram;
    for (size_t i = 0; i < symbols->count; i++) {
        gf_paired_variable *pair = &symbols->pairs[i];
        const gf_image_object *object =
            &run->setup->model->game->image->objects[pair->symbol->index];
        pair->differs_since =
            memcmp(ram + object->address, symbols->real_ram + pair->real_address, object->size) == 0
                ? UINT32_MAX
                : GF_MIN(pair->differs_since, run->timing.tick);
    }
}

/* Of a variable without parts, whose whole object begins at `base`. */
static uint64_t raw_value(const gf_image_object *object, gf_variable part, const uint8_t *base) {
    const uint32_t offset = (uint16_t)(GF_ADDRESS(part.at) - object->address);
    const uint32_t size = part.bits != 0 ? (part.first_bit + part.bits + 7) / 8 : part.type->size;
    uint64_t raw = 0;
    for (uint32_t i = 0; i < size && i < sizeof raw && offset + i < object->size; i++) {
        raw |= (uint64_t)base[gf_striped_offset(offset + i, object->size, object->element_size)]
               << 8 * i;
    }
    return raw >> part.first_bit;
}

typedef struct sides {
    const gf_image *image;
    const gf_image_object *object;
    const uint8_t *model, *real;
} sides;

static void write_value(gf_variable part, int64_t value, gf_buffer *text) {
    if (part.type->kind == GF_TYPE_FLOAT) {
        gf_buffer_printf(text, "%.9g", (double)gf_float_of(value));
    } else {
        gf_buffer_printf(text, "%lld", (long long)value);
    }
}

/* Appends the rest of the name of its first part that differs, and both values. */
static bool write_first_part(const sides *both, gf_variable whole, gf_buffer *text) {
    const gf_image *image = both->image;
    if (!gf_type_has_parts(whole.type)) {
        const int64_t model = gf_type_number(image, whole.type, whole.bits,
                                             raw_value(both->object, whole, both->model));
        const int64_t real = gf_type_number(image, whole.type, whole.bits,
                                            raw_value(both->object, whole, both->real));
        gf_buffer_puts(text, ", now ");
        write_value(whole, model, text);
        gf_buffer_puts(text, " in the model and ");
        write_value(whole, real, text);
        gf_buffer_puts(text, " in VICE");
        return model != real;
    }
    for (uint32_t i = 0; i < whole.type->count; i++) {
        gf_buffer rest = {0};
        const bool found = write_first_part(both, gf_variable_part(image, whole, i), &rest);
        if (found && whole.type->kind == GF_TYPE_ARRAY) {
            gf_buffer_printf(text, "[%u]%s", i, gf_buffer_text(&rest));
        } else if (found) {
            gf_buffer_printf(text, ".%s%s", image->parts[whole.type->first_part + i].name,
                             gf_buffer_text(&rest));
        }
        gf_buffer_free(&rest);
        if (found) {
            return true;
        }
    }
    return false;
}

/* The one that has differed the longest, but not since before that tick. NULL if there is none. */
static const gf_paired_variable *first_from(const gf_symbols *symbols, uint32_t tick) {
    const gf_paired_variable *first = NULL;
    for (size_t i = 0; i < symbols->count; i++) {
        const uint32_t since = symbols->pairs[i].differs_since;
        if (since >= tick && since < (first != NULL ? first->differs_since : UINT32_MAX)) {
            first = &symbols->pairs[i];
        }
    }
    return first;
}

static void write_pair(const gf_symbols *symbols, const gf_paired_variable *pair, const char *lead,
                       const gf_run *run, gf_buffer *text) {
    if (pair == NULL) {
        return;
    }
    const gf_image *image = run->setup->model->game->image;
    const gf_image_object *object = &image->objects[pair->symbol->index];
    const sides both = {image, object, gf_c64_memories_of(run->system).ram + object->address,
                        symbols->real_ram + pair->real_address};
    gf_buffer_printf(text, "%s, since tick %u: %s", lead, pair->differs_since, pair->symbol->name);
    write_first_part(&both, gf_variable_of(image, pair->symbol), text);
    gf_buffer_puts(text, "\n");
}

void gf_symbols_write(const gf_symbols *symbols, const gf_run *run, gf_buffer *text) {
    const gf_paired_variable *first = first_from(symbols, 0);
    write_pair(symbols, first, "the first variable to differ", run, text);
    /* One that has never agreed may only hold bytes of an address. */
    if (first != NULL && first->differs_since == 0) {
        write_pair(symbols, first_from(symbols, 1), "the first that agreed at the start", run,
                   text);
    }
}
