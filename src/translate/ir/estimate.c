#include "translate/ir/estimate.h"

#include "base/limits.h"
#include "translate/ir/fold.h"
#include "translate/ir/prices.h"

enum { DEEPEST = 4, USUAL_ROUNDS = 8, USUAL_SHIFT = 4, LARGEST_TABLE = 64 };

/* What one instruction comes to. */
typedef struct bill {
    gf_insight *insight;
    LLVMValueRef instruction;
    const gf_loop *loop;
    uint32_t shared_by; /* how many rounds of the loop run its code once between them */
    uint32_t first_bytes[GF_OPERATIONS], further_bytes[GF_OPERATIONS];
} bill;

static void charge_times(bill *to, gf_operation what, uint32_t bytes, uint32_t times) {
    to->first_bytes[what] += times;
    to->further_bytes[what] += times * (GF_MAX(bytes, 1U) - 1);
}

static void charge(bill *to, gf_operation what, uint32_t bytes) {
    charge_times(to, what, bytes, 1);
}

static gf_facts operand_facts(const bill *of, unsigned index) {
    return gf_facts_of(of->insight, LLVMGetOperand(of->instruction, index));
}

static uint32_t bytes_of(LLVMValueRef value) {
    return (gf_ir_bits(value) + 7) / 8;
}

static uint32_t bytes_filled(gf_facts facts) {
    return facts.highest <= UINT8_MAX ? 1 : facts.highest <= UINT16_MAX ? 2 : 4;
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
    return GF_MIN(most, bytes_of(value));
}

static uint32_t working_bytes(const bill *of, LLVMValueRef value) {
    const uint32_t used = bytes_used(value, 0);
    const uint32_t filled = bytes_filled(gf_facts_of(of->insight, value));
    return GF_MIN(used, filled);
}

static uint32_t operand_bytes(const bill *of) {
    const uint32_t left = bytes_filled(operand_facts(of, 0));
    const uint32_t right = bytes_filled(operand_facts(of, 1));
    return GF_MAX(left, right);
}

/* Whether it stays the same through the loop that the bill's instruction is in. */
static bool is_steady(const bill *of, gf_facts facts) {
    return of->loop != NULL && facts.varies_in != of->loop;
}

/* By shifts and additions; or Oscar64 looks a small number's product up. */
static void scale(bill *to, gf_facts value, uint64_t factor, uint32_t bytes) {
    enum { LONGEST_RUN = 3 };
    uint32_t shifts = 0;
    uint32_t additions = 0;
    for (factor = factor > INT16_MAX ? (uint16_t)-factor : factor; factor > 1; factor >>= 1) {
        shifts++;
        additions += factor & 1;
    }
    if (to->insight->optimises && additions > 0 && value.highest < LARGEST_TABLE) {
        charge(to, GF_LOAD_INDEXED, bytes);
    } else if (additions > LONGEST_RUN) {
        charge(to, GF_MULTIPLY, bytes);
    } else {
        charge_times(to, GF_SHIFT, bytes, shifts % 8);
        charge_times(to, GF_ADD, bytes, additions);
    }
}

/* An address, as a sum. One term of a byte goes in X or Y; others must be added to a pointer. */
typedef struct address {
    bool has_pointer, has_index;
    uint32_t additions; /* that cannot be done before the loop */
} address;

static void add_term(const bill *of, address *sum, LLVMValueRef term, uint32_t stride,
                     unsigned depth) {
    const gf_facts facts = gf_facts_of(of->insight, term);
    LLVMValueRef inner = LLVMIsATruncInst(term) ? term : gf_without_resizing(term);
    if (facts.is_known) {
        return;
    }
    const bool is_byte = (uint64_t)facts.highest * stride <= UINT8_MAX ||
                         (facts.highest == UINT8_MAX && of->insight->optimises);
    if (of->insight->optimises && gf_ir_opcode(inner) == LLVMAdd && bytes_of(inner) > 1 &&
        depth < DEEPEST) {
        add_term(of, sum, LLVMGetOperand(inner, 0), stride, depth + 1);
        add_term(of, sum, LLVMGetOperand(inner, 1), stride, depth + 1);
    } else if (is_byte && !sum->has_index) {
        sum->has_index = true;
    } else {
        sum->has_pointer = true;
        sum->additions += !is_steady(of, facts);
    }
}

static uint32_t stride_of(const bill *of, LLVMValueRef pointer, gf_scaled_index index) {
    const gf_object *object = gf_object_of(of->insight->program, gf_ir_base(pointer));
    return object != NULL && object->element_size == index.stride ? 1 : index.stride;
}

static void add_indices(const bill *of, address *sum, LLVMValueRef pointer) {
    const gf_offset offset = gf_offset_of(of->insight->program, pointer);
    for (size_t i = offset.indices.count; i-- > 0;) {
        const gf_scaled_index index = offset.indices.items[i];
        add_term(of, sum, index.index, stride_of(of, pointer, index), 0);
    }
}

static void indexing(bill *to) {
    const gf_offset offset = gf_offset_of(to->insight->program, to->instruction);
    address sum = {0};
    add_indices(to, &sum, to->instruction);
    charge_times(to, GF_OFFSET, 1, sum.additions);
    for (size_t i = 0; i < offset.indices.count; i++) {
        const gf_facts index = gf_facts_of(to->insight, offset.indices.items[i].index);
        if (!index.is_known && !is_steady(to, index)) {
            scale(to, index, stride_of(to, to->instruction, offset.indices.items[i]),
                  sum.has_pointer ? 2 : 1);
        }
    }
}

static void access(bill *to, gf_operation fixed, LLVMValueRef pointer, uint32_t bytes) {
    address sum = {0};
    for (pointer = gf_ir_without_casts(pointer); LLVMIsAGetElementPtrInst(pointer);
         pointer = gf_ir_without_casts(LLVMGetOperand(pointer, 0))) {
        add_indices(to, &sum, pointer);
    }
    sum.has_pointer |= !gf_facts_of(to->insight, pointer).is_known;
    charge(to, (gf_operation)(fixed + (sum.has_pointer ? 2 : sum.has_index)), bytes);
}

/* Whether add_term takes it apart wherever it is used. */
static bool is_part_of_address(LLVMValueRef value, unsigned depth) {
    bool always = gf_ir_opcode(value) == LLVMAdd && bytes_of(value) > 1 && depth < DEEPEST;
    GF_EACH_USE(use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        always = always && (LLVMIsAGetElementPtrInst(user) || is_part_of_address(user, depth + 1));
    }
    return always;
}

static void call(bill *to) {
    const gf_program *program = to->insight->program;
    LLVMValueRef target = gf_ir_callee(to->instruction);
    const gf_function *callee = gf_function_of(program, target);
    uint64_t size = 0;
    if (gf_ir_calls(to->instruction, "llvm.mem")) {
        gf_fold(program, LLVMGetOperand(to->instruction, 2), &size);
        charge(to, GF_COPY, (uint32_t)size);
    } else if (callee == NULL || !gf_is_inlined(to->insight, target)) {
        charge(to, GF_CALL, 1);
        for (unsigned i = 0; i < LLVMGetNumArgOperands(to->instruction); i++) {
            charge(to, GF_ARGUMENT, bytes_of(LLVMGetOperand(to->instruction, i)));
        }
    }
}

static void shift(bill *to, gf_facts by) {
    const uint32_t bits = by.is_known ? by.highest : USUAL_SHIFT;
    const uint32_t bytes = gf_ir_opcode(to->instruction) == LLVMShl
                               ? working_bytes(to, to->instruction)
                               : bytes_filled(operand_facts(to, 0));
    /* Whole bytes are only moved, and many bits are rotated the other way. */
    charge_times(to, GF_SHIFT, bytes - GF_MIN(bits / 8, bytes),
                 GF_MIN(bits % 8, (bytes > 1 ? 8 : 9) - bits % 8));
}

static void divide(bill *to, bool for_remainder) {
    const gf_facts by = operand_facts(to, 1);
    const uint32_t bytes = operand_bytes(to);
    if (!by.is_known || (by.highest & (by.highest - 1)) != 0) {
        charge(to, bytes_filled(by) == 1 ? GF_DIVIDE_BY_BYTE : GF_DIVIDE,
               bytes > 2 ? 2 * bytes : bytes);
    } else if (for_remainder) {
        charge(to, GF_LOGIC, 1);
    } else {
        scale(to, operand_facts(to, 0), by.highest, bytes);
    }
}

static void arithmetic(bill *to) {
    const gf_facts left = operand_facts(to, 0);
    const gf_facts right = operand_facts(to, 1);
    const uint32_t bytes = working_bytes(to, to->instruction);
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
            charge(to, GF_MULTIPLY, bytes > 2 ? 2 * bytes : operand_bytes(to));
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
        charge(to, by_one ? GF_COUNT_UP : GF_ADD, bytes);
        break;
    }
    default:
        charge(to, GF_LOGIC, bytes);
    }
}

static void branch(bill *to) {
    if (!LLVMIsConditional(to->instruction)) {
        charge(to, GF_JUMP, 1);
        return;
    }
    LLVMValueRef condition = LLVMGetCondition(to->instruction);
    if ((to->loop == NULL || condition != to->loop->test) &&
        !gf_facts_of(to->insight, condition).is_known) {
        charge(to, GF_BRANCH, 1);
    }
}

static void operation(bill *to) {
    LLVMValueRef instruction = to->instruction;
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad:
        access(to, GF_LOAD_FIXED, LLVMGetOperand(instruction, 0), bytes_of(instruction));
        break;
    case LLVMStore: {
        const uint32_t bytes = bytes_of(LLVMGetOperand(instruction, 0));
        access(to, GF_STORE_FIXED, LLVMGetOperand(instruction, 1), bytes);
        charge_times(to, GF_CONSTANT, bytes, operand_facts(to, 0).is_known);
        break;
    }
    case LLVMGetElementPtr:
        indexing(to);
        break;
    case LLVMPHI:
    case LLVMSelect:
        charge_times(to, GF_MERGE, working_bytes(to, instruction), gf_step_of(instruction) == NULL);
        break;
    case LLVMSExt:
        charge_times(to, GF_WIDEN, 1, working_bytes(to, instruction) > 1);
        break;
    case LLVMICmp:
        charge(to, to->loop && to->loop->test == instruction ? GF_LOOP_TEST : GF_COMPARE,
               operand_bytes(to));
        break;
    case LLVMFAdd:
    case LLVMFSub:
        charge(to, GF_FLOAT_ADD, 1);
        break;
    case LLVMFMul:
        charge(to, GF_FLOAT_MULTIPLY, 1);
        break;
    case LLVMFDiv:
        charge(to, GF_FLOAT_DIVIDE, 1);
        break;
    case LLVMFCmp:
        charge(to, GF_FLOAT_COMPARE, 1);
        break;
    case LLVMSIToFP:
    case LLVMUIToFP:
    case LLVMFPToSI:
    case LLVMFPToUI:
        charge(to, GF_FLOAT_CONVERT, 1);
        break;
    case LLVMBr:
        branch(to);
        break;
    case LLVMSwitch: {
        const uint32_t tests = GF_MIN(LLVMGetNumSuccessors(instruction) / 2 + 1, 6U);
        charge_times(to, GF_COMPARE, 1, tests);
        charge_times(to, GF_BRANCH, 1, tests);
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

static bool is_counting(const bill *of) {
    return of->loop != NULL && of->loop->counter != NULL &&
           (of->instruction == of->loop->test || of->instruction == gf_step_of(of->loop->counter));
}

static bool is_simple_operand(LLVMValueRef value) {
    value = gf_without_resizing(value);
    return LLVMIsAConstant(value) || is_kept(value) ||
           (LLVMIsALoadInst(value) && LLVMIsAConstant(LLVMGetOperand(value, 0)));
}

/* Getting the operands to where they are worked on, and the result to where it stays. */
static void traffic(bill *to) {
    LLVMValueRef instruction = to->instruction;
    if (LLVMIsAPHINode(instruction) || is_counting(to)) {
        return;
    }
    for (unsigned i = 0; !LLVMIsACastInst(instruction) && i < gf_ir_operand_count(instruction);
         i++) {
        LLVMValueRef operand = gf_without_resizing(LLVMGetOperand(instruction, i));
        const bool stays_put = to->insight->optimises && (LLVMIsAGetElementPtrInst(instruction) ||
                                                          gf_ir_is(operand, LLVMPointerTypeKind));
        if (is_kept(operand) && !stays_put && !gf_facts_of(to->insight, operand).is_known) {
            charge(to, GF_FETCH, working_bytes(to, operand));
        }
    }
    if ((LLVMIsABinaryOperator(instruction) || LLVMIsAICmpInst(instruction)) &&
        !operand_facts(to, 0).is_known && !operand_facts(to, 1).is_known &&
        !is_simple_operand(LLVMGetOperand(instruction, 1))) {
        charge(to, GF_SET_ASIDE, operand_bytes(to));
    }
    if (is_kept(instruction) && !LLVMIsAGetElementPtrInst(instruction)) {
        charge(to, GF_KEEP, working_bytes(to, instruction));
    }
}

static bool is_pointer_step(LLVMValueRef instruction) {
    return LLVMIsAGetElementPtrInst(instruction) &&
           gf_step_of(LLVMGetOperand(instruction, 0)) == instruction;
}

static bill bill_for(gf_insight *insight, LLVMValueRef instruction) {
    bill made = {insight, instruction, gf_loop_around(insight, instruction), .shared_by = 1};
    const bool has_result = !gf_ir_is(instruction, LLVMVoidTypeKind);
    const gf_facts facts = has_result ? gf_facts_of(insight, instruction)
                                      : (gf_facts){.varies_in = made.loop, .original = instruction};
    if (facts.is_known || facts.original != instruction ||
        (insight->optimises && is_part_of_address(instruction, 0))) {
        return made;
    }
    if (is_steady(&made, facts)) {
        made.shared_by = made.loop->rounds > 0 ? made.loop->rounds : USUAL_ROUNDS;
        made.loop = facts.varies_in;
    } else if (is_counting(&made) || (made.loop != NULL && LLVMIsABranchInst(instruction) &&
                                      !LLVMIsConditional(instruction))) {
        made.shared_by = made.loop->copies;
    }
    charge_times(&made, GF_COUNT_UP, 2, is_pointer_step(instruction));
    operation(&made);
    traffic(&made);
    return made;
}

bool gf_may_take_time(const gf_program *program, LLVMValueRef instruction) {
    uint64_t constant = 0;
    LLVMValueRef target = gf_ir_callee(instruction);
    if (target != NULL) {
        const gf_function *callee = gf_function_of(program, target);
        return callee != NULL ? !callee->spot.exact : gf_ir_calls(instruction, "llvm.mem");
    }
    return !LLVMIsAReturnInst(instruction) && !LLVMIsAUnreachableInst(instruction) &&
           !LLVMIsAAllocaInst(instruction) && !LLVMIsAZExtInst(instruction) &&
           !LLVMIsABitCastInst(instruction) && !gf_fold(program, instruction, &constant);
}

uint64_t gf_estimate(gf_insight *insight, LLVMValueRef instruction) {
    const bill made = bill_for(insight, instruction);
    uint64_t tenths = 0;
    for (gf_operation what = 0; what < GF_OPERATIONS; what++) {
        const gf_price price = gf_price_of(insight->program->job->request->compiler, what);
        tenths += (uint64_t)price.first_byte * made.first_bytes[what] +
                  (uint64_t)price.further_byte * made.further_bytes[what];
    }
    return tenths * (GF_PARTS_OF_CYCLE / 10) / made.shared_by;
}
