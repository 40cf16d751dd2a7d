#include "translate/emit/frame.h"

#include "translate/ir/effects.h"
#include "translate/ir/fold.h"

enum { RESERVED_SLOTS = 2 };

/* A stretch is code that runs from end to end within one tick. */
typedef struct lifetimes {
    gf_job *job;
    gf_map stretch_of; /* to the stretch in which a value is made */
    gf_map lasting;
    const void *stretch;
} lifetimes;

static void note_use(lifetimes *known, LLVMValueRef value) {
    if (gf_map_get(&known->stretch_of, value) != known->stretch) {
        gf_map_put(known->job, &known->lasting, value, value);
    }
}

static void read_block(const gf_program *program, lifetimes *known, const gf_block *block) {
    known->stretch = block;
    GF_EACH_INSTRUCTION(instruction, block->ir) {
        if (LLVMIsAPHINode(instruction)) {
            gf_map_put(known->job, &known->lasting, instruction, instruction);
            continue;
        }
        for (unsigned i = 0; i < gf_ir_operand_count(instruction); i++) {
            note_use(known, LLVMGetOperand(instruction, i));
        }
        if (gf_effects_of(program, instruction) & GF_SUSPENDS) {
            known->stretch = instruction;
            note_use(known, LLVMGetCalledValue(instruction)); /* to call it again */
        }
        gf_map_put(known->job, &known->stretch_of, instruction, known->stretch);
    }
    for (const gf_edge *edge = block->edges; edge < block->edges + block->edge_count; edge++) {
        for (LLVMValueRef phi = LLVMGetFirstInstruction(edge->to->ir); LLVMIsAPHINode(phi);
             phi = LLVMGetNextInstruction(phi)) {
            note_use(known, gf_edge_value(edge, phi));
        }
    }
}

static const char *name_value(gf_emitter *emitter, gf_frame_plan *plan, const lifetimes *known,
                              LLVMValueRef value) {
    const char *name = gf_map_get(&known->lasting, value) != NULL
                           ? gf_job_format(emitter->job, "F[%u]", plan->slots++)
                           : gf_job_format(emitter->job, "v%u", plan->variables++);
    gf_map_put(emitter->job, &emitter->names, value, name);
    return name;
}

static const char *name_local(gf_emitter *emitter, gf_frame_plan *plan, LLVMValueRef variable,
                              uint32_t size) {
    const gf_object *object = gf_program_add_local(emitter->program, variable, size);
    const char *name = gf_job_format(emitter->job, "local(%s + %u, %u, %u)", plan->stack,
                                     plan->stack_bytes, size, object->index);
    plan->stack_bytes += size;
    gf_map_put(emitter->job, &emitter->names, variable, name);
    return name;
}

static void name_instruction(gf_emitter *emitter, gf_frame_plan *plan, const lifetimes *known,
                             LLVMValueRef instruction) {
    uint64_t folded = 0;
    if (LLVMGetFirstUse(instruction) == NULL) {
        return;
    }
    if (LLVMIsAAllocaInst(instruction)) {
        if (!gf_fold(emitter->program, LLVMGetOperand(instruction, 0), &folded)) {
            emitter->spot = gf_ir_spot(instruction);
            gf_emit_refusal(emitter, "the size of an array must be a constant");
        }
        name_local(emitter, plan, instruction,
                   (uint32_t)folded *
                       gf_size_of(emitter->program, LLVMGetAllocatedType(instruction)));
    } else if (!gf_fold(emitter->program, instruction, &folded)) {
        name_value(emitter, plan, known, instruction);
    }
}

/* A struct arrives as a pointer to the caller's, which the function must not change. */
static void receive(gf_emitter *emitter, gf_frame_plan *plan, const lifetimes *known,
                    unsigned index) {
    LLVMValueRef function = emitter->function->ir;
    LLVMValueRef parameter = LLVMGetParam(function, index);
    LLVMAttributeRef by_value = LLVMGetEnumAttributeAtIndex(
        function, index + 1, LLVMGetEnumAttributeKindForName("byval", strlen("byval")));
    if (by_value == NULL) {
        const char *name = name_value(emitter, plan, known, parameter);
        GF_EMIT(emitter, "%s = a%u;", name, index);
        return;
    }
    const uint32_t size = gf_size_of(emitter->program, LLVMGetTypeAttributeValue(by_value));
    const char *own = name_local(emitter, plan, parameter, size);
    GF_EMIT(emitter, "copy(c, %s, a%u, %u, %u);", own, index, size, gf_emitter_site(emitter));
}

gf_frame_plan gf_plan_frame(gf_emitter *emitter) {
    const gf_function *function = emitter->function;
    const gf_blocks *blocks = &function->flow->blocks;
    const bool suspends = function->effects & GF_SUSPENDS;
    gf_frame_plan plan = {suspends, suspends ? RESERVED_SLOTS : 0,
                          .stack = suspends ? GF_STACK_SLOT : "S"};
    lifetimes known = {.job = emitter->job};
    for (unsigned i = 0; i < LLVMCountParams(function->ir); i++) {
        gf_map_put(emitter->job, &known.stretch_of, LLVMGetParam(function->ir, i),
                   blocks->items[0]);
    }
    for (size_t i = 0; suspends && i < blocks->count; i++) {
        read_block(emitter->program, &known, blocks->items[i]);
    }
    for (unsigned i = 0; i < LLVMCountParams(function->ir); i++) {
        receive(emitter, &plan, &known, i);
    }
    for (size_t i = 0; i < blocks->count; i++) {
        GF_EACH_INSTRUCTION(instruction, blocks->items[i]->ir) {
            name_instruction(emitter, &plan, &known, instruction);
        }
    }
    return plan;
}
