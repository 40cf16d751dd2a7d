#include "translate/ir/loops.h"

#include "base/limits.h"
#include "translate/ir/fold.h"

#include <stdlib.h>

/* Without being asked, Oscar64 unrolls only a loop that comes to this many instructions. */
enum { SMALL_UNROLLED = 24, PAGE = 256 };

LLVMValueRef gf_without_resizing(LLVMValueRef value) {
    while (LLVMIsAZExtInst(value) || LLVMIsASExtInst(value) || LLVMIsATruncInst(value)) {
        value = LLVMGetOperand(value, 0);
    }
    return value;
}

static bool moves(LLVMValueRef step, LLVMValueRef phi) {
    const LLVMOpcode opcode = gf_ir_opcode(step);
    return (opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMGetElementPtr) &&
           gf_ir_operand_count(step) == 2 && LLVMIsAConstantInt(LLVMGetOperand(step, 1)) &&
           gf_without_resizing(LLVMGetOperand(step, 0)) == phi;
}

LLVMValueRef gf_step_of(LLVMValueRef phi) {
    for (unsigned i = 0; LLVMIsAPHINode(phi) && LLVMCountIncoming(phi) == 2 && i < 2; i++) {
        LLVMValueRef step = gf_without_resizing(LLVMGetIncomingValue(phi, i));
        if (moves(step, phi)) {
            return step;
        }
    }
    return NULL;
}

LLVMValueRef gf_start_of(LLVMValueRef phi) {
    return LLVMGetIncomingValue(phi, moves(gf_without_resizing(LLVMGetIncomingValue(phi, 0)), phi));
}

static void count_rounds(const gf_program *program, gf_loop *loop) {
    uint64_t start = 0;
    uint64_t limit = 0;
    const int64_t step = LLVMConstIntGetSExtValue(LLVMGetOperand(gf_step_of(loop->counter), 1));
    if (step == 0 || gf_ir_is(loop->counter, LLVMPointerTypeKind) ||
        !gf_fold(program, gf_start_of(loop->counter), &start) ||
        !gf_fold(program, LLVMGetOperand(loop->test, 1), &limit) ||
        GF_MAX(start, limit) > INT16_MAX) {
        return;
    }
    const LLVMIntPredicate how = LLVMGetICmpPredicate(loop->test);
    const bool inclusive =
        how == LLVMIntSLE || how == LLVMIntULE || how == LLVMIntSGE || how == LLVMIntUGE;
    const int64_t span = llabs((int64_t)limit - (int64_t)start) + inclusive;
    loop->rounds = (uint32_t)((span + llabs(step) - 1) / llabs(step));
    loop->highest = (uint32_t)(start >= limit ? start : limit - !inclusive);
}

static void find_counter(const gf_program *program, gf_loop *loop, const gf_block *tester) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(tester->ir);
    LLVMValueRef test = LLVMIsABranchInst(branch) && LLVMIsConditional(branch)
                            ? LLVMIsAICmpInst(LLVMGetCondition(branch))
                            : NULL;
    LLVMValueRef tested = test != NULL ? gf_without_resizing(LLVMGetOperand(test, 0)) : NULL;
    GF_EACH_INSTRUCTION(phi, loop->head->ir) {
        LLVMValueRef step = gf_step_of(phi);
        if (loop->counter == NULL && step != NULL && (tested == phi || tested == step)) {
            loop->counter = phi;
            loop->test = test;
            count_rounds(program, loop);
        }
    }
}

static uint32_t work_in(const gf_blocks *body) {
    uint32_t count = 0;
    for (size_t i = 0; i < body->count; i++) {
        GF_EACH_INSTRUCTION(instruction, body->items[i]->ir) {
            count += !gf_ir_is_remark(instruction) && !LLVMIsACastInst(instruction) &&
                     !LLVMIsAPHINode(instruction) && !LLVMIsATerminatorInst(instruction);
        }
    }
    return count;
}

static uint32_t copies_asked(const gf_program *program, const gf_loop *loop) {
    const gf_spot spot = gf_ir_spot(loop->test);
    for (size_t i = 0; i < program->plan->unrollings.count; i++) {
        const gf_unrolling asked = program->plan->unrollings.items[i];
        if (asked.loop.file == spot.file && asked.loop.line == spot.line) {
            return asked.copies;
        }
    }
    return 1;
}

static void unroll(const gf_program *program, gf_loop *loop, const gf_blocks *body) {
    enum { STEP_AND_TEST = 2 };
    const uint32_t asked = copies_asked(program, loop);
    const bool is_small =
        body->count <= 3 && loop->rounds * (work_in(body) - STEP_AND_TEST) <= SMALL_UNROLLED;
    if (asked == GF_UNROLL_BY_PAGE) {
        loop->copies = (loop->rounds + PAGE - 1) / PAGE;
        loop->highest = GF_MIN(loop->highest, (uint32_t)UINT8_MAX);
    } else {
        loop->copies = is_small ? loop->rounds : GF_MIN(asked, loop->rounds);
        loop->is_unrolled = loop->copies == loop->rounds;
    }
}

static bool stays_in_loop(const gf_edge *edge, void *head) {
    return edge->to != head || edge->goes_back;
}

static void add_loop(const gf_program *program, gf_flow *flow, gf_block *head,
                     const gf_block *latch, gf_map *innermost) {
    gf_job *job = program->job;
    gf_blocks body = {0};
    GF_PUSH(job, body, head);
    gf_flow_search(job, flow, &body, GF_BACKWARDS, stays_in_loop, head);
    gf_loop *loop = GF_NEW(job, gf_loop, 1);
    *loop = (gf_loop){.head = head, .blocks = body.count, .copies = 1};
    find_counter(program, loop, head);
    find_counter(program, loop, latch);
    if (loop->rounds > 0 && job->request->compiler == GF_OSCAR64) {
        unroll(program, loop, &body);
    }
    for (size_t i = 0; i < body.count; i++) {
        const gf_loop *other = gf_map_get(innermost, body.items[i]->ir);
        if (other == NULL || other->blocks > loop->blocks) {
            gf_map_put(job, innermost, body.items[i]->ir, loop);
        }
    }
}

void gf_find_loops(const gf_program *program, const gf_function *function, gf_map *innermost) {
    for (size_t i = 0; i < function->flow->blocks.count; i++) {
        gf_block *head = function->flow->blocks.items[i];
        for (size_t k = 0; k < head->incoming.count; k++) {
            if (head->incoming.items[k]->goes_back) {
                add_loop(program, function->flow, head, head->incoming.items[k]->from, innermost);
                break;
            }
        }
    }
}
