/* All three compilers work through operands and arguments from left to right, and clang does an
 * assignment's right side first. The real ones differ from it in this:
 * - cc65 does an assignment's left side first. It also reads the old value then, except for += and
 *   -= at a fixed address.
 * - Oscar64 reads an operand that is just a variable, an element or a member only when the other
 *   operand is done. That holds for arithmetic, indexing and assignment, and not for comparison. */
#include "translate/ir/order.h"

#include "translate/ir/footprint.h"

#include <llvm-c/DebugInfo.h>

#include <stdio.h>

/* In the order in which clang wrote them; NULL at the start of a statement's block. */
static LLVMValueRef previous_in_expression(LLVMValueRef instruction) {
    LLVMValueRef previous = LLVMGetPreviousInstruction(instruction);
    LLVMBasicBlockRef block = LLVMGetInstructionParent(instruction);
    LLVMValueRef label = LLVMBasicBlockAsValue(block);
    if (previous == NULL && (gf_ir_is_named(label, "cond.") || gf_ir_is_named(label, "land.") ||
                             gf_ir_is_named(label, "lor."))) {
        return LLVMGetLastInstruction(LLVMGetPreviousBasicBlock(block));
    }
    return previous;
}

/* `code` is listed backwards. */
static void move_before(const gf_instructions *code, LLVMValueRef place) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetTypeContext(LLVMTypeOf(place)));
    LLVMPositionBuilderBefore(builder, place);
    LLVMSetCurrentDebugLocation2(builder, NULL); /* each keeps its own */
    for (size_t i = code->count; i-- > 0;) {
        LLVMValueRef instruction = code->items[i];
        char name[32];
        snprintf(name, sizeof name, "%s", gf_ir_name(instruction));
        LLVMInstructionRemoveFromParent(instruction);
        LLVMInsertIntoBuilderWithName(builder, instruction, name);
    }
    LLVMDisposeBuilder(builder);
}

static void warn_of_order(gf_job *job, LLVMValueRef instruction) {
    gf_job_warn(job, gf_ir_spot(instruction),
                "one part of this expression changes what another uses, and %s may take them in "
                "another order than goldframe; make two statements of it",
                gf_compiler_name(job->request->compiler));
}

/* Its line and column, as one number; 0 if it has none. */
static uint64_t position_of(LLVMValueRef instruction) {
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    if (location == NULL || gf_ir_spot(instruction).line == 0) {
        return 0;
    }
    return (uint64_t)LLVMDILocationGetLine(location) << 32 | LLVMDILocationGetColumn(location);
}

/* Lists backwards from `last` what stands on one side of the operator at `mark`. Returns the
 * instruction before those. */
static LLVMValueRef collect_side(gf_job *job, LLVMValueRef last, uint64_t mark, bool is_right,
                                 gf_instructions *side) {
    for (; last != NULL && !gf_ir_is_remark(last) && !LLVMIsAAllocaInst(last);
         last = previous_in_expression(last)) {
        const uint64_t position = position_of(last);
        if (position != 0 && (position == mark || (position > mark) != is_right)) {
            break;
        }
        GF_PUSH(job, *side, last);
    }
    /* A phi has no position, and belongs with what comes before it. */
    while (side->count > 0 && position_of(side->items[side->count - 1]) == 0) {
        last = side->items[--side->count];
    }
    return last;
}

static bool is_straight(const gf_instructions *code) {
    return LLVMGetInstructionParent(code->items[0]) ==
           LLVMGetInstructionParent(code->items[code->count - 1]);
}

static bool has(const gf_instructions *code, LLVMValueRef value) {
    for (size_t i = 0; i < code->count; i++) {
        if (code->items[i] == value) {
            return true;
        }
    }
    return false;
}

static bool uses_any(const gf_instructions *code, const gf_instructions *values) {
    for (size_t i = 0; i < code->count; i++) {
        for (unsigned k = 0; k < gf_ir_operand_count(code->items[i]); k++) {
            if (has(values, LLVMGetOperand(code->items[i], k))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_fixed_address(LLVMValueRef pointer) {
    bool fixed = LLVMIsAGetElementPtrInst(pointer) || LLVMIsABitCastInst(pointer);
    for (unsigned i = 0; fixed && i < gf_ir_operand_count(pointer); i++) {
        fixed = is_fixed_address(LLVMGetOperand(pointer, i));
    }
    return fixed || LLVMIsAConstant(pointer) || LLVMIsAAllocaInst(pointer);
}

static bool is_added_to_in_place(LLVMValueRef load) {
    LLVMValueRef user = gf_ir_only_user(load);
    while (user != NULL && (LLVMIsACastInst(user) || gf_ir_is_named(user, "bf."))) {
        user = gf_ir_only_user(user);
    }
    const LLVMOpcode opcode = user != NULL ? gf_ir_opcode(user) : 0;
    return (opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMGetElementPtr) &&
           is_fixed_address(LLVMGetOperand(load, 0));
}

/* clang has written the right side, then the left, and then the operator's own work. */
static void do_left_side_first(gf_job *job, LLVMValueRef store) {
    const uint64_t mark = position_of(store);
    gf_instructions own = {0};
    gf_instructions left = {0};
    gf_instructions right = {0};
    LLVMValueRef next = store;
    for (; mark != 0 && next != NULL && position_of(next) == mark;
         next = LLVMGetPreviousInstruction(next)) {
        GF_PUSH(job, own, next);
    }
    if (own.count == 0 || !LLVMIsAInstruction(LLVMGetOperand(store, 0))) {
        return;
    }
    LLVMValueRef first_own = own.items[own.count - 1];
    if (LLVMIsALoadInst(first_own) && !is_added_to_in_place(first_own)) {
        GF_PUSH(job, left, first_own);
        first_own = LLVMGetNextInstruction(first_own);
    }
    collect_side(job, collect_side(job, next, mark, false, &left), mark, true, &right);
    if (left.count == 0 || right.count == 0 || !uses_any(&own, &right) || uses_any(&left, &right) ||
        gf_interference_of(job, &left, &right) == GF_INDEPENDENT) {
        return;
    }
    if (is_straight(&left)) {
        move_before(&left, right.items[right.count - 1]);
    } else if (is_straight(&right)) {
        move_before(&right, first_own);
    } else if (gf_interference_of(job, &left, &right) == GF_INTERFERES) {
        warn_of_order(job, store);
    }
}

static bool has_cast(const gf_plan *plan, gf_spot spot) {
    for (size_t i = 0; i < plan->casts.count; i++) {
        if (plan->casts.items[i].line == spot.line && plan->casts.items[i].file == spot.file) {
            return true;
        }
    }
    return false;
}

/* A load with what widens it or takes a bit-field from it, listed backwards; else nothing. */
static gf_instructions reading_of(gf_job *job, LLVMValueRef value) {
    gf_instructions steps = {0};
    for (; LLVMIsAInstruction(value) && gf_ir_only_user(value); value = LLVMGetOperand(value, 0)) {
        GF_PUSH(job, steps, value);
        if (LLVMIsALoadInst(value)) {
            return steps;
        }
        if (!LLVMIsACastInst(value) && !gf_ir_is_named(value, "bf.")) {
            break;
        }
    }
    return (gf_instructions){0};
}

static void read_late(gf_job *job, const gf_plan *plan, LLVMValueRef user, LLVMValueRef operand) {
    const gf_instructions reading = reading_of(job, operand);
    if (reading.count == 0) {
        return;
    }
    LLVMValueRef load = reading.items[reading.count - 1];
    gf_instructions between = {0};
    LLVMValueRef next = previous_in_expression(user);
    for (; next != NULL && next != load; next = previous_in_expression(next)) {
        if (!has(&reading, next)) {
            GF_PUSH(job, between, next);
        }
    }
    const gf_interference found =
        next != NULL ? gf_interference_of(job, &reading, &between) : GF_INDEPENDENT;
    if (found != GF_INDEPENDENT) {
        move_before(&reading, user);
    }
    /* A cast makes Oscar64 read at once, and may leave no trace here. */
    if (found == GF_INTERFERES && has_cast(plan, gf_ir_spot(load))) {
        warn_of_order(job, user);
    }
}

void gf_order_as_compiler(gf_job *job, const gf_plan *plan, LLVMValueRef function) {
    const gf_spot spot = gf_ir_spot(function);
    if (spot.line == 0 || job->files.items[spot.file].origin == GF_FROM_STAND_IN) {
        return;
    }
    GF_EACH_BLOCK(block, function) {
        GF_EACH_INSTRUCTION(instruction, block) {
            if (gf_ir_spot(instruction).exact) {
                continue;
            }
            if (job->request->compiler == GF_CC65) {
                if (LLVMIsAStoreInst(instruction)) {
                    do_left_side_first(job, instruction);
                }
            } else if (LLVMIsABinaryOperator(instruction) || LLVMIsAStoreInst(instruction) ||
                       LLVMIsAGetElementPtrInst(instruction)) {
                for (unsigned i = 0; i < gf_ir_operand_count(instruction); i++) {
                    read_late(job, plan, instruction, LLVMGetOperand(instruction, i));
                }
            }
        }
    }
}
