#include "translate/emit/symbols.h"

#include "platform/files.h"
#include "translate/ir/types.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct symbol {
    gf_image_symbol entry;
    gf_spot spot;
    bool is_static;
} symbol;

typedef struct lister {
    const gf_program *program;
    gf_types types;
    GF_LIST(symbol) symbols;
} lister;

/* A static local is "function.name", after which LLVM may have put a number. */
static const char *plain_name(gf_job *job, const char *name) {
    const char *dot = strchr(name, '.');
    const size_t length = dot ? (size_t)(dot + 1 - name) + strcspn(dot + 1, ".") : strlen(name);
    return gf_intern(job, name, length);
}

static gf_image_symbol *add(lister *found, LLVMValueRef global, gf_spot spot, uint32_t index) {
    gf_job *job = found->program->job;
    symbol made = {{.name = plain_name(job, gf_source_name(job, global)), .index = index},
                   spot,
                   .is_static = strchr(gf_ir_name(global), '@') != NULL};
    if (!gf_is_users(found->program, spot) || strstr(made.entry.name, "__gf_") != NULL ||
        !gf_type_of(&found->types, global, &made.entry.type)) {
        return NULL;
    }
    GF_PUSH(job, found->symbols, made);
    return &found->symbols.items[found->symbols.count - 1].entry;
}

static void add_variable(lister *found, const gf_object *object) {
    gf_image_symbol *entry = object->placement != NULL && object->placed && object->size > 0
                                 ? add(found, object->ir, object->placement->spot, object->index)
                                 : NULL;
    if (entry != NULL) {
        entry->kind = LLVMIsGlobalConstant(object->ir) ? GF_SYMBOL_CONSTANT : GF_SYMBOL_VARIABLE;
    }
}

/* A struct as the result takes a parameter that the source does not have. */
static void add_function(lister *found, const gf_function *function) {
    gf_image_symbol *entry = add(found, function->ir, function->spot, function->index);
    if (entry != NULL) {
        const bool is_plain =
            !LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function->ir)) &&
            LLVMCountParams(function->ir) == found->types.all.items[entry->type].count;
        entry->kind = is_plain ? GF_SYMBOL_FUNCTION : GF_SYMBOL_UNCALLABLE;
    }
}

static int in_source_order(const void *one, const void *other) {
    const symbol *a = one;
    const symbol *b = other;
    if (a->spot.file != b->spot.file) {
        return a->spot.file - b->spot.file;
    }
    if (a->spot.line != b->spot.line) {
        return a->spot.line < b->spot.line ? -1 : 1;
    }
    const int by_name = strcmp(a->entry.name, b->entry.name);
    return by_name != 0 ? by_name : (int)a->entry.index - (int)b->entry.index;
}

static unsigned *count_of(gf_job *job, gf_map *counts, const char *name) {
    name = gf_intern_string(job, name);
    if (gf_map_get(counts, name) == NULL) {
        gf_map_put(job, counts, name, GF_NEW(job, unsigned, 1));
    }
    return gf_map_get(counts, name);
}

/* A static whose name is shared gets its file's in front, and if that is not enough, a number. */
static void tell_apart(lister *found) {
    gf_job *job = found->program->job;
    gf_map plain = {0};
    gf_map given = {0};
    for (size_t i = 0; i < found->symbols.count; i++) {
        ++*count_of(job, &plain, found->symbols.items[i].entry.name);
    }
    for (size_t i = 0; i < found->symbols.count; i++) {
        symbol *one = &found->symbols.items[i];
        const char *name = one->entry.name;
        if ((one->is_static && *count_of(job, &plain, name) > 1) ||
            strcmp(name, GF_EXIT_STATUS_NAME) == 0) {
            const char *path = job->files.items[one->spot.file].path;
            name = gf_job_format(job, "%s:%s", gf_path_name(path), name);
        }
        const unsigned number = ++*count_of(job, &given, name);
        one->entry.name = number == 1 ? name : gf_job_format(job, "%s-%u", name, number);
    }
}

static void print_entry(gf_emitter *emitter, const char *name, const char *numbers) {
    gf_print(emitter->job, &emitter->code, "{");
    gf_print_quoted(emitter->job, &emitter->code, name, strlen(name));
    gf_print(emitter->job, &emitter->code, ", %s},\n", numbers);
}

static void print_tables(gf_emitter *emitter, const lister *found) {
    gf_job *job = emitter->job;
    gf_print(job, &emitter->code, "static const gf_image_symbol symbols[] = {\n");
    for (size_t i = 0; i < found->symbols.count; i++) {
        const gf_image_symbol *entry = &found->symbols.items[i].entry;
        print_entry(emitter, entry->name,
                    gf_job_format(job, "%u, %u, %u", entry->kind, entry->type, entry->index));
    }
    gf_print(job, &emitter->code, "{0}};\nstatic const gf_image_type types[] = {\n");
    for (size_t i = 0; i < found->types.all.count; i++) {
        const gf_image_type *type = &found->types.all.items[i];
        print_entry(emitter, type->name,
                    gf_job_format(job, "%u, %u, %u, %u, %u", type->kind, type->size, type->target,
                                  type->first_part, type->count));
    }
    gf_print(job, &emitter->code, "{0}};\nstatic const gf_image_part parts[] = {\n");
    for (size_t i = 0; i < found->types.parts.count; i++) {
        const gf_image_part *part = &found->types.parts.items[i];
        print_entry(emitter, part->name,
                    gf_job_format(job, "%" PRId64 ", %u, %u", part->value, part->type, part->bits));
    }
    gf_print(job, &emitter->code, "{0}};\n");
}

void gf_emit_symbols(gf_emitter *emitter) {
    const gf_program *program = emitter->program;
    lister found = {.program = program, .types = {.job = emitter->job}};
    for (size_t i = 0; i < program->objects.count; i++) {
        add_variable(&found, program->objects.items[i]);
    }
    for (size_t i = 0; i < program->functions.count; i++) {
        add_function(&found, program->functions.items[i]);
    }
    if (found.symbols.count > 0) {
        qsort(found.symbols.items, found.symbols.count, sizeof(symbol), in_source_order);
    }
    tell_apart(&found);
    print_tables(emitter, &found);
}
