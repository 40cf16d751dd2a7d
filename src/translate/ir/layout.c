#include "translate/ir/layout.h"

#include "base/limits.h"
#include "translate/limits.h"

#include <stdlib.h>

enum { PROGRAM_START = 0x0801, OSCAR64_STACK = 4096, CC65_STACK = 2048 };

typedef struct extent {
    uint32_t start, end;
} extent;

typedef struct layout {
    gf_program *program;
    GF_LIST(gf_memory_region) regions;
    extent *free;        /* of each region */
    gf_map sections;     /* to the extent of each */
    gf_object **objects; /* in the order of the source */
    size_t functions_placed;
} layout;

static bool is(const char *name, const char *wanted) {
    return strcmp(name, wanted) == 0;
}

static void add_default(layout *memory, const char *name, extent where,
                        const char *const *sections) {
    gf_job *job = memory->program->job;
    gf_memory_region region = {.name = name, .start = where.start, .end = where.end};
    for (size_t i = 0; i < memory->regions.count; i++) {
        if (is(memory->regions.items[i].name, name)) {
            return;
        }
    }
    for (; *sections != NULL; sections++) {
        GF_PUSH(job, region.sections, gf_intern_string(job, *sections));
    }
    GF_PUSH(job, memory->regions, region);
}

static void list_regions(layout *memory) {
    const gf_program *program = memory->program;
    const bool is_cc65 = program->job->request->compiler == GF_CC65;
    for (size_t i = 0; i < program->plan->regions.count; i++) {
        GF_PUSH(program->job, memory->regions, program->plan->regions.items[i]);
    }
    add_default(memory, "zeropage", (extent){0xF7, 0xFF}, (const char *const[]){"zeropage", NULL});
    add_default(memory, "main", is_cc65 ? (extent){0x0840, 0xD000} : (extent){0x0880, 0xA000},
                (const char *const[]){"code", "data", "bss", "heap", "stack", NULL});
    memory->free = GF_NEW(program->job, extent, memory->regions.count);
    for (size_t i = 0; i < memory->regions.count; i++) {
        memory->free[i] = (extent){memory->regions.items[i].start, memory->regions.items[i].end};
    }
}

static void extend_section(layout *memory, const char *section, extent added) {
    gf_job *job = memory->program->job;
    extent *known = gf_map_get(&memory->sections, section);
    if (known == NULL) {
        known = GF_NEW(job, extent, 1);
        *known = added;
        gf_map_put(job, &memory->sections, section, known);
    }
    *known = (extent){GF_MIN(known->start, added.start), GF_MAX(known->end, added.end)};
}

static const char *section_of(const gf_object *object) {
    return object->placement != NULL ? object->placement->section : "data";
}

static bool try_to_place(const gf_program *program, gf_object *object, extent *free) {
    const uint32_t *wanted = gf_map_get(&program->plan->alignments, object->name);
    const uint32_t alignment = wanted != NULL ? GF_MAX(*wanted, 1U) : 1;
    const uint32_t start = (free->start + alignment - 1) / alignment * alignment;
    if (start + object->size > free->end) {
        return false;
    }
    object->address = (uint16_t)start;
    object->placed = true;
    free->start = start + object->size;
    return true;
}

static void place_section(layout *memory, const char *section, extent *free) {
    gf_program *program = memory->program;
    const uint32_t start = free->start;
    for (; is(section, "code") && memory->functions_placed < program->functions.count &&
           free->start < free->end;
         memory->functions_placed++) {
        gf_function *function = program->functions.items[memory->functions_placed];
        function->address = function->address_taken ? (uint16_t)free->start++ : 0;
    }
    for (size_t i = 0; i < program->objects.count; i++) {
        gf_object *object = memory->objects[i];
        if (object->placed || !object->reach.needed || !is(section_of(object), section) ||
            !try_to_place(program, object, free)) {
            continue;
        }
        if (is(section, "bss")) {
            program->cleared_bytes += object->size;
        } else if (object->placement == NULL || object->placement->has_value) {
            program->loaded_to = GF_MAX(program->loaded_to, free->start);
        }
    }
    extend_section(memory, section, (extent){start, free->start});
}

static const char *find_section(const gf_memory_region *region, const char *wanted) {
    for (size_t i = 0; i < region->sections.count; i++) {
        if (is(region->sections.items[i], wanted)) {
            return region->sections.items[i];
        }
    }
    return NULL;
}

static void place_stack(layout *memory) {
    gf_program *program = memory->program;
    const uint32_t usual = program->job->request->compiler == GF_CC65 ? CC65_STACK : OSCAR64_STACK;
    const uint32_t size = program->plan->stack_size > 0 ? program->plan->stack_size : usual;
    for (size_t i = 0; i < memory->regions.count; i++) {
        const char *section = find_section(&memory->regions.items[i], "stack");
        extent *free = &memory->free[i];
        if (section != NULL) {
            program->stack_top = (uint16_t)GF_MIN(free->end, (uint32_t)UINT16_MAX);
            free->end -= GF_MIN(size, free->end - free->start);
            program->stack_bottom = (uint16_t)GF_MIN(free->end, (uint32_t)program->stack_top);
            extend_section(memory, section, (extent){free->end, program->stack_top});
            return;
        }
    }
}

/* What only a unit test can reach goes where it disturbs nothing: at the start of the heap. */
static void place_rest_and_heap(layout *memory) {
    const gf_program *program = memory->program;
    for (size_t i = 0; i < memory->regions.count; i++) {
        const char *heap = find_section(&memory->regions.items[i], "heap");
        if (heap == NULL) {
            continue;
        }
        for (size_t k = 0; k < program->objects.count; k++) {
            gf_object *object = memory->objects[k];
            if (!object->reach.needed && object->size <= GF_LARGEST_UNUSED_OBJECT) {
                try_to_place(program, object, &memory->free[i]);
            }
        }
        extend_section(memory, heap, memory->free[i]);
        return;
    }
}

static void finish_object(const layout *memory, gf_object *object) {
    const gf_program *program = memory->program;
    const gf_section_mark *mark = gf_map_get(&program->plan->section_marks, object->name);
    if (mark != NULL) {
        const extent *section =
            gf_map_get(&memory->sections, gf_intern_string(program->job, mark->section));
        object->address = section ? (uint16_t)(mark->is_end ? section->end : section->start) : 0;
        object->placed = true;
    }
    if (!object->placed && object->reach.needed) {
        gf_program_refuse(program, &object->reach,
                          object->placement != NULL ? object->placement->spot : (gf_spot){0},
                          gf_job_format(program->job,
                                        "no region has room for %s, of %u bytes, in the section %s",
                                        object->placement ? object->name : "a constant",
                                        object->size, section_of(object)));
    }
}

static int in_source_order(const void *one, const void *other) {
    const gf_object *a = *(gf_object *const *)one;
    const gf_object *b = *(gf_object *const *)other;
    if (a->placement == NULL || b->placement == NULL) {
        return a->placement != b->placement ? (a->placement ? -1 : 1) : a->index - b->index;
    }
    return a->placement < b->placement ? -1 : a->placement > b->placement;
}

void gf_lay_out(gf_program *program) {
    const size_t count = program->objects.count;
    layout memory = {.program = program, .objects = GF_NEW(program->job, gf_object *, count)};
    for (size_t i = 0; i < count; i++) {
        memory.objects[i] = program->objects.items[i];
    }
    qsort((void *)memory.objects, count, sizeof(gf_object *), in_source_order);
    program->loaded_from = program->loaded_to = PROGRAM_START;
    list_regions(&memory);
    place_stack(&memory);
    for (size_t i = 0; i < memory.regions.count; i++) {
        const gf_names *sections = &memory.regions.items[i].sections;
        for (size_t k = 0; k < sections->count; k++) {
            if (!is(sections->items[k], "heap") && !is(sections->items[k], "stack")) {
                place_section(&memory, sections->items[k], &memory.free[i]);
            }
        }
        if (program->code_region.end == 0 && find_section(&memory.regions.items[i], "code")) {
            program->code_region.start = memory.regions.items[i].start;
            program->code_region.used_to = memory.free[i].start;
            program->code_region.end = memory.free[i].end;
        }
    }
    if (memory.functions_placed < program->functions.count) {
        gf_job_fail(program->job, (gf_spot){0}, "%s: no region has room for the section code",
                    program->job->request->sources[0]);
    }
    place_rest_and_heap(&memory);
    for (size_t i = 0; i < count; i++) {
        finish_object(&memory, memory.objects[i]);
    }
}
