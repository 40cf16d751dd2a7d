#include "translate/ir/waits.h"

#include "translate/ir/effects.h"
#include "translate/ir/fold.h"
#include "translate/ir/simplify.h"

#include <stdlib.h>

enum { LARGEST_WAIT = 64 }; /* in blocks; it bounds the search from each edge */

typedef struct analysis {
    const gf_program *program;
    gf_job *job;
    gf_flow *flow;
    /* By block. */
    unsigned *effects;
    unsigned *waits_for; /* the effects of the waits that it heads */
    bool *quiet;         /* it does no work */
    bool *begins;        /* entering it ends a tick's work, whether or not it then has to wait */
    bool *between;       /* it lies in a wait, or between two that are one */
} analysis;

typedef struct loop {
    gf_edge *edge;
    gf_blocks blocks;
} loop;

/* A library's waiting function counts as a whole, with its bookkeeping. */
static bool is_librarys_wait(const gf_program *program, LLVMValueRef instruction) {
    return gf_ir_is_inlined(instruction) && !gf_is_users(program, gf_ir_spot(instruction));
}

static bool is_quiet(const gf_program *program, LLVMValueRef instruction, unsigned effects) {
    const gf_function *callee = gf_function_of(program, gf_ir_callee(instruction));
    return (effects & ~(unsigned)(GF_READS_BEAM | GF_SPENDS_EXACTLY)) == 0 ||
           (callee != NULL && callee->only_waits) || is_librarys_wait(program, instruction);
}

static void read_blocks(analysis *known) {
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        known->quiet[i] = true;
        GF_EACH_INSTRUCTION(instruction, known->flow->blocks.items[i]->ir) {
            const unsigned effects = gf_effects_of(known->program, instruction);
            known->effects[i] |= effects;
            known->quiet[i] &= is_quiet(known->program, instruction, effects);
        }
    }
}

static bool stays_in_loop(const gf_edge *edge, void *context) {
    const loop *found = context;
    return edge->to != found->edge->to && found->blocks.count <= LARGEST_WAIT;
}

static bool carries_a_value(const gf_edge *edge) {
    GF_EACH_INSTRUCTION(phi, edge->to->ir) {
        if (LLVMIsAPHINode(phi) && gf_edge_value(edge, phi) != phi) {
            return true;
        }
    }
    return false;
}

static int by_size(const void *one, const void *other) {
    const loop *a = one;
    const loop *b = other;
    if (a->blocks.count != b->blocks.count) {
        return a->blocks.count < b->blocks.count ? -1 : 1;
    }
    return (int)a->edge->from->index - (int)b->edge->from->index;
}

static bool holds(const gf_blocks *blocks, const gf_block *block) {
    for (size_t i = 0; i < blocks->count; i++) {
        if (blocks->items[i] == block) {
            return true;
        }
    }
    return false;
}

static bool can_be_left(const loop *found) {
    for (size_t i = 0; i < found->blocks.count; i++) {
        const gf_block *block = found->blocks.items[i];
        for (uint32_t k = 0; k < block->edge_count; k++) {
            if (!holds(&found->blocks, block->edges[k].to)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the value comes from two readings of one register, both made inside the loop. */
static bool reads_twice(const analysis *known, const loop *found, LLVMValueRef value,
                        LLVMValueRef *seen, unsigned depth) {
    if (!LLVMIsAInstruction(value) || LLVMIsAPHINode(value) || depth == 0 ||
        !holds(&found->blocks, gf_map_get(&known->flow->by_ir, LLVMGetInstructionParent(value)))) {
        return false;
    }
    if (LLVMIsALoadInst(value)) {
        const int32_t address = gf_raw_address(known->program, LLVMGetOperand(value, 0));
        LLVMValueRef first = *seen;
        *seen = value;
        return first != NULL && first != value && address >= 0 &&
               address == gf_raw_address(known->program, LLVMGetOperand(first, 0));
    }
    bool twice = false;
    for (unsigned i = 0; !twice && i < gf_ir_operand_count(value); i++) {
        twice = reads_twice(known, found, LLVMGetOperand(value, i), seen, depth - 1);
    }
    return twice;
}

/* A loop that compares two readings only makes sure that they agree. */
static bool is_retry(const analysis *known, const loop *found) {
    enum { DEEPEST = 6 };
    for (size_t i = 0; i < found->blocks.count; i++) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(found->blocks.items[i]->ir);
        LLVMValueRef seen = NULL;
        if (LLVMIsABranchInst(branch) && LLVMIsConditional(branch) &&
            reads_twice(known, found, LLVMGetCondition(branch), &seen, DEEPEST)) {
            return true;
        }
    }
    return false;
}

static size_t ways_back(const gf_block *header) {
    size_t count = 0;
    for (size_t i = 0; i < header->incoming.count; i++) {
        count += header->incoming.items[i]->goes_back;
    }
    return count;
}

/* A loop round another wait makes passes, unless it only refines where the beam is. */
static bool makes_passes(const analysis *known, const loop *found, bool only_beam, bool endless) {
    for (size_t i = 0; i < found->blocks.count; i++) {
        const gf_block *block = found->blocks.items[i];
        const unsigned inner = known->waits_for[block->index];
        /* With one head, the two may be the halves of one condition. */
        if (block == found->edge->to ? inner & GF_READS_BEAM && !only_beam
                                     : inner != 0 && (endless || !only_beam)) {
            return true;
        }
    }
    return false;
}

static void judge_loop(const analysis *known, const loop *found) {
    unsigned effects = 0;
    for (size_t i = 0; i < found->blocks.count; i++) {
        effects |= known->effects[found->blocks.items[i]->index];
    }
    const bool endless = !can_be_left(found);
    const bool only_beam = (effects & ~(unsigned)(GF_READS_BEAM | GF_SPENDS_EXACTLY)) == 0;
    if (effects & (GF_CHANGES | GF_WAITS) || makes_passes(known, found, only_beam, endless) ||
        is_retry(known, found)) {
        return;
    }
    gf_edge *edge = found->edge;
    edge->idles = true;
    known->waits_for[edge->to->index] |= effects | GF_WAITS;
    edge->wait_kind = endless                       ? GF_WAIT_ENDLESS
                      : effects & GF_SPENDS_EXACTLY ? GF_WAIT_EXACT
                                                    : GF_WAIT_ESTIMATED;
    /* Any other may never be taken, or depends on the player; it is a wait only once it idles. */
    const bool is_certain =
        !endless && !(effects & GF_READS_INPUT) &&
        (effects & (GF_READS_BEAM | GF_READS_VOLATILE) || ways_back(edge->to) == 1);
    known->begins[edge->to->index] |= is_certain;
    for (size_t i = 0; i < found->blocks.count; i++) {
        found->blocks.items[i]->in_wait = true;
        found->blocks.items[i]->is_free |= is_certain || endless;
    }
}

/* Inner loops are judged first. */
static void find_idle_loops(const analysis *known) {
    GF_LIST(loop) loops = {0};
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        gf_block *block = known->flow->blocks.items[i];
        for (gf_edge *edge = block->edges; edge < block->edges + block->edge_count; edge++) {
            loop found = {.edge = edge};
            if (!edge->goes_back || carries_a_value(edge)) {
                continue;
            }
            GF_PUSH(known->job, found.blocks, block);
            gf_flow_search(known->job, known->flow, &found.blocks, GF_BACKWARDS, stays_in_loop,
                           &found);
            if (found.blocks.count <= LARGEST_WAIT &&
                !holds(&found.blocks, known->flow->blocks.items[0])) {
                GF_PUSH(known->job, loops, found);
            }
        }
    }
    if (loops.count > 0) {
        qsort(loops.items, loops.count, sizeof *loops.items, by_size);
    }
    for (size_t i = 0; i < loops.count; i++) {
        judge_loop(known, &loops.items[i]);
    }
}

static bool does_no_work(const analysis *known, const gf_block *block) {
    return block->in_wait || known->quiet[block->index];
}

static bool is_without_work(const gf_edge *edge, void *context) {
    return does_no_work(context, edge->from) && does_no_work(context, edge->to) && !edge->ends_wait;
}

/* Both ends must be the library's, since one of a user's loop can lie in an inlined wait. */
static bool counts_frames(const analysis *known, const gf_edge *edge) {
    return !edge->to->in_wait && carries_a_value(edge) &&
           is_librarys_wait(known->program, LLVMGetBasicBlockTerminator(edge->from->ir)) &&
           is_librarys_wait(known->program, LLVMGetBasicBlockTerminator(edge->to->ir));
}

/* A loop that could go round with no work but its waits ends a tick with each pass. */
static void cut_passes(analysis *known) {
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        gf_block *block = known->flow->blocks.items[i];
        for (gf_edge *edge = block->edges; edge < block->edges + block->edge_count; edge++) {
            gf_blocks reached = {0};
            if (edge->goes_back && !edge->idles && is_without_work(edge, known) &&
                !counts_frames(known, edge)) {
                GF_PUSH(known->job, reached, edge->to);
                gf_flow_search(known->job, known->flow, &reached, GF_FORWARDS, is_without_work,
                               known);
                edge->ends_wait = block->visit == known->flow->visits;
            }
        }
    }
}

static gf_blocks waiting_blocks(const analysis *known) {
    gf_blocks blocks = {0};
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        if (known->flow->blocks.items[i]->in_wait) {
            GF_PUSH(known->job, blocks, known->flow->blocks.items[i]);
        }
    }
    return blocks;
}

static void join_waits(analysis *known) {
    gf_blocks after = waiting_blocks(known);
    gf_blocks before = waiting_blocks(known);
    gf_flow_search(known->job, known->flow, &after, GF_FORWARDS, is_without_work, known);
    gf_flow_search(known->job, known->flow, &before, GF_BACKWARDS, is_without_work, known);
    for (size_t i = 0; i < after.count; i++) {
        known->between[after.items[i]->index] = after.items[i]->visit == known->flow->visits;
    }
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        gf_block *block = known->flow->blocks.items[i];
        for (gf_edge *edge = block->edges; edge < block->edges + block->edge_count; edge++) {
            edge->ends_wait =
                known->between[i] && (edge->ends_wait || !known->between[edge->to->index]);
            edge->begins_wait = known->begins[edge->to->index] && !edge->idles;
        }
    }
}

static bool any_edge(const gf_edge *edge, void *context) {
    (void)edge;
    (void)context;
    return true;
}

static void find_endless_work(const analysis *known) {
    gf_blocks hopeful = {0};
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        gf_block *block = known->flow->blocks.items[i];
        if (block->in_wait || known->effects[i] & GF_WAITS ||
            LLVMIsAReturnInst(LLVMGetBasicBlockTerminator(block->ir))) {
            GF_PUSH(known->job, hopeful, block);
        }
    }
    gf_flow_search(known->job, known->flow, &hopeful, GF_BACKWARDS, any_edge, NULL);
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        gf_block *block = known->flow->blocks.items[i];
        block->never_waits_again = block->visit != known->flow->visits;
    }
}

static void summarise(const analysis *known, gf_function *function) {
    const bool is_users = gf_is_users(known->program, function->spot);
    bool works = false;
    bool counts = false;
    unsigned effects = 0;
    for (size_t i = 0; i < known->flow->blocks.count; i++) {
        const gf_block *block = known->flow->blocks.items[i];
        effects |= known->effects[i] | (block->in_wait ? GF_WAITS : 0);
        works |= !does_no_work(known, block) && (is_users || known->effects[i] & GF_SUSPENDS);
        works |= (known->effects[i] & GF_READS_INPUT) != 0;
        for (const gf_edge *edge = block->edges; edge < block->edges + block->edge_count; edge++) {
            effects |= edge->goes_back ? GF_SUSPENDS : 0;
            counts |= edge->goes_back && !edge->idles;
        }
    }
    /* A library may count the frames of one wait, as vic_waitFrames does. */
    works |= counts && (is_users || effects & GF_CHANGES);
    if (gf_map_get(&known->program->plan->polls, function->name) != NULL) {
        effects = GF_READS_INPUT | (effects & (GF_SUSPENDS | GF_WAITS));
    }
    function->effects = effects & ~(unsigned)GF_SPENDS_EXACTLY;
    function->only_waits =
        effects & GF_WAITS && !works && known->flow->blocks.count <= LARGEST_WAIT;
}

static void analyse_flow(const gf_program *program, gf_function *function) {
    gf_job *job = program->job;
    const size_t count = function->flow->blocks.count;
    analysis known = {program,
                      job,
                      function->flow,
                      GF_NEW(job, unsigned, count),
                      GF_NEW(job, unsigned, count),
                      GF_NEW(job, bool, count),
                      GF_NEW(job, bool, count),
                      GF_NEW(job, bool, count)};
    read_blocks(&known);
    find_idle_loops(&known);
    if (waiting_blocks(&known).count > 0) {
        cut_passes(&known);
        join_waits(&known);
    }
    find_endless_work(&known);
    summarise(&known, function);
}

/* A function after those that it calls. One that is met again on the way is taken at its worst. */
static void analyse(gf_program *program, gf_function *function) {
    function->flow = gf_flow_of(program->job, function->ir);
    function->effects = GF_CHANGES | GF_SUSPENDS;
    function->only_waits = false;
    function->being_analysed = true;
    GF_EACH_BLOCK(block, function->ir) {
        GF_EACH_INSTRUCTION(instruction, block) {
            gf_function *callee = gf_function_of(program, gf_ir_callee(instruction));
            program->recurses |= callee != NULL && callee->being_analysed;
            program->calls_through_pointers |=
                LLVMIsACallInst(instruction) && !gf_ir_callee(instruction);
            if (callee != NULL && callee->flow == NULL) {
                analyse(program, callee);
            }
        }
    }
    analyse_flow(program, function);
    function->being_analysed = false;
}

static void analyse_all(gf_program *program) {
    for (size_t i = 0; i < program->functions.count; i++) {
        program->functions.items[i]->flow = NULL;
    }
    for (size_t i = 0; i < program->functions.count; i++) {
        if (program->functions.items[i]->flow == NULL) {
            analyse(program, program->functions.items[i]);
        }
    }
}

void gf_find_waits(gf_program *program) {
    analyse_all(program);
    for (size_t i = 0; i < program->functions.count; i++) {
        const gf_function *function = program->functions.items[i];
        program->pointed_function_waits |= function->address_taken && function->effects & GF_WAITS;
        if (function->only_waits) {
            gf_mark_for_inlining(function->ir);
        }
    }
    gf_inline_marked(program->job, program->module);
    analyse_all(program);
}
