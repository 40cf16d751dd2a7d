/* cc65 at -Oirs compiles one expression at a time, from left to right, in A and X. Its locals are
 * on a stack that is reached through a pointer, and so is whatever must wait while the rest of an
 * expression is worked out. Its optimiser saves that trip only where the rest is simple. */
#include "translate/ir/bill.h"

#include "base/limits.h"
#include "translate/ir/fold.h"

#include <string.h>

enum { DEEPEST = 6, USUAL_SHIFT = 4, MOST_REGISTERS = 3, MOST_CASES_TRIED = 6 };

/* How much it takes to get a value into A and X. */
typedef enum effort {
    CONSTANT,
    DIRECT, /* a variable */
    LIGHT,  /* computed, but with no call and no load through a pointer variable */
    HEAVY,
} effort;

static gf_locals locals_here(const gf_bill *of) {
    return gf_locals_of(of->insight,
                        LLVMGetBasicBlockParent(LLVMGetInstructionParent(of->instruction)));
}

static LLVMValueRef bare(LLVMValueRef value) {
    return gf_ir_without_casts(gf_without_resizing(value));
}

/* LLVM names a variable's phi `name.0`. Others join the arms of ?:, && or ||, or a function's
 * returns. */
static bool is_variables_phi(LLVMValueRef value) {
    const char *name = LLVMIsAPHINode(value) ? gf_ir_name(value) : "";
    return strchr(name, '.') != NULL && strncmp(name, "retval.", strlen("retval.")) != 0;
}

/* The variables are gone from the IR, but their values outlive the line that made them. */
static bool is_local(LLVMValueRef value) {
    if (!LLVMIsAInstruction(value) || LLVMIsAPHINode(value)) {
        return LLVMIsAArgument(value) || is_variables_phi(value);
    }
    GF_EACH_USE(use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAPHINode(user) ? is_variables_phi(user)
                                 : gf_ir_spot(user).line != gf_ir_spot(value).line) {
            return !LLVMIsAAllocaInst(value);
        }
    }
    return false;
}

/* The local that an operand reads, or NULL. Within one line, the value is still in A and X. */
static LLVMValueRef local_read(const gf_bill *of, LLVMValueRef value) {
    for (;; value = LLVMGetOperand(value, 0)) {
        if (is_local(value) && (!LLVMIsAInstruction(value) ||
                                gf_ir_spot(value).line != gf_ir_spot(of->instruction).line)) {
            return value;
        }
        if (!LLVMIsACastInst(value)) {
            return NULL;
        }
    }
}

/* It is not known which of a function's variables a value is, only whether it is a pointer. */
static bool is_in_register(const gf_bill *of, LLVMValueRef local) {
    const gf_locals locals = locals_here(of);
    return (gf_ir_is(local, LLVMPointerTypeKind) ? locals.register_pointers
                                                 : locals.register_numbers) > 0;
}

static bool is_known(const gf_bill *of, LLVMValueRef value) {
    return gf_facts_of(of->insight, value).is_known;
}

typedef enum mode { FIXED, INDEXED, BY_REGISTER, ON_STACK, POINTED } mode;

static effort effort_of(const gf_bill *of, LLVMValueRef value, unsigned depth);

static mode mode_of(const gf_bill *of, LLVMValueRef pointer, unsigned depth) {
    unsigned indices = 0;
    bool are_bytes = true;
    for (pointer = gf_ir_without_casts(pointer);
         LLVMIsAGetElementPtrInst(pointer) && local_read(of, pointer) == NULL;
         pointer = gf_ir_without_casts(LLVMGetOperand(pointer, 0))) {
        const gf_offset offset = gf_offset_of(of->insight->program, pointer);
        for (size_t i = 0; i < offset.indices.count; i++, indices++) {
            const gf_scaled_index index = offset.indices.items[i];
            are_bytes &= index.stride == 1 && gf_bytes_of(bare(index.index)) == 1 &&
                         effort_of(of, index.index, depth + 1) <= DIRECT;
        }
    }
    if (is_known(of, pointer)) {
        return indices == 0 ? FIXED : indices == 1 && are_bytes ? INDEXED : POINTED;
    }
    if (indices == 0 && LLVMIsAAllocaInst(pointer)) {
        return ON_STACK;
    }
    return indices == 0 && local_read(of, pointer) != NULL && is_in_register(of, pointer)
               ? BY_REGISTER
               : POINTED;
}

static bool is_power_of_two(uint32_t number) {
    return (number & (number - 1)) == 0;
}

/* Of a multiplication or a division. */
static bool calls_routine(const gf_bill *of, LLVMValueRef value) {
    const LLVMOpcode opcode = gf_ir_opcode(value);
    if (opcode != LLVMMul && opcode != LLVMUDiv && opcode != LLVMSDiv && opcode != LLVMURem &&
        opcode != LLVMSRem) {
        return false;
    }
    const gf_facts right = gf_facts_of(of->insight, LLVMGetOperand(value, 1));
    return !right.is_known || !is_power_of_two(right.highest);
}

static effort effort_of(const gf_bill *of, LLVMValueRef value, unsigned depth) {
    if (is_known(of, value)) {
        return CONSTANT;
    }
    if (local_read(of, value) != NULL) {
        return DIRECT;
    }
    value = bare(value);
    if (depth > DEEPEST || !LLVMIsAInstruction(value) || LLVMIsACallInst(value) ||
        LLVMIsAPHINode(value) || calls_routine(of, value)) {
        return HEAVY;
    }
    if (LLVMIsALoadInst(value)) {
        LLVMValueRef pointer = LLVMGetOperand(value, 0);
        const mode how = mode_of(of, pointer, depth);
        if (how == FIXED || how == ON_STACK) {
            return DIRECT;
        }
        return how == POINTED && !is_known(of, gf_ir_base(pointer)) ? HEAVY : LIGHT;
    }
    effort most = LIGHT;
    for (unsigned i = 0; i < gf_ir_operand_count(value); i++) {
        const effort part = effort_of(of, LLVMGetOperand(value, i), depth + 1);
        most = GF_MAX(most, part);
    }
    return most;
}

/* Something waits while `value` is worked out. */
static void wait_for(gf_bill *to, LLVMValueRef value, uint32_t bytes) {
    const effort needed = effort_of(to, value, 0);
    if (needed > DIRECT) {
        gf_charge(to, needed == HEAVY ? GF_STACK : GF_SET_ASIDE, bytes);
    }
}

static void shift(gf_bill *to, uint32_t bits, uint32_t bytes) {
    gf_charge_times(to, GF_SHIFT, bytes - GF_MIN(bits / 8, bytes), bits % 8);
    gf_charge_times(to, GF_SHIFT_CALL, 1, bytes > 1 && bits > 1 && bits < 8);
}

static uint32_t bits_of(uint32_t power_of_two) {
    uint32_t bits = 0;
    while ((power_of_two >>= 1) != 0) {
        bits++;
    }
    return bits;
}

static void scale(gf_bill *to, uint32_t factor, uint32_t bytes) {
    enum { LARGEST_OWN_ROUTINE = 10 };
    if (is_power_of_two(factor)) {
        shift(to, bits_of(factor), bytes);
    } else if (factor <= LARGEST_OWN_ROUTINE) {
        gf_charge(to, GF_SCALE, 1);
    } else {
        gf_charge(to, GF_MULTIPLY, GF_MAX(bytes, 2U));
    }
}

static void indexing(gf_bill *to) {
    const gf_offset offset = gf_offset_of(to->insight->program, to->instruction);
    if (mode_of(to, to->instruction, 0) == INDEXED) {
        return;
    }
    gf_charge_times(to, GF_COUNT_UP, 2, offset.indices.count == 0 && is_local(to->instruction));
    for (size_t i = 0; i < offset.indices.count; i++) {
        gf_charge(to, GF_OFFSET, 1);
        scale(to, offset.indices.items[i].stride, 2);
        if (i > 0 || !is_known(to, LLVMGetOperand(to->instruction, 0))) {
            wait_for(to, offset.indices.items[i].index, 2);
        }
    }
}

static void load(gf_bill *to) {
    static const gf_operation loads[] = {[FIXED] = GF_LOAD_FIXED,
                                         [INDEXED] = GF_LOAD_INDEXED,
                                         [BY_REGISTER] = GF_LOAD_BY_REGISTER,
                                         [ON_STACK] = GF_FETCH,
                                         [POINTED] = GF_LOAD_POINTED};
    gf_charge(to, loads[mode_of(to, LLVMGetOperand(to->instruction, 0), 0)],
              gf_bytes_of(to->instruction));
}

/* The `n` of `a[i] += n`, or NULL. */
static LLVMValueRef change_made(LLVMValueRef value, LLVMValueRef pointer) {
    LLVMValueRef former = LLVMIsABinaryOperator(value) ? bare(LLVMGetOperand(value, 0)) : NULL;
    return former != NULL && LLVMIsALoadInst(former) && LLVMGetOperand(former, 0) == pointer
               ? LLVMGetOperand(value, 1)
               : NULL;
}

static void store(gf_bill *to) {
    static const gf_operation stores[] = {[FIXED] = GF_STORE_FIXED,
                                          [INDEXED] = GF_STORE_INDEXED,
                                          [BY_REGISTER] = GF_STORE_BY_REGISTER,
                                          [ON_STACK] = GF_KEEP,
                                          [POINTED] = GF_STORE_POINTED};
    LLVMValueRef value = LLVMGetOperand(to->instruction, 0);
    LLVMValueRef pointer = LLVMGetOperand(to->instruction, 1);
    const mode how = mode_of(to, pointer, 0);
    const uint32_t bytes = gf_bytes_of(value);
    LLVMValueRef change = change_made(bare(value), pointer);
    gf_charge(to, stores[how], bytes);
    gf_charge_times(to, GF_CONSTANT, bytes, is_known(to, value));
    if (how != INDEXED && how != POINTED) {
        return;
    }
    /* The address is worked out first, and waits. */
    if (change != NULL) {
        gf_charge_times(to, GF_STACK, 2, !is_known(to, change));
    } else {
        wait_for(to, value, 2);
    }
}

static void call(gf_bill *to) {
    const gf_program *program = to->insight->program;
    const gf_function *callee = gf_function_of(program, gf_ir_callee(to->instruction));
    if (gf_ir_calls(to->instruction, "llvm.mem")) {
        gf_charge_copy(to);
        return;
    }
    gf_charge_call(to);
    if (callee != NULL) {
        const gf_locals locals = gf_locals_of(to->insight, callee->ir);
        const uint32_t registers = locals.register_pointers + locals.register_numbers;
        gf_charge_times(to, GF_FRAME, 1, locals.has_frame);
        gf_charge_times(to, GF_SAVE_REGISTER, 1, GF_MIN(registers, (uint32_t)MOST_REGISTERS));
    }
}

static void divide(gf_bill *to, bool for_remainder) {
    const gf_facts by = gf_operand_facts(to, 1);
    const uint32_t bytes = gf_operand_bytes(to);
    if (calls_routine(to, to->instruction)) {
        gf_charge(to, gf_bytes_filled(by) == 1 ? GF_DIVIDE_BY_BYTE : GF_DIVIDE,
                  bytes > 2 ? 2 * bytes : bytes);
    } else if (for_remainder) {
        gf_charge(to, GF_LOGIC, 1);
    } else {
        shift(to, bits_of(by.highest), bytes);
    }
}

static void arithmetic(gf_bill *to) {
    const gf_facts left = gf_operand_facts(to, 0);
    const gf_facts right = gf_operand_facts(to, 1);
    const uint32_t bytes = gf_working_bytes(to, to->instruction);
    const LLVMOpcode opcode = gf_ir_opcode(to->instruction);
    const bool swaps = opcode == LLVMAdd || opcode == LLVMMul;
    if (!left.is_known) {
        wait_for(to, LLVMGetOperand(to->instruction, 1), bytes);
    } else if (!swaps) {
        gf_charge(to, GF_STACK, bytes);
    }
    switch (opcode) {
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
        shift(to, right.is_known ? right.highest : USUAL_SHIFT,
              opcode == LLVMShl ? bytes : gf_bytes_filled(left));
        break;
    case LLVMMul:
        if (left.is_known || right.is_known) {
            scale(to, (left.is_known ? left : right).highest, bytes);
        } else {
            gf_charge(to, GF_MULTIPLY, bytes > 2 ? 2 * bytes : gf_operand_bytes(to));
        }
        break;
    case LLVMUDiv:
    case LLVMSDiv:
    case LLVMURem:
    case LLVMSRem:
        divide(to, opcode == LLVMURem || opcode == LLVMSRem);
        break;
    case LLVMAdd:
    case LLVMSub:
        gf_charge(to, right.is_known ? GF_COUNT_UP : GF_ADD, bytes);
        break;
    default:
        gf_charge(to, GF_LOGIC, bytes);
    }
}

static void operation(gf_bill *to) {
    LLVMValueRef instruction = to->instruction;
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad:
        load(to);
        break;
    case LLVMStore:
        store(to);
        break;
    case LLVMGetElementPtr:
        indexing(to);
        break;
    case LLVMSelect:
        gf_charge(to, GF_MERGE, 1);
        break;
    case LLVMSExt:
        gf_charge(to, GF_WIDEN, 1);
        break;
    case LLVMICmp:
        gf_charge(to, GF_COMPARE, gf_operand_bytes(to));
        wait_for(to, LLVMGetOperand(instruction, 1), gf_operand_bytes(to));
        break;
    case LLVMBr:
        gf_charge(to, LLVMIsConditional(instruction) ? GF_BRANCH : GF_JUMP, 1);
        break;
    case LLVMSwitch:
        gf_charge_times(
            to, GF_BRANCH, 1,
            2 * GF_MIN(LLVMGetNumSuccessors(instruction) / 2 + 1, (unsigned)MOST_CASES_TRIED));
        break;
    case LLVMCall:
        call(to);
        break;
    default:
        if (LLVMIsABinaryOperator(instruction)) {
            arithmetic(to);
        }
    }
}

static bool is_address(LLVMValueRef instruction, unsigned operand) {
    if (LLVMIsAGetElementPtrInst(instruction)) {
        return operand == 0 && !is_local(instruction);
    }
    return LLVMIsALoadInst(instruction) || (LLVMIsAStoreInst(instruction) && operand == 1);
}

/* Reading and writing locals. A pointer in a register is used where it is. */
static void traffic(gf_bill *to) {
    LLVMValueRef instruction = to->instruction;
    for (unsigned i = 0; !LLVMIsACastInst(instruction) && i < gf_ir_operand_count(instruction);
         i++) {
        LLVMValueRef local = local_read(to, LLVMGetOperand(instruction, i));
        if (local == NULL || is_known(to, local)) {
            continue;
        }
        if (!is_in_register(to, local)) {
            gf_charge(to, GF_FETCH, gf_bytes_of(local));
        } else if (!is_address(instruction, i)) {
            gf_charge(to, GF_LOAD_FIXED, gf_bytes_of(local));
        }
    }
    if (is_local(instruction)) {
        gf_charge(to, is_in_register(to, instruction) ? GF_STORE_FIXED : GF_KEEP,
                  gf_bytes_of(instruction));
    }
}

gf_bill gf_cc65_bill(gf_insight *insight, LLVMValueRef instruction) {
    gf_bill made = {insight, instruction, .shared_by = 1};
    if (!LLVMIsAPHINode(instruction) &&
        (gf_ir_is(instruction, LLVMVoidTypeKind) || !is_known(&made, instruction))) {
        operation(&made);
        traffic(&made);
    }
    return made;
}
