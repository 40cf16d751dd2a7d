#include "translate/ir/estimate.h"

#include "base/limits.h"
#include "translate/ir/fold.h"

typedef enum operation {
    FREE,
    LOAD_FIXED,
    LOAD_INDEXED,
    LOAD_POINTED,
    STORE_FIXED,
    STORE_INDEXED,
    STORE_POINTED,
    KEEP, /* a variable that lives round a loop or across a branch */
    ADD,
    SHIFT, /* by one bit */
    COMPARE,
    MULTIPLY,
    DIVIDE,
    FLOAT_ADD,
    FLOAT_MULTIPLY,
    FLOAT_DIVIDE,
    FLOAT_CONVERT,
    BRANCH,
    CALL,
    ARGUMENT,
    COPY,
    OPERATIONS
} operation;

typedef struct price {
    uint16_t once, per_byte;
} price;

/* From the usual instructions for each: Oscar64 at -O2 keeps values in zero page, and cc65 at -O
 * on a stack that it reaches through subroutines. */
static const price prices[][OPERATIONS] = {
    [GF_OSCAR64] = {[LOAD_FIXED] = {0, 4},
                    [LOAD_INDEXED] = {2, 4},
                    [LOAD_POINTED] = {2, 6},
                    [STORE_FIXED] = {0, 5},
                    [STORE_INDEXED] = {2, 5},
                    [STORE_POINTED] = {2, 7},
                    [KEEP] = {0, 2},
                    [ADD] = {0, 5},
                    [SHIFT] = {0, 3},
                    [COMPARE] = {0, 3},
                    [MULTIPLY] = {20, 70},
                    [DIVIDE] = {20, 170},
                    [FLOAT_ADD] = {260, 0},
                    [FLOAT_MULTIPLY] = {900, 0},
                    [FLOAT_DIVIDE] = {1500, 0},
                    [FLOAT_CONVERT] = {160, 0},
                    [BRANCH] = {3, 0},
                    [CALL] = {12, 0},
                    [ARGUMENT] = {0, 5},
                    [COPY] = {2, 12}},
    [GF_CC65] = {[LOAD_FIXED] = {1, 4},
                 [LOAD_INDEXED] = {8, 6},
                 [LOAD_POINTED] = {14, 8},
                 [STORE_FIXED] = {1, 5},
                 [STORE_INDEXED] = {14, 6},
                 [STORE_POINTED] = {30, 8},
                 [KEEP] = {4, 10},
                 [ADD] = {6, 10},
                 [SHIFT] = {2, 6},
                 [COMPARE] = {6, 8},
                 [MULTIPLY] = {60, 130},
                 [DIVIDE] = {60, 260},
                 [BRANCH] = {4, 0},
                 [CALL] = {36, 0},
                 [ARGUMENT] = {16, 10},
                 [COPY] = {40, 16}},
};

enum { DEEPEST = 4 };

static uint32_t priced(const gf_program *program, operation what, uint32_t bytes) {
    const price known = prices[program->job->request->compiler][what];
    return known.once + known.per_byte * bytes;
}

static uint32_t bytes_of(LLVMValueRef value) {
    return (gf_ir_bits(value) + 7) / 8;
}

static bool keeps_low_bytes_apart(LLVMOpcode opcode) {
    return opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMMul || opcode == LLVMShl ||
           opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor;
}

/* C widens a char before it computes, but the compilers work only on the bytes that count. */
static uint32_t bytes_used(LLVMValueRef value, unsigned depth) {
    uint32_t most = 1;
    GF_EACH_USE(use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        const LLVMOpcode opcode = gf_ir_opcode(user);
        const uint32_t used = opcode == LLVMTrunc ? bytes_of(user)
                              : keeps_low_bytes_apart(opcode) && depth < DEEPEST
                                  ? bytes_used(user, depth + 1)
                                  : bytes_of(value);
        most = GF_MAX(most, used);
    }
    return most;
}

static uint32_t bytes_filled(LLVMValueRef value, unsigned depth) {
    const LLVMOpcode opcode = gf_ir_opcode(value);
    if (LLVMIsAConstantInt(value)) {
        return gf_ir_bits(value) <= 64 && LLVMConstIntGetZExtValue(value) <= UINT8_MAX
                   ? 1
                   : bytes_of(value);
    }
    if (opcode == LLVMZExt || opcode == LLVMSExt) {
        return bytes_of(LLVMGetOperand(value, 0));
    }
    if (depth == DEEPEST || (opcode != LLVMAnd && opcode != LLVMOr && opcode != LLVMXor &&
                             opcode != LLVMAShr && opcode != LLVMLShr)) {
        return bytes_of(value);
    }
    const uint32_t left = bytes_filled(LLVMGetOperand(value, 0), depth + 1);
    const uint32_t right = bytes_filled(LLVMGetOperand(value, 1), depth + 1);
    return opcode == LLVMAnd ? GF_MIN(left, right) : GF_MAX(left, right);
}

static uint32_t operand_bytes(LLVMValueRef instruction) {
    return GF_MAX(bytes_filled(LLVMGetOperand(instruction, 0), 0),
                  bytes_filled(LLVMGetOperand(instruction, 1), 0));
}

static uint32_t working_bytes(LLVMValueRef instruction) {
    return GF_MIN(bytes_used(instruction, 0), bytes_filled(instruction, 0));
}

/* Shifts and additions, as far as they beat the general routine. */
static uint32_t multiply_by(const gf_program *program, uint64_t factor, uint32_t bytes) {
    uint32_t cycles = 0;
    for (; factor > 1; factor >>= 1) {
        cycles += priced(program, SHIFT, bytes) + (factor & 1 ? priced(program, ADD, bytes) : 0);
    }
    return GF_MIN(cycles, priced(program, MULTIPLY, bytes));
}

static uint32_t shift_by(const gf_program *program, uint64_t bits, uint32_t bytes) {
    return (uint32_t)(bits % 8 + (bits >= 8)) * priced(program, SHIFT, bytes);
}

/* An index of one byte goes in X or Y; anything else makes a pointer. */
static bool is_byte_indexed(const gf_program *program, LLVMValueRef pointer) {
    if (gf_ir_opcode(pointer) != LLVMGetElementPtr) {
        return false;
    }
    const gf_offset offset = gf_offset_of(program, pointer);
    return offset.indices.count == 0 ||
           (offset.indices.count == 1 && bytes_filled(offset.indices.items->index, 0) == 1 &&
            offset.indices.items->stride <= 8);
}

static uint32_t indexing(const gf_program *program, LLVMValueRef pointer) {
    const gf_offset offset = gf_offset_of(program, pointer);
    const bool in_register = is_byte_indexed(program, pointer);
    uint32_t cycles = 0;
    for (size_t i = 0; i < offset.indices.count; i++) {
        cycles += multiply_by(program, offset.indices.items[i].stride, in_register ? 1 : 2) +
                  (in_register ? 0 : priced(program, ADD, 2));
    }
    return cycles;
}

static uint32_t access(const gf_program *program, operation fixed, LLVMValueRef pointer,
                       uint32_t bytes) {
    uint64_t address = 0;
    if (gf_fold(program, pointer, &address) || LLVMIsAAllocaInst(gf_ir_without_casts(pointer))) {
        return priced(program, fixed, bytes);
    }
    const bool indexed = LLVMIsAConstant(gf_ir_base(pointer)) &&
                         is_byte_indexed(program, gf_ir_without_casts(pointer));
    return priced(program, (operation)(fixed + (indexed ? 1 : 2)), bytes);
}

static uint32_t call(const gf_program *program, LLVMValueRef instruction) {
    uint64_t size = 0;
    if (gf_ir_calls(instruction, "llvm.mem")) {
        gf_fold(program, LLVMGetOperand(instruction, 2), &size);
        return priced(program, COPY, (uint32_t)size);
    }
    const gf_function *callee = gf_function_of(program, gf_ir_callee(instruction));
    if ((callee == NULL && gf_ir_callee(instruction) != NULL) ||
        (callee != NULL &&
         (gf_map_get(&program->plan->inline_hints, callee->name) || callee->spot.exact))) {
        return 0;
    }
    uint32_t cycles = priced(program, CALL, 0);
    for (unsigned i = 0; i < LLVMGetNumArgOperands(instruction); i++) {
        cycles += priced(program, ARGUMENT, bytes_of(LLVMGetOperand(instruction, i)));
    }
    return cycles;
}

static uint32_t arithmetic(const gf_program *program, LLVMValueRef instruction) {
    uint64_t right = 0;
    uint64_t left = 0;
    const bool by_constant = gf_fold(program, LLVMGetOperand(instruction, 1), &right);
    const bool by_power = by_constant && right != 0 && (right & (right - 1)) == 0;
    const uint32_t bytes = working_bytes(instruction);
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
        return shift_by(program, by_constant ? right : 5, bytes);
    case LLVMMul:
        return by_constant || gf_fold(program, LLVMGetOperand(instruction, 0), &left)
                   ? multiply_by(program, by_constant ? right : left, bytes)
                   : priced(program, MULTIPLY, operand_bytes(instruction));
    case LLVMUDiv:
    case LLVMSDiv:
        return by_power ? multiply_by(program, right, bytes)
                        : priced(program, DIVIDE, operand_bytes(instruction));
    case LLVMURem:
    case LLVMSRem:
        return priced(program, by_power ? ADD : DIVIDE, by_power ? 1 : operand_bytes(instruction));
    default:
        return priced(program, ADD, bytes);
    }
}

uint32_t gf_estimate(const gf_program *program, LLVMValueRef instruction) {
    uint64_t constant = 0;
    if (gf_fold(program, instruction, &constant)) {
        return 0;
    }
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad:
        return access(program, LOAD_FIXED, LLVMGetOperand(instruction, 0), bytes_of(instruction));
    case LLVMStore:
        return access(program, STORE_FIXED, LLVMGetOperand(instruction, 1),
                      bytes_of(LLVMGetOperand(instruction, 0)));
    case LLVMGetElementPtr:
        return indexing(program, instruction);
    case LLVMPHI:
    case LLVMSelect:
        return priced(program, KEEP, bytes_of(instruction));
    case LLVMICmp:
        return priced(program, COMPARE, operand_bytes(instruction));
    case LLVMFAdd:
    case LLVMFSub:
        return priced(program, FLOAT_ADD, 0);
    case LLVMFMul:
        return priced(program, FLOAT_MULTIPLY, 0);
    case LLVMFDiv:
        return priced(program, FLOAT_DIVIDE, 0);
    case LLVMFCmp:
    case LLVMSIToFP:
    case LLVMUIToFP:
    case LLVMFPToSI:
    case LLVMFPToUI:
        return priced(program, FLOAT_CONVERT, 0);
    case LLVMBr:
        return priced(program, BRANCH, 0);
    case LLVMSwitch:
        return GF_MIN(LLVMGetNumSuccessors(instruction) / 2 + 1, 6U) *
               (priced(program, BRANCH, 0) + priced(program, COMPARE, 1));
    case LLVMCall:
        return call(program, instruction);
    default:
        return LLVMIsABinaryOperator(instruction) ? arithmetic(program, instruction) : 0;
    }
}
