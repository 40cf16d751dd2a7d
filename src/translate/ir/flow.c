#include "translate/ir/flow.h"

typedef struct step {
    gf_block *block;
    uint32_t next_edge;
} step;

enum { UNSEEN, ON_PATH, DONE };

static gf_block *block_of(gf_job *job, gf_flow *flow, LLVMBasicBlockRef ir) {
    gf_block *block = gf_map_get(&flow->by_ir, ir);
    if (block == NULL) {
        block = GF_NEW(job, gf_block, 1);
        block->ir = ir;
        block->edge_count = LLVMGetNumSuccessors(LLVMGetBasicBlockTerminator(ir));
        block->edges = GF_NEW(job, gf_edge, block->edge_count);
        gf_map_put(job, &flow->by_ir, ir, block);
    }
    return block;
}

/* An edge goes back if a depth-first walk from the entry is still inside its target. */
static void connect(gf_job *job, gf_flow *flow, gf_block *entry) {
    GF_LIST(step) path = {0};
    GF_PUSH(job, path, (step){entry, 0});
    entry->visit = ON_PATH;
    while (path.count > 0) {
        step *last = &path.items[path.count - 1];
        gf_block *from = last->block;
        if (last->next_edge == from->edge_count) {
            from->visit = DONE;
            path.count--;
            continue;
        }
        gf_block *to = block_of(
            job, flow, LLVMGetSuccessor(LLVMGetBasicBlockTerminator(from->ir), last->next_edge));
        gf_edge *edge = &from->edges[last->next_edge++];
        *edge = (gf_edge){.from = from, .to = to, .goes_back = to->visit == ON_PATH};
        GF_PUSH(job, to->incoming, edge);
        if (to->visit == UNSEEN) {
            to->visit = ON_PATH;
            GF_PUSH(job, path, (step){to, 0});
        }
    }
}

gf_flow *gf_flow_of(gf_job *job, LLVMValueRef function) {
    gf_flow *flow = GF_NEW(job, gf_flow, 1);
    connect(job, flow, block_of(job, flow, LLVMGetEntryBasicBlock(function)));
    flow->visits = DONE;
    GF_EACH_BLOCK(ir, function) {
        gf_block *block = gf_map_get(&flow->by_ir, ir);
        if (block != NULL) {
            block->index = (uint32_t)flow->blocks.count;
            GF_PUSH(job, flow->blocks, block);
        }
    }
    return flow;
}

void gf_flow_search(gf_job *job, gf_flow *flow, gf_blocks *found, gf_direction direction,
                    bool (*follows)(const gf_edge *edge, void *context), void *context) {
    flow->visits++;
    for (size_t i = 0; i < found->count; i++) {
        found->items[i]->visit = flow->visits;
    }
    for (size_t i = 0; i < found->count; i++) {
        const gf_block *block = found->items[i];
        const size_t count = direction == GF_FORWARDS ? block->edge_count : block->incoming.count;
        for (size_t k = 0; k < count; k++) {
            const gf_edge *edge =
                direction == GF_FORWARDS ? &block->edges[k] : block->incoming.items[k];
            gf_block *next = direction == GF_FORWARDS ? edge->to : edge->from;
            if (next->visit != flow->visits && follows(edge, context)) {
                next->visit = flow->visits;
                GF_PUSH(job, *found, next);
            }
        }
    }
}

LLVMValueRef gf_edge_value(const gf_edge *edge, LLVMValueRef phi) {
    unsigned i = 0;
    while (LLVMGetIncomingBlock(phi, i) != edge->from->ir) {
        i++;
    }
    return LLVMGetIncomingValue(phi, i);
}
