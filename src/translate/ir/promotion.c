#include "translate/ir/promotion.h"

#include "base/limits.h"
#include "translate/limits.h"
#include "translate/plan.h"

#include <llvm-c/DebugInfo.h>

/* A departure is kept in the instruction's name, which lasts through LLVM's passes. */
static const char *const names[] = {
    [GF_TAKEN_AS_UNSIGNED] = "as-unsigned.", [GF_ROUNDED_DOWN] = "rounded-down."};

/* What the real compiler takes a value of 16 bits for. */
typedef enum real_type { INT, SIGNED_CHAR, UNSIGNED_CHAR, UNSIGNED_INT } real_type;

gf_departure gf_departure_of(LLVMValueRef instruction) {
    for (gf_departure kind = GF_TAKEN_AS_UNSIGNED; kind <= GF_ROUNDED_DOWN; kind++) {
        if (LLVMIsAInstruction(instruction) && gf_ir_is_named(instruction, names[kind])) {
            return kind;
        }
    }
    return GF_AS_IN_C;
}

static bool is_char(real_type type) {
    return type == SIGNED_CHAR || type == UNSIGNED_CHAR;
}

/* Such as x /= y, whose load clang puts at the operator. It has the type of x. */
static bool is_compound(LLVMValueRef operation) {
    LLVMValueRef left = LLVMGetOperand(operation, 0);
    left = LLVMIsACastInst(left) ? LLVMGetOperand(left, 0) : left;
    return LLVMIsALoadInst(left) &&
           LLVMInstructionGetDebugLoc(left) == LLVMInstructionGetDebugLoc(operation);
}

static real_type result_type(bool is_cc65, LLVMOpcode opcode, real_type left, real_type right) {
    const bool is_shift = opcode == LLVMShl || opcode == LLVMAShr;
    if (is_shift || is_cc65) {
        return left >= UNSIGNED_CHAR || (!is_shift && right >= UNSIGNED_CHAR) ? UNSIGNED_INT : INT;
    }
    if (!is_char(left) || !is_char(right)) {
        return left == UNSIGNED_INT || right == UNSIGNED_INT ? UNSIGNED_INT : INT;
    }
    const bool are_signed = left == SIGNED_CHAR && right == SIGNED_CHAR;
    if (opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor) {
        return left == SIGNED_CHAR ? left : right;
    }
    return are_signed || opcode == LLVMICmp ? INT : UNSIGNED_INT;
}

static real_type type_of(bool is_cc65, LLVMValueRef value, unsigned depth);

static real_type operation_type(bool is_cc65, LLVMValueRef operation, unsigned depth) {
    return is_compound(operation)
               ? INT
               : result_type(is_cc65, gf_ir_opcode(operation),
                             type_of(is_cc65, LLVMGetOperand(operation, 0), depth + 1),
                             type_of(is_cc65, LLVMGetOperand(operation, 1), depth + 1));
}

/* A value with a second use is an assignment's, and has the type of its variable. */
static real_type type_of(bool is_cc65, LLVMValueRef value, unsigned depth) {
    if (!LLVMIsAInstruction(value) || gf_ir_only_user(value) == NULL || depth > GF_MAX_NESTING) {
        return INT;
    }
    if (LLVMIsAZExtInst(value)) {
        return is_cc65 && gf_ir_bits(LLVMGetOperand(value, 0)) == 1 ? INT : UNSIGNED_CHAR;
    }
    if (gf_ir_calls(value, GF_CHAR_MARK)) {
        return UNSIGNED_CHAR;
    }
    if (LLVMIsAPHINode(value) && gf_ir_operand_count(value) == 2) {
        const real_type first = type_of(is_cc65, LLVMGetOperand(value, 0), depth + 1);
        return first == type_of(is_cc65, LLVMGetOperand(value, 1), depth + 1) ? first : INT;
    }
    if (LLVMIsASExtInst(value)) {
        return SIGNED_CHAR;
    }
    return LLVMIsABinaryOperator(value) && !gf_ir_is_named(value, "bf.")
               ? operation_type(is_cc65, value, depth)
               : INT;
}

/* The largest that it can be as an unsigned number, as far as one look tells. */
static uint32_t largest(LLVMValueRef value, unsigned depth) {
    value = gf_ir_calls(value, GF_CHAR_MARK) ? LLVMGetOperand(value, 0) : value;
    if (LLVMIsAConstantInt(value) || LLVMIsAZExtInst(value)) {
        return LLVMIsAZExtInst(value) ? UINT8_MAX : (uint16_t)LLVMConstIntGetZExtValue(value);
    }
    if (!LLVMIsABinaryOperator(value) || depth > GF_MAX_NESTING) {
        return UINT16_MAX;
    }
    const uint32_t left = largest(LLVMGetOperand(value, 0), depth + 1);
    const uint32_t right = largest(LLVMGetOperand(value, 1), depth + 1);
    const LLVMOpcode opcode = gf_ir_opcode(value);
    const uint32_t most = opcode == LLVMAnd                       ? GF_MIN(left, right)
                          : opcode == LLVMAdd || opcode == LLVMOr ? left + right
                          : opcode == LLVMMul                     ? left * right
                                                                  : UINT16_MAX;
    return GF_MIN(most, (uint32_t)UINT16_MAX);
}

static bool may_be_negative(LLVMValueRef instruction, unsigned operand) {
    return largest(LLVMGetOperand(instruction, operand), 0) > INT16_MAX;
}

static bool is_power_of_two(LLVMValueRef value) {
    const int64_t number = LLVMIsAConstantInt(value) ? LLVMConstIntGetSExtValue(value) : 0;
    return number > 1 && (number & (number - 1)) == 0;
}

static bool is_taken_as_unsigned(bool is_cc65, LLVMValueRef instruction) {
    const LLVMOpcode opcode = gf_ir_opcode(instruction);
    if (opcode == LLVMSExt || opcode == LLVMSIToFP) {
        return type_of(is_cc65, LLVMGetOperand(instruction, 0), 0) == UNSIGNED_INT &&
               may_be_negative(instruction, 0);
    }
    const bool is_signed = opcode == LLVMSDiv || opcode == LLVMSRem || opcode == LLVMAShr ||
                           (opcode == LLVMICmp && LLVMGetICmpPredicate(instruction) >= LLVMIntSGT);
    return is_signed && !gf_ir_is_named(instruction, "bf.") &&
           operation_type(is_cc65, instruction, 0) == UNSIGNED_INT &&
           (may_be_negative(instruction, 0) ||
            (opcode != LLVMAShr && may_be_negative(instruction, 1)));
}

static gf_departure judge(bool is_cc65, LLVMValueRef instruction) {
    if (gf_ir_operand_count(instruction) == 0 || gf_ir_spot(instruction).exact ||
        !gf_ir_is(LLVMGetOperand(instruction, 0), LLVMIntegerTypeKind)) {
        return GF_AS_IN_C;
    }
    if (gf_ir_bits(LLVMGetOperand(instruction, 0)) == 16 &&
        is_taken_as_unsigned(is_cc65, instruction)) {
        return GF_TAKEN_AS_UNSIGNED;
    }
    return is_cc65 && gf_ir_opcode(instruction) == LLVMSDiv &&
                   !gf_ir_is_named(instruction, "sub.ptr") &&
                   is_power_of_two(LLVMGetOperand(instruction, 1)) &&
                   may_be_negative(instruction, 0)
               ? GF_ROUNDED_DOWN
               : GF_AS_IN_C;
}

/* Leaves what clang would have written for the cast alone. */
static void remove_cast_mark(LLVMValueRef narrowing) {
    LLVMValueRef widening = LLVMIsACastInst(LLVMGetOperand(narrowing, 0));
    if (widening == NULL || gf_ir_bits(widening) != 64 || gf_ir_bits(narrowing) != 16 ||
        gf_ir_only_user(widening) == NULL) {
        return;
    }
    LLVMValueRef source = LLVMGetOperand(widening, 0);
    const bool narrows = gf_ir_is(source, LLVMIntegerTypeKind) && gf_ir_bits(source) > 16;
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetTypeContext(LLVMTypeOf(source)));
    LLVMPositionBuilderBefore(builder, narrowing);
    LLVMReplaceAllUsesWith(narrowing,
                           LLVMBuildCast(builder, narrows ? LLVMTrunc : gf_ir_opcode(widening),
                                         source, LLVMTypeOf(narrowing), ""));
    LLVMDisposeBuilder(builder);
    LLVMInstructionEraseFromParent(narrowing);
    LLVMInstructionEraseFromParent(widening);
}

/* Likewise. A conversion of the constant is a constant too. */
static void remove_char_mark(LLVMValueRef call) {
    LLVMValueRef constant = LLVMGetOperand(call, 0);
    LLVMValueRef user = gf_ir_only_user(call);
    LLVMReplaceAllUsesWith(call, constant);
    LLVMInstructionEraseFromParent(call);
    if (LLVMIsASExtInst(user) && LLVMIsAConstantInt(constant)) {
        LLVMReplaceAllUsesWith(
            user, LLVMConstInt(LLVMTypeOf(user), LLVMConstIntGetZExtValue(constant), false));
        LLVMInstructionEraseFromParent(user);
    }
}

void gf_find_departures(gf_job *job, LLVMValueRef function) {
    const gf_spot spot = gf_ir_spot(function);
    const bool is_cc65 = job->request->compiler == GF_CC65;
    const bool departs = spot.line > 0 && job->files.items[spot.file].origin != GF_FROM_STAND_IN &&
                         !gf_job_is_given(job, "GOLDFRAME_STANDARD_ARITHMETIC");
    GF_LIST(LLVMValueRef) marks = {0};
    GF_EACH_BLOCK(block, function) {
        GF_EACH_INSTRUCTION(instruction, block) {
            const gf_departure kind = departs ? judge(is_cc65, instruction) : GF_AS_IN_C;
            if (kind != GF_AS_IN_C) {
                LLVMSetValueName2(instruction, names[kind], strlen(names[kind]));
            }
            if (LLVMIsATruncInst(instruction) || gf_ir_calls(instruction, GF_CHAR_MARK)) {
                GF_PUSH(job, marks, instruction);
            }
        }
    }
    for (size_t i = 0; i < marks.count; i++) {
        (LLVMIsACallInst(marks.items[i]) ? remove_char_mark : remove_cast_mark)(marks.items[i]);
    }
}
