#include "translate/ir/unset.h"

#include "translate/ir/flow.h"
#include "translate/ir/footprint.h"

#include <stdio.h>

/* A mark is the only `freeze` there is, since clang writes none. It has its variable's name. */
static bool is_mark(LLVMValueRef value) {
    return LLVMIsAFreezeInst(value) != NULL;
}

/* Whether some way from the function's start comes to a load of it before any store. */
static bool may_be_read_first(gf_job *job, LLVMValueRef variable) {
    GF_LIST(LLVMBasicBlockRef) blocks = {0};
    gf_map seen = {0};
    GF_PUSH(job, blocks, LLVMGetInstructionParent(variable));
    for (size_t i = 0; i < blocks.count; i++) {
        GF_EACH_INSTRUCTION(instruction, blocks.items[i]) {
            if (LLVMIsALoadInst(instruction) && LLVMGetOperand(instruction, 0) == variable) {
                return true;
            }
            if (LLVMIsAStoreInst(instruction) && LLVMGetOperand(instruction, 1) == variable) {
                break;
            }
            for (unsigned k = 0;
                 LLVMIsATerminatorInst(instruction) && k < LLVMGetNumSuccessors(instruction); k++) {
                LLVMBasicBlockRef next = LLVMGetSuccessor(instruction, k);
                if (gf_map_get(&seen, next) == NULL) {
                    gf_map_put(job, &seen, next, next);
                    GF_PUSH(job, blocks, next);
                }
            }
        }
    }
    return false;
}

/* Only where it is needed, since a mark can change the function's digest. */
void gf_mark_unset_locals(gf_job *job, LLVMValueRef function) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetTypeContext(LLVMTypeOf(function)));
    LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    LLVMValueRef end = first;
    while (LLVMIsAAllocaInst(end)) {
        end = LLVMGetNextInstruction(end);
    }
    LLVMPositionBuilderBefore(builder, end);
    LLVMSetCurrentDebugLocation2(builder, NULL);
    for (LLVMValueRef next = first; LLVMIsAAllocaInst(next); next = LLVMGetNextInstruction(next)) {
        LLVMTypeRef type = LLVMGetAllocatedType(next);
        if (gf_ir_bits(LLVMGetUndef(type)) > 0 && !gf_address_escapes(next) &&
            may_be_read_first(job, next)) {
            char name[64];
            snprintf(name, sizeof name, "%s.unset", gf_ir_name(next));
            LLVMBuildStore(builder, LLVMBuildFreeze(builder, LLVMGetUndef(type), name), next);
        }
    }
    LLVMDisposeBuilder(builder);
}

/* The mark stays only for the instructions that are certain to read it. */
static void unmark(LLVMValueRef mark) {
    for (LLVMUseRef use = LLVMGetFirstUse(mark); use != NULL;) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAStoreInst(user) && gf_ir_spot(user).line == 0) {
            LLVMInstructionEraseFromParent(user); /* ours, in a variable that stays in memory */
        } else if (LLVMIsAPHINode(user) || LLVMIsAReturnInst(user)) {
            for (unsigned i = 0; i < gf_ir_operand_count(user); i++) {
                if (LLVMGetOperand(user, i) == mark) {
                    LLVMSetOperand(user, i, LLVMGetOperand(mark, 0));
                }
            }
        } else {
            use = LLVMGetNextUse(use);
            continue;
        }
        use = LLVMGetFirstUse(mark);
    }
    if (LLVMGetFirstUse(mark) == NULL) {
        LLVMInstructionEraseFromParent(mark);
    }
}

void gf_unmark_unset_locals(LLVMValueRef function) {
    for (LLVMValueRef next = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
         next != NULL;) {
        LLVMValueRef instruction = next;
        next = LLVMGetNextInstruction(next);
        if (is_mark(instruction)) {
            while (LLVMIsAStoreInst(next) && LLVMGetOperand(next, 0) == instruction) {
                next = LLVMGetNextInstruction(next);
            }
            unmark(instruction);
        }
    }
}

bool gf_is_unset(LLVMValueRef value) {
    return is_mark(value) || (LLVMIsUndef(value) && !LLVMIsPoison(value));
}

static void note(gf_program *program, LLVMValueRef value) {
    if (gf_map_get(&program->maybe_unset, value) != NULL) {
        return;
    }
    gf_map_put(program->job, &program->maybe_unset, value, value);
    GF_EACH_USE(use, value) {
        if (LLVMIsAPHINode(LLVMGetUser(use))) {
            note(program, LLVMGetUser(use));
        }
    }
}

static bool takes_unset(const gf_program *program, LLVMValueRef instruction) {
    bool takes = false;
    for (unsigned i = 0; i < gf_ir_operand_count(instruction); i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i);
        takes |= gf_is_unset(operand) || gf_map_get(&program->maybe_unset, operand) != NULL;
    }
    return takes;
}

/* Returns whether the function's result may be unset. */
static bool note_phis(gf_program *program, LLVMValueRef function) {
    bool returns_unset = false;
    GF_EACH_BLOCK(block, function) {
        for (LLVMValueRef phi = LLVMGetFirstInstruction(block); LLVMIsAPHINode(phi);
             phi = LLVMGetNextInstruction(phi)) {
            if (takes_unset(program, phi)) {
                note(program, phi);
            }
        }
    }
    GF_EACH_BLOCK(block, function) {
        LLVMValueRef last = LLVMGetLastInstruction(block);
        returns_unset |= LLVMIsAReturnInst(last) && takes_unset(program, last);
    }
    return returns_unset;
}

/* From `last` back to the start of its block. */
static bool may_set(LLVMValueRef last, LLVMValueRef variable) {
    for (; last != NULL; last = LLVMGetPreviousInstruction(last)) {
        for (unsigned i = 0; i < gf_ir_operand_count(last) && gf_ir_base(last) != variable; i++) {
            if (gf_ir_base(LLVMGetOperand(last, i)) == variable && !LLVMIsALoadInst(last)) {
                return true;
            }
        }
    }
    return false;
}

static bool any_edge(const gf_edge *edge, void *context) {
    (void)edge;
    (void)context;
    return true;
}

/* Whether nothing can have set any part of the variable when this first reads it. */
static bool comes_too_soon(gf_job *job, gf_flow *flow, gf_block *block, LLVMValueRef read,
                           LLVMValueRef variable) {
    gf_blocks earlier = {0};
    if (may_set(read, variable)) {
        return false;
    }
    GF_PUSH(job, earlier, block);
    gf_flow_search(job, flow, &earlier, GF_BACKWARDS, any_edge, NULL);
    for (size_t i = 1; i < earlier.count; i++) {
        if (may_set(LLVMGetLastInstruction(earlier.items[i]->ir), variable)) {
            return false;
        }
    }
    return true;
}

/* Setting a bit-field reads its neighbours, and putting a struct together reads its members. */
static bool handles_part(LLVMValueRef value) {
    return gf_ir_is_named(value, "bf.") || strstr(gf_ir_name(value), ".sroa.") != NULL;
}

static const char *variable_name(gf_job *job, LLVMValueRef value) {
    return gf_intern(job, gf_ir_name(value), strcspn(gf_ir_name(value), "."));
}

static void check_reads_from_memory(gf_program *program, const gf_function *function) {
    gf_map named = {0};
    for (size_t i = 0; i < function->flow->blocks.count; i++) {
        gf_block *block = function->flow->blocks.items[i];
        GF_EACH_INSTRUCTION(read, block->ir) {
            LLVMValueRef variable = LLVMIsALoadInst(read)
                                        ? LLVMIsAAllocaInst(gf_ir_base(LLVMGetOperand(read, 0)))
                                        : NULL;
            const gf_spot spot = gf_ir_spot(read);
            if (variable != NULL && gf_map_get(&named, variable) == NULL && !handles_part(read) &&
                gf_is_users(program, spot) && !spot.exact &&
                comes_too_soon(program->job, function->flow, block, read, variable)) {
                gf_map_put(program->job, &named, variable, variable);
                gf_job_warn(
                    program->job, spot,
                    "%s is read before it is set, and the real build finds other bytes there",
                    variable_name(program->job, variable));
            }
        }
    }
}

void gf_find_unset(gf_program *program) {
    gf_map without_result = {0};
    bool is_pointed_to = false;
    for (size_t i = 0; i < program->functions.count; i++) {
        const gf_function *function = program->functions.items[i];
        if (!gf_is_users(program, function->spot)) {
            continue;
        }
        if (note_phis(program, function->ir)) {
            gf_map_put(program->job, &without_result, function->ir, function);
            is_pointed_to |= function->address_taken;
        }
        if (function->reach.needed) {
            check_reads_from_memory(program, function);
        }
    }
    for (size_t i = 0; i < program->functions.count && without_result.count > 0; i++) {
        GF_EACH_BLOCK(block, program->functions.items[i]->ir) {
            GF_EACH_INSTRUCTION(call, block) {
                LLVMValueRef callee = gf_ir_callee(call);
                if (LLVMIsACallInst(call) &&
                    (callee != NULL ? gf_map_get(&without_result, callee) != NULL
                                    : is_pointed_to)) {
                    note(program, call);
                }
            }
        }
    }
}

const char *gf_unset_complaint(const gf_program *program, LLVMValueRef instruction,
                               LLVMValueRef operand) {
    const gf_spot spot = gf_ir_spot(instruction);
    const bool is_part = handles_part(operand) || LLVMIsUndef(operand);
    if (!gf_is_users(program, spot) || spot.exact || handles_part(instruction) ||
        (is_part && LLVMIsAStoreInst(instruction))) {
        return NULL;
    }
    const char *name = variable_name(program->job, operand);
    if (LLVMIsACallInst(operand)) {
        LLVMValueRef callee = gf_ir_callee(operand);
        return gf_job_format(program->job, "a use of the result of %s, which returned none",
                             callee ? gf_source_name(program->job, callee) : "a function");
    }
    return gf_job_format(program->job, "a read of %s before it is set",
                         name[0] != '\0' ? name : "a local variable");
}
