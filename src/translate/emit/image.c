#include "translate/emit/image.h"

#include "base/limits.h"
#include "platform/host.h"
#include "translate/emit/data.h"
#include "translate/emit/function.h"
#include "translate/emit/symbols.h"
#include "translate/ir/guards.h"
#include "translate/source/files.h"

#include <ctype.h>

/* About what a music player takes in a frame. */
enum { MACHINE_CODE_CYCLES = 1200 };

static void print_string(gf_emitter *emitter, const char *before, const char *text,
                         const char *after) {
    gf_print(emitter->job, &emitter->code, "%s", before);
    gf_print_quoted(emitter->job, &emitter->code, text, strlen(text));
    gf_print(emitter->job, &emitter->code, "%s", after);
}

static void print_files(gf_emitter *emitter) {
    gf_job *job = emitter->job;
    gf_print(job, &emitter->code, "static const gf_image_file files[] = {\n");
    for (size_t i = 0; i < job->files.count; i++) {
        print_string(emitter, "{", job->files.items[i].path,
                     job->files.items[i].origin == GF_FROM_USER ? ", true},\n" : "},\n");
    }
    gf_print(job, &emitter->code, "{0}};\nstatic const char *const warnings[] = {\n");
    for (size_t i = 0; i < job->warnings.count; i++) {
        print_string(emitter, "", job->warnings.items[i], ",\n");
    }
    gf_print(job, &emitter->code, "0};\n");
}

static void print_objects(gf_emitter *emitter) {
    gf_job *job = emitter->job;
    gf_print(
        job, &emitter->code,
        "static const gf_image_object objects[] = {\n{\"memory\"}, {\"a block from malloc\"},\n");
    for (size_t i = 0; i < emitter->program->objects.count; i++) {
        const gf_object *object = emitter->program->objects.items[i];
        const bool is_literal = object->placement == NULL && LLVMIsAGlobalVariable(object->ir);
        print_string(emitter, "{", is_literal ? "a constant" : object->name,
                     gf_job_format(job, ", %u, %u, %u},\n", object->address, object->size,
                                   object->element_size));
    }
    gf_print(job, &emitter->code, "{0}};\n");
}

static void print_guards(gf_emitter *emitter) {
    gf_job *job = emitter->job;
    const gf_guards guards = gf_guards_of(emitter->program);
    gf_output pages = {0};
    gf_print(job, &emitter->code, "static const gf_image_guard guards[] = {\n");
    for (size_t i = 0; i < guards.count; i++) {
        const gf_image_guard *guard = &guards.items[i];
        gf_print(job, &emitter->code, "{%u, %u, %d},\n", guard->start, guard->end, guard->kind);
        gf_print(job, &pages, "[%u ... %u] = true,\n", guard->start >> 8, (guard->end - 1) >> 8);
    }
    gf_print(job, &emitter->code, "{0}};\nstatic const bool guarded_pages[256] = {\n%s};\n",
             pages.items);
}

static const char *in_lower_case(gf_job *job, const char *name) {
    char *lower = GF_NEW(job, char, strlen(name) + 1);
    for (size_t i = 0; name[i] != '\0'; i++) {
        lower[i] = (char)tolower((unsigned char)name[i]);
    }
    return gf_intern_string(job, lower);
}

/* Static functions of different files may share a name, and a cost file is blind to case. The later
 * ones get a number. */
static const char **unique_names(const gf_program *program) {
    const char **names = GF_NEW(program->job, const char *, program->functions.count);
    gf_map counts = {0};
    for (size_t i = 0; i < program->functions.count; i++) {
        const char *name = program->functions.items[i]->name;
        const char *key = in_lower_case(program->job, name);
        unsigned *count = gf_map_get(&counts, key);
        if (count == NULL) {
            count = GF_NEW(program->job, unsigned, 1);
            gf_map_put(program->job, &counts, key, count);
        }
        names[i] = i == 0          ? "start-up"
                   : ++*count == 1 ? name
                                   : gf_job_format(program->job, "%s-%u", name, *count);
    }
    return names;
}

static void print_functions(gf_emitter *emitter, const char **names) {
    gf_job *job = emitter->job;
    gf_print(job, &emitter->code, "static const gf_image_function functions[] = {\n");
    for (size_t i = 0; i < emitter->program->functions.count; i++) {
        const gf_function *function = emitter->program->functions.items[i];
        print_string(emitter, "{", names[i],
                     gf_job_format(job, ", %u, %u, call%zu},\n", function->address,
                                   gf_site_of(function->spot), i));
    }
    gf_print(job, &emitter->code, "{0}};\n");
}

static void print_costs(gf_emitter *emitter, const char **function_names) {
    gf_job *job = emitter->job;
    gf_output names = {0};
    gf_output file = {0};
    gf_print(job, &emitter->code, "static const gf_image_cost costs[] = {\n");
    for (size_t i = 0; i < emitter->costs.count; i++) {
        const gf_cost *cost = &emitter->costs.items[i];
        const uint32_t function = cost->function != NULL ? cost->function->index : 0;
        const char *name =
            i == GF_COST_MACHINE_CODE
                ? "machine_code.call"
                : gf_job_format(job, "%s.%u", function_names[function], cost->number);
        gf_print(job, &emitter->code, "{%u, %u, %d},\n", function, gf_site_of(cost->spot),
                 cost->is_exact);
        gf_print(job, &names, "\"%s\",\n", name);
        if (cost->function != NULL && cost->number == 0) {
            gf_print(job, &file, "\"function %s %08x\\n\"\n", function_names[function],
                     emitter->digests.items[function]);
        }
        gf_print(job, &file, "\"%s %u\\n\"\n", name, cost->cycles);
    }
    gf_print(
        job, &emitter->code,
        "{0}};\nstatic const char *const cost_names[] = {\n%s0};\n"
        "static const char cost_file[] = \"goldframe-costs 2\\nbasis estimated from the source, for %s\\n\"\n%s;\n",
        names.items, gf_compiler_name(job->request->compiler), file.items);
}

/* Every function once, and once more in a handler. The 6502's stack allows about 128 calls. */
static uint32_t frame_slots(const gf_emitter *emitter) {
    enum { DEEPEST_CALL = 128, USUAL_FRAME = 64, FRAME_BY_POINTER = 16 };
    const gf_program *program = emitter->program;
    const uint32_t again = program->recurses                 ? USUAL_FRAME
                           : program->calls_through_pointers ? FRAME_BY_POINTER
                                                             : 0;
    return 2 * emitter->all_slots + DEEPEST_CALL * GF_MIN(again, emitter->most_slots);
}

static void print_image(gf_emitter *emitter) {
    const gf_program *program = emitter->program;
    gf_print(emitter->job, &emitter->code,
             "#define COUNT(table) (sizeof table / sizeof *table - 1)\n"
             "const gf_image " GF_IMAGE_SYMBOL " = {\n"
             ".files = files, .file_count = COUNT(files),\n"
             ".objects = objects, .object_count = COUNT(objects),\n"
             ".functions = functions, .function_count = COUNT(functions),\n"
             ".costs = costs, .cost_count = COUNT(costs),\n"
             ".data = data, .data_count = COUNT(data),\n"
             ".pointers = pointers, .pointer_count = COUNT(pointers),\n"
             ".symbols = symbols, .types = types, .parts = parts,\n"
             ".guards = guards, .guarded_pages = guarded_pages,\n"
             ".cost_names = cost_names, .cost_file = cost_file, .warnings = warnings,\n"
             ".warns_of_machine_code = %d,\n"
             ".frame_slots = %u, .cleared_bytes = %u, .stack_bottom = %u, .stack_top = %u};\n",
             emitter->skips_machine_code, frame_slots(emitter), program->cleared_bytes,
             program->stack_bottom, program->stack_top);
}

gf_output gf_emit_image(gf_program *program) {
    gf_emitter emitter = {.job = program->job,
                          .program = program,
                          .insight = gf_insight_of(program),
                          .departs_from_c = program->job->request->compiler == GF_OSCAR64};
    if (GF_ON_WINDOWS) {
        gf_print(program->job, &emitter.code, "%s", gf_built_in_file_named("dll_support.h")->bytes);
    }
    gf_print(program->job, &emitter.code, "%s%s%s", gf_built_in_file_named("abi.h")->bytes,
             gf_built_in_file_named("floats.h")->bytes,
             gf_built_in_file_named("operations.h")->bytes);
    gf_add_cost(&emitter, MACHINE_CODE_CYCLES, false);
    for (size_t i = 0; i < program->functions.count; i++) {
        gf_emit_prototype(&emitter, program->functions.items[i]);
    }
    for (size_t i = 0; i < program->functions.count; i++) {
        gf_emit_function(&emitter, program->functions.items[i]);
    }
    const char **names = unique_names(program);
    print_files(&emitter);
    print_objects(&emitter);
    print_guards(&emitter);
    print_functions(&emitter, names);
    print_costs(&emitter, names);
    gf_emit_symbols(&emitter);
    gf_emit_data(&emitter);
    print_image(&emitter);
    return emitter.code;
}
