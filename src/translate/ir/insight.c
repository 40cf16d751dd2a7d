#include "translate/ir/insight.h"

#include "base/limits.h"
#include "translate/ir/fold.h"

/* These keep the time in proportion to the program's length. */
enum { DEEPEST = 32, LOOK_BACK = 64 };

/* In instructions. Oscar64 inlines where that makes the program hardly any longer. */
enum { CALL_SIZE = 4, PARAMETER_SIZE = 2, GROWTH_ALLOWED = 4 };

static bool is_worth_inlining(const gf_program *program, const gf_function *function) {
    int64_t growth = -CALL_SIZE - PARAMETER_SIZE * (int64_t)LLVMCountParams(function->ir);
    int64_t other_calls = -1;
    if (function->address_taken || LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function->ir))) {
        return false;
    }
    GF_EACH_USE(use, function->ir) {
        LLVMValueRef call = LLVMIsAInstruction(LLVMGetUser(use));
        const gf_function *caller =
            call ? gf_function_of(program, LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)))
                 : NULL;
        other_calls += caller != NULL && caller->reach.needed;
    }
    GF_EACH_BLOCK(block, function->ir) {
        GF_EACH_INSTRUCTION(instruction, block) {
            growth += !gf_ir_is_remark(instruction) && !LLVMIsACastInst(instruction);
        }
    }
    return gf_map_get(&program->plan->inline_hints, function->name) != NULL ||
           growth * other_calls <= GROWTH_ALLOWED;
}

gf_insight gf_insight_of(const gf_program *program) {
    gf_insight insight = {.program = program,
                          .optimises = program->job->request->compiler == GF_OSCAR64};
    for (size_t i = 0; insight.optimises && i < program->functions.count; i++) {
        const gf_function *function = program->functions.items[i];
        gf_find_loops(program, function, &insight.loops);
        if (is_worth_inlining(program, function)) {
            gf_map_put(program->job, &insight.inlined, function->ir, function);
        }
    }
    return insight;
}

const gf_loop *gf_loop_around(const gf_insight *insight, LLVMValueRef instruction) {
    return gf_map_get(&insight->loops, LLVMGetInstructionParent(instruction));
}

bool gf_is_inlined(const gf_insight *insight, LLVMValueRef function) {
    return gf_map_get(&insight->inlined, function) != NULL;
}

gf_locals gf_locals_of(gf_insight *insight, LLVMValueRef function) {
    const gf_program *program = insight->program;
    gf_locals *locals = gf_map_get(&insight->locals, function);
    if (locals != NULL) {
        return *locals;
    }
    locals = GF_NEW(program->job, gf_locals, 1);
    gf_map_put(program->job, &insight->locals, function, locals);
    locals->has_frame = LLVMCountParams(function) > 0;
    const gf_spot first = gf_ir_spot(function);
    uint32_t last_line = first.line;
    GF_EACH_BLOCK(block, function) {
        GF_EACH_INSTRUCTION(instruction, block) {
            const gf_spot spot = gf_ir_spot(instruction);
            last_line = spot.file == first.file ? GF_MAX(last_line, spot.line) : last_line;
            locals->has_frame |= LLVMIsAAllocaInst(instruction) || LLVMIsAPHINode(instruction);
        }
    }
    for (size_t i = 0; i < program->plan->registers.count; i++) {
        const gf_register_variable variable = program->plan->registers.items[i];
        if (variable.spot.file == first.file && variable.spot.line >= first.line &&
            variable.spot.line <= last_line) {
            ++*(variable.is_pointer ? &locals->register_pointers : &locals->register_numbers);
        }
    }
    return *locals;
}

static uint32_t highest_of_type(LLVMValueRef value) {
    return (uint32_t)gf_ir_mask(GF_MIN(gf_ir_bits(value), 32U));
}

static uint64_t highest_result(LLVMValueRef value, gf_facts left, gf_facts right) {
    const uint64_t a = left.highest;
    const uint64_t b = right.highest;
    const bool is_positive = a <= highest_of_type(LLVMGetOperand(value, 0)) / 2;
    switch (gf_ir_opcode(value)) {
    case LLVMZExt:
    case LLVMTrunc:
    case LLVMURem:
        return gf_ir_opcode(value) == LLVMURem ? b : a;
    case LLVMSExt:
        return is_positive ? a : UINT64_MAX;
    case LLVMAnd:
        return GF_MIN(a, b);
    case LLVMOr:
    case LLVMXor:
        return GF_MAX(a, b) <= UINT8_MAX ? GF_MIN(a + b, (uint64_t)UINT8_MAX) : a + b;
    case LLVMAdd:
        return a + b;
    case LLVMSub: /* a constant is seldom taken from less */
        return right.is_known ? a : UINT64_MAX;
    case LLVMMul:
        return a * b;
    case LLVMShl:
        return a << GF_MIN(b, (uint64_t)31);
    case LLVMLShr:
    case LLVMAShr:
        return right.is_known ? a >> GF_MIN(b, (uint64_t)31) : a;
    case LLVMUDiv:
    case LLVMSDiv:
        return right.is_known && b > 0 ? a / b : a;
    case LLVMSRem:
        return is_positive ? b : UINT64_MAX;
    default:
        return UINT64_MAX;
    }
}

static const gf_loop *inner_of(const gf_loop *one, const gf_loop *other) {
    return one == NULL || (other != NULL && other->blocks < one->blocks) ? other : one;
}

static void study_operation(gf_insight *insight, LLVMValueRef value, gf_facts *facts) {
    gf_facts operands[2] = {{0}};
    facts->is_known = true;
    facts->varies_in = NULL;
    for (unsigned i = 0; i < gf_ir_operand_count(value); i++) {
        const gf_facts operand = gf_facts_of(insight, LLVMGetOperand(value, i));
        operands[i > 0] = operand;
        facts->is_known &= operand.is_known;
        facts->varies_in = inner_of(facts->varies_in, operand.varies_in);
    }
    facts->highest =
        (uint32_t)GF_MIN((uint64_t)facts->highest, highest_result(value, operands[0], operands[1]));
}

static void study_phi(gf_insight *insight, LLVMValueRef phi, gf_facts *facts) {
    const gf_loop *loop = gf_loop_around(insight, phi);
    if (loop != NULL && loop->head->ir == LLVMGetInstructionParent(phi)) {
        facts->is_known = loop->is_unrolled && gf_step_of(phi) != NULL &&
                          gf_facts_of(insight, gf_start_of(phi)).is_known;
        facts->highest = phi == loop->counter && loop->rounds > 0 ? loop->highest : facts->highest;
        return;
    }
    uint32_t highest = 0;
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        const gf_facts incoming = gf_facts_of(insight, LLVMGetIncomingValue(phi, i));
        highest = GF_MAX(highest, incoming.highest);
    }
    facts->highest = highest;
}

/* A parameter is what every call passes: any constant if it is inlined, and else the same one. */
static void study_parameter(gf_insight *insight, LLVMValueRef parameter, gf_facts *facts) {
    LLVMValueRef function = LLVMGetParamParent(parameter);
    LLVMValueRef former = NULL;
    gf_facts passed = {.is_known = true, .original = parameter};
    unsigned index = 0;
    while (LLVMGetParam(function, index) != parameter) {
        index++;
    }
    GF_EACH_USE(use, function) {
        LLVMValueRef call = LLVMGetUser(use);
        if (gf_ir_callee(call) != function || index >= LLVMGetNumArgOperands(call)) {
            return;
        }
        LLVMValueRef argument = LLVMGetOperand(call, index);
        const gf_facts given = gf_facts_of(insight, argument);
        passed.is_known &= given.is_known && (gf_is_inlined(insight, function) || former == NULL ||
                                              former == argument);
        passed.highest = GF_MAX(passed.highest, given.highest);
        former = argument;
    }
    *facts = former != NULL ? passed : *facts;
}

static void study_load(gf_insight *insight, LLVMValueRef load, gf_facts *facts) {
    LLVMValueRef pointer = LLVMGetOperand(load, 0);
    LLVMValueRef global = LLVMIsAGlobalVariable(gf_ir_base(pointer));
    if (global != NULL && LLVMIsGlobalConstant(global)) {
        const gf_facts address = gf_facts_of(insight, pointer);
        facts->is_known = address.is_known;
        facts->varies_in = address.varies_in;
    }
}

static LLVMValueRef original_operand(gf_insight *insight, LLVMValueRef user, unsigned index) {
    return gf_facts_of(insight, LLVMGetOperand(user, index)).original;
}

static bool is_same(gf_insight *insight, LLVMValueRef one, LLVMValueRef other) {
    bool same = gf_ir_opcode(one) == gf_ir_opcode(other) && LLVMTypeOf(one) == LLVMTypeOf(other) &&
                gf_ir_operand_count(one) == gf_ir_operand_count(other);
    for (unsigned i = 0; same && i < gf_ir_operand_count(one); i++) {
        same = original_operand(insight, one, i) == original_operand(insight, other, i);
    }
    return same;
}

/* Also across the start of a block, if only one branch leads there. */
static LLVMValueRef instruction_before(LLVMValueRef instruction) {
    LLVMValueRef before = LLVMGetPreviousInstruction(instruction);
    LLVMUseRef use = LLVMGetFirstUse(LLVMBasicBlockAsValue(LLVMGetInstructionParent(instruction)));
    return before == NULL && use != NULL && LLVMGetNextUse(use) == NULL
               ? LLVMIsAInstruction(LLVMGetUser(use))
               : before;
}

static LLVMValueRef find_original(gf_insight *insight, LLVMValueRef value) {
    const bool loads = LLVMIsALoadInst(value) != NULL;
    LLVMValueRef earlier = value;
    for (unsigned i = 0; i < LOOK_BACK && (earlier = instruction_before(earlier)) != NULL; i++) {
        if (loads && LLVMIsACallInst(earlier) && !gf_ir_is_remark(earlier)) {
            break;
        }
        if (loads && LLVMIsAStoreInst(earlier) &&
            original_operand(insight, earlier, 1) == original_operand(insight, value, 0)) {
            return original_operand(insight, earlier, 0);
        }
        if (is_same(insight, value, earlier)) {
            return gf_facts_of(insight, earlier).original;
        }
    }
    return value;
}

static void study(gf_insight *insight, LLVMValueRef value, gf_facts *facts) {
    const bool computes =
        LLVMIsABinaryOperator(value) || LLVMIsACastInst(value) || LLVMIsAGetElementPtrInst(value);
    const bool loads = LLVMIsALoadInst(value) && !LLVMGetVolatile(value);
    if (computes || LLVMIsACmpInst(value)) {
        study_operation(insight, value, facts);
    }
    if (!insight->optimises) {
        return;
    }
    if (LLVMIsAPHINode(value)) {
        study_phi(insight, value, facts);
    } else if (LLVMIsAArgument(value)) {
        study_parameter(insight, value, facts);
    } else if (loads) {
        study_load(insight, value, facts);
    }
    if (computes || loads) {
        facts->original = find_original(insight, value);
    }
}

gf_facts gf_facts_of(gf_insight *insight, LLVMValueRef value) {
    gf_job *job = insight->program->job;
    gf_facts *kept = gf_map_get(&insight->facts, value);
    if (kept != NULL) {
        return *kept;
    }
    uint64_t constant = 0;
    gf_facts facts = {.highest = highest_of_type(value), .original = value};
    if (LLVMIsAAllocaInst(value) || gf_fold(insight->program, value, &constant)) {
        facts.is_known = insight->optimises || !LLVMIsAAllocaInst(value);
        facts.highest = gf_ir_is(value, LLVMIntegerTypeKind) ? (uint32_t)constant : facts.highest;
        return facts;
    }
    facts.varies_in = LLVMIsAInstruction(value) ? gf_loop_around(insight, value) : NULL;
    if (insight->depth < DEEPEST) {
        kept = GF_NEW(job, gf_facts, 1);
        *kept = facts; /* for a value that depends on itself */
        gf_map_put(job, &insight->facts, value, kept);
        insight->depth++;
        study(insight, value, &facts);
        insight->depth--;
        *kept = facts;
    }
    return facts;
}
