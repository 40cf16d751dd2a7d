/* Oscar64 at -O2 optimises whole functions, and keeps their values in zero page. */
#include "translate/ir/bill.h"

#include "base/limits.h"
#include "translate/ir/fold.h"

enum { DEEPEST = 4, USUAL_ROUNDS = 8, USUAL_SHIFT = 4, LARGEST_TABLE = 64 };

/* Whether it stays the same through the loop that the bill's instruction is in. */
static bool is_steady(const gf_bill *of, gf_facts facts) {
    return of->loop != NULL && facts.varies_in != of->loop;
}

/* By shifts and additions; or Oscar64 looks a small number's product up. */
static void scale(gf_bill *to, gf_facts value, uint64_t factor, uint32_t bytes) {
    enum { LONGEST_RUN = 3 };
    uint32_t shifts = 0;
    uint32_t additions = 0;
    for (factor = factor > INT16_MAX ? (uint16_t)-factor : factor; factor > 1; factor >>= 1) {
        shifts++;
        additions += factor & 1;
    }
    if (additions > 0 && value.highest < LARGEST_TABLE) {
        gf_charge(to, GF_LOAD_INDEXED, bytes);
    } else if (additions > LONGEST_RUN) {
        gf_charge(to, GF_MULTIPLY, bytes);
    } else {
        gf_charge_times(to, GF_SHIFT, bytes, shifts % 8);
        gf_charge_times(to, GF_ADD, bytes, additions);
    }
}

/* An address, as a sum. One term of a byte goes in X or Y; others must be added to a pointer. */
typedef struct address {
    bool has_pointer, has_index;
    uint32_t additions; /* that cannot be done before the loop */
} address;

/* Whether an index can be taken apart into its operands. */
static bool is_sum(LLVMValueRef value) {
    const LLVMOpcode opcode = gf_ir_opcode(value);
    return (opcode == LLVMAdd ||
            (opcode == LLVMSub && LLVMIsAConstant(LLVMGetOperand(value, 1)))) &&
           gf_bytes_of(value) > 1;
}

static void add_term(const gf_bill *of, address *sum, LLVMValueRef term, uint32_t stride,
                     unsigned depth) {
    const gf_facts facts = gf_facts_of(of->insight, term);
    LLVMValueRef inner = LLVMIsATruncInst(term) ? term : gf_without_resizing(term);
    if (facts.is_known) {
        return;
    }
    const bool is_byte =
        (uint64_t)facts.highest * stride <= UINT8_MAX || facts.highest == UINT8_MAX;
    if (is_sum(inner) && depth < DEEPEST) {
        add_term(of, sum, LLVMGetOperand(inner, 0), stride, depth + 1);
        add_term(of, sum, LLVMGetOperand(inner, 1), stride, depth + 1);
    } else if (is_byte && !sum->has_index) {
        sum->has_index = true;
    } else {
        sum->has_pointer = true;
        sum->additions += !is_steady(of, facts);
    }
}

static uint32_t stride_of(const gf_bill *of, LLVMValueRef pointer, gf_scaled_index index) {
    const gf_object *object = gf_object_of(of->insight->program, gf_ir_base(pointer));
    return object != NULL && object->element_size == index.stride ? 1 : index.stride;
}

static void add_indices(const gf_bill *of, address *sum, LLVMValueRef pointer) {
    const gf_offset offset = gf_offset_of(of->insight->program, pointer);
    for (size_t i = offset.indices.count; i-- > 0;) {
        const gf_scaled_index index = offset.indices.items[i];
        add_term(of, sum, index.index, stride_of(of, pointer, index), 0);
    }
}

static void indexing(gf_bill *to) {
    const gf_offset offset = gf_offset_of(to->insight->program, to->instruction);
    address sum = {0};
    add_indices(to, &sum, to->instruction);
    gf_charge_times(to, GF_OFFSET, 1, sum.additions);
    for (size_t i = 0; i < offset.indices.count; i++) {
        const gf_facts index = gf_facts_of(to->insight, offset.indices.items[i].index);
        if (!index.is_known && !is_steady(to, index)) {
            scale(to, index, stride_of(to, to->instruction, offset.indices.items[i]),
                  sum.has_pointer ? 2 : 1);
        }
    }
}

static void access(gf_bill *to, gf_operation fixed, LLVMValueRef pointer, uint32_t bytes) {
    address sum = {0};
    for (pointer = gf_ir_without_casts(pointer); LLVMIsAGetElementPtrInst(pointer);
         pointer = gf_ir_without_casts(LLVMGetOperand(pointer, 0))) {
        add_indices(to, &sum, pointer);
    }
    sum.has_pointer |= !gf_facts_of(to->insight, pointer).is_known;
    gf_charge(to, (gf_operation)(fixed + (sum.has_pointer ? 2 : sum.has_index)), bytes);
}

/* Whether add_term takes it apart wherever it is used. */
static bool is_part_of_address(LLVMValueRef value, unsigned depth) {
    bool always = is_sum(value) && depth < DEEPEST;
    GF_EACH_USE(use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        always = always && (LLVMIsAGetElementPtrInst(user) || is_part_of_address(user, depth + 1));
    }
    return always;
}

static void call(gf_bill *to) {
    const gf_program *program = to->insight->program;
    LLVMValueRef target = gf_ir_callee(to->instruction);
    const gf_function *callee = gf_function_of(program, target);
    if (gf_ir_calls(to->instruction, "llvm.mem")) {
        gf_charge_copy(to);
    } else if (callee == NULL || !gf_is_inlined(to->insight, target)) {
        gf_charge_call(to);
    }
}

static void shift(gf_bill *to, gf_facts by) {
    const uint32_t bits = by.is_known ? by.highest : USUAL_SHIFT;
    const uint32_t bytes = gf_ir_opcode(to->instruction) == LLVMShl
                               ? gf_working_bytes(to, to->instruction)
                               : gf_bytes_filled(gf_operand_facts(to, 0));
    /* Whole bytes are only moved, and many bits are rotated the other way. */
    gf_charge_times(to, GF_SHIFT, bytes - GF_MIN(bits / 8, bytes),
                    GF_MIN(bits % 8, (bytes > 1 ? 8 : 9) - bits % 8));
}

static void divide(gf_bill *to, bool for_remainder) {
    const gf_facts by = gf_operand_facts(to, 1);
    const uint32_t bytes = gf_operand_bytes(to);
    if (!by.is_known || (by.highest & (by.highest - 1)) != 0) {
        gf_charge(to, gf_bytes_filled(by) == 1 ? GF_DIVIDE_BY_BYTE : GF_DIVIDE,
                  bytes > 2 ? 2 * bytes : bytes);
    } else if (for_remainder) {
        gf_charge(to, GF_LOGIC, 1);
    } else {
        scale(to, gf_operand_facts(to, 0), by.highest, bytes);
    }
}

static void arithmetic(gf_bill *to) {
    const gf_facts left = gf_operand_facts(to, 0);
    const gf_facts right = gf_operand_facts(to, 1);
    const uint32_t bytes = gf_working_bytes(to, to->instruction);
    const LLVMOpcode opcode = gf_ir_opcode(to->instruction);
    switch (opcode) {
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
        shift(to, right);
        break;
    case LLVMMul:
        if (left.is_known || right.is_known) {
            scale(to, left.is_known ? right : left, (left.is_known ? left : right).highest, bytes);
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
    case LLVMSub: {
        const bool by_one =
            right.is_known &&
            (right.highest == 1 || right.highest == gf_ir_mask(gf_ir_bits(to->instruction)));
        gf_charge(to, by_one ? GF_COUNT_UP : GF_ADD, bytes);
        break;
    }
    default:
        gf_charge(to, GF_LOGIC, bytes);
    }
}

static void branch(gf_bill *to) {
    if (!LLVMIsConditional(to->instruction)) {
        gf_charge(to, GF_JUMP, 1);
        return;
    }
    LLVMValueRef condition = LLVMGetCondition(to->instruction);
    if ((to->loop == NULL || condition != to->loop->test) &&
        !gf_facts_of(to->insight, condition).is_known) {
        gf_charge(to, GF_BRANCH, 1);
    }
}

static void operation(gf_bill *to) {
    LLVMValueRef instruction = to->instruction;
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad:
        access(to, GF_LOAD_FIXED, LLVMGetOperand(instruction, 0), gf_bytes_of(instruction));
        break;
    case LLVMStore: {
        const uint32_t bytes = gf_bytes_of(LLVMGetOperand(instruction, 0));
        access(to, GF_STORE_FIXED, LLVMGetOperand(instruction, 1), bytes);
        gf_charge_times(to, GF_CONSTANT, bytes, gf_operand_facts(to, 0).is_known);
        break;
    }
    case LLVMGetElementPtr:
        indexing(to);
        break;
    case LLVMPHI:
    case LLVMSelect:
        gf_charge_times(to, GF_MERGE, gf_working_bytes(to, instruction),
                        gf_step_of(instruction) == NULL);
        break;
    case LLVMSExt:
        gf_charge_times(to, GF_WIDEN, 1, gf_working_bytes(to, instruction) > 1);
        break;
    case LLVMICmp:
        gf_charge(to, to->loop && to->loop->test == instruction ? GF_LOOP_TEST : GF_COMPARE,
                  gf_operand_bytes(to));
        break;
    case LLVMFAdd:
    case LLVMFSub:
        gf_charge(to, GF_FLOAT_ADD, 1);
        break;
    case LLVMFMul:
        gf_charge(to, GF_FLOAT_MULTIPLY, 1);
        break;
    case LLVMFDiv:
        gf_charge(to, GF_FLOAT_DIVIDE, 1);
        break;
    case LLVMFCmp:
        gf_charge(to, GF_FLOAT_COMPARE, 1);
        break;
    case LLVMSIToFP:
    case LLVMUIToFP:
    case LLVMFPToSI:
    case LLVMFPToUI:
        gf_charge(to, GF_FLOAT_CONVERT, 1);
        break;
    case LLVMBr:
        branch(to);
        break;
    case LLVMSwitch: {
        const uint32_t tests = GF_MIN(LLVMGetNumSuccessors(instruction) / 2 + 1, 6U);
        gf_charge_times(to, GF_COMPARE, 1, tests);
        gf_charge_times(to, GF_BRANCH, 1, tests);
        break;
    }
    case LLVMCall:
        call(to);
        break;
    default:
        if (LLVMIsABinaryOperator(instruction)) {
            arithmetic(to);
        }
    }
}

/* Whether it lives in a variable, and not only in the accumulator on its way to the next line. */
static bool is_kept(LLVMValueRef value) {
    if (!LLVMIsAInstruction(value) || LLVMIsAPHINode(value)) {
        return LLVMIsAArgument(value) || LLVMIsAPHINode(value);
    }
    LLVMUseRef use = LLVMGetFirstUse(value);
    return use != NULL && (LLVMGetNextUse(use) != NULL || LLVMIsAPHINode(LLVMGetUser(use)) ||
                           gf_ir_spot(LLVMGetUser(use)).line != gf_ir_spot(value).line);
}

static bool is_counting(const gf_bill *of) {
    return of->loop != NULL && of->loop->counter != NULL &&
           (of->instruction == of->loop->test || of->instruction == gf_step_of(of->loop->counter));
}

static bool is_simple_operand(LLVMValueRef value) {
    value = gf_without_resizing(value);
    return LLVMIsAConstant(value) || is_kept(value) ||
           (LLVMIsALoadInst(value) && LLVMIsAConstant(LLVMGetOperand(value, 0)));
}

/* Getting the operands to where they are worked on, and the result to where it stays. */
static void traffic(gf_bill *to) {
    LLVMValueRef instruction = to->instruction;
    if (LLVMIsAPHINode(instruction) || is_counting(to)) {
        return;
    }
    for (unsigned i = 0; !LLVMIsACastInst(instruction) && i < gf_ir_operand_count(instruction);
         i++) {
        LLVMValueRef operand = gf_without_resizing(LLVMGetOperand(instruction, i));
        const bool stays_put =
            LLVMIsAGetElementPtrInst(instruction) || gf_ir_is(operand, LLVMPointerTypeKind);
        if (is_kept(operand) && !stays_put && !gf_facts_of(to->insight, operand).is_known) {
            gf_charge(to, GF_FETCH, gf_working_bytes(to, operand));
        }
    }
    if ((LLVMIsABinaryOperator(instruction) || LLVMIsAICmpInst(instruction)) &&
        !gf_operand_facts(to, 0).is_known && !gf_operand_facts(to, 1).is_known &&
        !is_simple_operand(LLVMGetOperand(instruction, 1))) {
        gf_charge(to, GF_SET_ASIDE, gf_operand_bytes(to));
    }
    if (is_kept(instruction) && !LLVMIsAGetElementPtrInst(instruction)) {
        gf_charge(to, GF_KEEP, gf_working_bytes(to, instruction));
    }
}

static bool is_pointer_step(LLVMValueRef instruction) {
    return LLVMIsAGetElementPtrInst(instruction) &&
           gf_step_of(LLVMGetOperand(instruction, 0)) == instruction;
}

gf_bill gf_oscar64_bill(gf_insight *insight, LLVMValueRef instruction) {
    gf_bill made = {insight, instruction, gf_loop_around(insight, instruction), .shared_by = 1};
    const bool has_result = !gf_ir_is(instruction, LLVMVoidTypeKind);
    const gf_facts facts = has_result ? gf_facts_of(insight, instruction)
                                      : (gf_facts){.varies_in = made.loop, .original = instruction};
    if (facts.is_known || facts.original != instruction || is_part_of_address(instruction, 0)) {
        return made;
    }
    if (is_steady(&made, facts)) {
        made.shared_by = made.loop->rounds > 0 ? made.loop->rounds : USUAL_ROUNDS;
        made.loop = facts.varies_in;
    } else if (is_counting(&made) || (made.loop != NULL && LLVMIsABranchInst(instruction) &&
                                      !LLVMIsConditional(instruction))) {
        made.shared_by = made.loop->copies;
    }
    gf_charge_times(&made, GF_COUNT_UP, 2, is_pointer_step(instruction));
    operation(&made);
    traffic(&made);
    return made;
}
