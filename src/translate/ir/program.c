#include "translate/ir/program.h"

#include <stdlib.h>

/* Follows references outwards, breadth first, so that each blame is the shortest. */
typedef struct collector {
    gf_program *program;
    size_t functions_done, objects_done;
} collector;

const char *gf_source_name(gf_job *job, LLVMValueRef value) {
    const char *name = gf_ir_name(value);
    return gf_intern(job, name, strcspn(name, "@"));
}

gf_function *gf_function_of(const gf_program *program, LLVMValueRef value) {
    return value != NULL && LLVMIsAFunction(value) ? gf_map_get(&program->by_ir, value) : NULL;
}

gf_object *gf_object_of(const gf_program *program, LLVMValueRef value) {
    return LLVMIsAFunction(value) ? NULL : gf_map_get(&program->by_ir, value);
}

gf_pointer gf_object_pointer(const gf_object *object) {
    if (object->size == 0) {
        return GF_POINTER(object->address, 0, 0, GF_RAW_ADDRESS);
    }
    return GF_POINTER(object->address, object->address, object->element_size ? 0 : object->size,
                      object->index);
}

uint32_t gf_size_of(const gf_program *program, LLVMTypeRef type) {
    return LLVMTypeIsSized(type) ? (uint32_t)LLVMABISizeOfType(program->target, type) : 0;
}

bool gf_is_users(const gf_program *program, gf_spot spot) {
    return spot.line > 0 && program->job->files.items[spot.file].origin == GF_FROM_USER;
}

void gf_program_refuse(const gf_program *program, const gf_reach *reach, gf_spot spot,
                       const char *why) {
    gf_job *job = program->job;
    if (gf_is_users(program, spot)) {
        gf_job_fail(job, spot, "%s", why);
    }
    if (reach->blame.line == 0) {
        gf_job_fail(job, (gf_spot){0}, "%s: %s", job->request->sources[0], why);
    }
    gf_job_fail(job, reach->blame, "%s%s%s", reach->through ? reach->through : "",
                reach->through ? ": " : "", why);
}

static gf_object *add_object(gf_program *program, LLVMValueRef value, uint32_t size) {
    if (program->objects.count + GF_FIRST_OBJECT > UINT16_MAX) {
        gf_job_fail(program->job, (gf_spot){0}, "%s: it has more variables than the C64 has bytes",
                    program->job->request->sources[0]);
    }
    gf_object *object = GF_NEW(program->job, gf_object, 1);
    *object = (gf_object){.ir = value,
                          .name = gf_source_name(program->job, value),
                          .index = (uint16_t)(program->objects.count + GF_FIRST_OBJECT),
                          .size = size};
    GF_PUSH(program->job, program->objects, object);
    gf_map_put(program->job, &program->by_ir, value, object);
    return object;
}

gf_object *gf_program_add_local(gf_program *program, LLVMValueRef variable, uint32_t size) {
    gf_object *object = add_object(program, variable, size);
    object->name = gf_intern(program->job, object->name, strcspn(object->name, "."));
    return object;
}

const gf_placement *gf_placement_of(const gf_plan *plan, LLVMValueRef global) {
    const char *section = LLVMGetSection(global);
    char *end = NULL;
    const size_t index = section != NULL ? strtoul(section, &end, 10) : 0;
    const bool known = end != section && index < plan->placements.count;
    return known ? &plan->placements.items[index] : NULL;
}

/* Oscar64 gives room to a variable that is only ever declared extern. */
static bool define_as_oscar64(const gf_program *program, LLVMValueRef global, gf_reach reach) {
    LLVMTypeRef type = LLVMGlobalGetValueType(global);
    if (program->job->request->compiler != GF_OSCAR64 || gf_size_of(program, type) == 0) {
        return false;
    }
    if (reach.needed) {
        gf_job_warn(program->job, reach.blame,
                    "%s is only declared, so it starts as zero; if another file defines it, give "
                    "that with --with",
                    gf_source_name(program->job, global));
    }
    LLVMSetInitializer(global, LLVMConstNull(type));
    return true;
}

static void add_global(gf_program *program, LLVMValueRef global, gf_reach reach) {
    const char *name = gf_source_name(program->job, global);
    const bool is_mark = gf_map_get(&program->plan->section_marks, name) != NULL;
    if (LLVMIsDeclaration(global) && !is_mark && !define_as_oscar64(program, global, reach)) {
        if (reach.needed) {
            gf_program_refuse(program, &reach, (gf_spot){0},
                              gf_job_format(program->job,
                                            "%s is not defined in C; give the file that has it "
                                            "with --with",
                                            name));
        }
        return;
    }
    gf_object *object = add_object(
        program, global, is_mark ? 0 : gf_size_of(program, LLVMGlobalGetValueType(global)));
    object->reach = reach;
    object->placement = gf_placement_of(program->plan, global);
    /* clang gives a partly initialised array the type of a struct, so the rewriter adds a second
     * variable that has an element's size. */
    if (object->placement != NULL && object->placement->striped) {
        const char *measure =
            gf_job_format(program->job, GF_ELEMENT_NAME "%s", LLVMGetSection(global));
        LLVMValueRef element = LLVMGetNamedGlobal(program->module, measure);
        const uint32_t size = element ? gf_size_of(program, LLVMGlobalGetValueType(element)) : 0;
        object->element_size = size > 1 ? size : 0;
    }
}

static void add_function(gf_program *program, LLVMValueRef ir, gf_reach reach) {
    gf_function *function = GF_NEW(program->job, gf_function, 1);
    *function = (gf_function){.ir = ir,
                              .name = gf_source_name(program->job, ir),
                              .index = (uint32_t)program->functions.count,
                              .spot = gf_ir_spot(ir),
                              .reach = reach};
    if (reach.through == NULL && !gf_is_users(program, function->spot)) {
        function->reach.through = function->name;
    }
    GF_PUSH(program->job, program->functions, function);
    gf_map_put(program->job, &program->by_ir, ir, function);
}

static void follow(gf_program *program, LLVMValueRef value, gf_reach reach, bool is_called) {
    const bool known = gf_map_get(&program->by_ir, value) != NULL;
    if (LLVMIsAFunction(value)) {
        if (!known && !LLVMIsDeclaration(value)) {
            add_function(program, value, reach);
        }
        if (!is_called && !LLVMIsDeclaration(value)) {
            gf_function_of(program, value)->address_taken = true;
        } else if (!is_called && reach.needed) {
            gf_program_refuse(program, &reach, (gf_spot){0}, gf_not_defined(program, value));
        }
    } else if (LLVMIsAGlobalVariable(value)) {
        if (!known) {
            add_global(program, value, reach);
        }
    } else if (LLVMIsAConstant(value)) {
        for (unsigned i = 0; i < gf_ir_operand_count(value); i++) {
            follow(program, LLVMGetOperand(value, i), reach,
                   is_called && gf_ir_opcode(value) == LLVMBitCast);
        }
    }
}

const char *gf_not_defined(const gf_program *program, LLVMValueRef function) {
    const char *name = gf_source_name(program->job, function);
    if (strcmp(name, "main") == 0) {
        return "it has no function main";
    }
    return gf_job_format(program->job,
                         "%s is not defined in C, and goldframe has no stand-in for it; give the "
                         "file that has it, or a stand-in, with --with",
                         name);
}

static bool takes_message(LLVMValueRef call) {
    return gf_ir_calls(call, "__gf_refuse") || gf_ir_calls(call, "__gf_doubt") ||
           gf_ir_calls(call, "__gf_fail");
}

static void follow_code(gf_program *program, const gf_function *function) {
    GF_EACH_BLOCK(block, function->ir) {
        GF_EACH_INSTRUCTION(instruction, block) {
            if (gf_ir_is_remark(instruction) || takes_message(instruction)) {
                continue;
            }
            const gf_spot spot = gf_ir_spot(instruction);
            const gf_reach reach = gf_is_users(program, spot)
                                       ? (gf_reach){function->reach.needed, spot, NULL}
                                       : function->reach;
            const unsigned count = gf_ir_operand_count(instruction);
            for (unsigned i = 0; i < count; i++) {
                follow(program, LLVMGetOperand(instruction, i), reach,
                       LLVMIsACallInst(instruction) && i + 1 == count);
            }
        }
    }
}

static void follow_all(collector *found) {
    gf_program *program = found->program;
    while (found->functions_done < program->functions.count ||
           found->objects_done < program->objects.count) {
        if (found->functions_done < program->functions.count) {
            follow_code(program, program->functions.items[found->functions_done++]);
            continue;
        }
        const gf_object *object = program->objects.items[found->objects_done++];
        if (LLVMGetInitializer(object->ir) != NULL) {
            follow(program, LLVMGetInitializer(object->ir), object->reach, false);
        }
    }
}

static bool is_referenced_by_pragma(const gf_program *program, LLVMValueRef value) {
    const char *name = gf_source_name(program->job, value);
    for (size_t i = 0; i < program->plan->references.count; i++) {
        if (program->plan->references.items[i] == name) {
            return true;
        }
    }
    return false;
}

/* With `needed`, what the real linker keeps although nothing uses it; else all the user's rest. */
static void follow_roots(collector *found, bool needed) {
    gf_program *program = found->program;
    GF_EACH_FUNCTION(function, program->module) {
        const gf_spot spot = gf_ir_spot(function);
        if (needed ? is_referenced_by_pragma(program, function) : gf_is_users(program, spot)) {
            follow(program, function, (gf_reach){needed, spot, NULL}, true);
        }
    }
    GF_EACH_GLOBAL(global, program->module) {
        const gf_placement *placement = gf_placement_of(program->plan, global);
        if (placement != NULL &&
            (needed ? placement->exported || is_referenced_by_pragma(program, global)
                    : gf_is_users(program, placement->spot))) {
            follow(program, global, (gf_reach){needed, placement->spot, NULL}, false);
        }
    }
    follow_all(found);
}

void gf_program_collect(gf_program *program) {
    collector found = {.program = program};
    add_function(program, LLVMGetNamedFunction(program->module, "__gf_start"),
                 (gf_reach){.needed = true});
    program->functions.items[0]->reach.through = NULL;
    follow_all(&found);
    follow_roots(&found, true);
    follow_roots(&found, false);
}
