/* A function's basic blocks and the branches between them. */
#ifndef GF_TRANSLATE_IR_FLOW_H
#define GF_TRANSLATE_IR_FLOW_H

#include "translate/ir/program.h"

typedef struct gf_edge {
    struct gf_block *from, *to;
    bool goes_back; /* round a loop */

    /* From waits.c: what happens on the way, in this order. */
    bool ends_wait, begins_wait;
    bool idles; /* it goes round a loop that only the passing of time can end */
    gf_wait_kind wait_kind;
} gf_edge;

typedef struct gf_block {
    LLVMBasicBlockRef ir;
    uint32_t index;
    gf_edge *edges; /* one for each of LLVM's successors */
    uint32_t edge_count;
    GF_LIST(gf_edge *) incoming;

    /* From waits.c. */
    bool in_wait; /* part of a loop that idles */
    bool is_free; /* it runs only as part of a wait, and so it costs nothing */
    bool never_waits_again;
    uint32_t visit; /* for any search */
} gf_block;

typedef GF_LIST(gf_block *) gf_blocks;

typedef struct gf_flow {
    gf_blocks blocks; /* those that can be reached, in the source's order */
    gf_map by_ir;
    uint32_t visits;
} gf_flow;

gf_flow *gf_flow_of(gf_job *job, LLVMValueRef function);

/* Searches from `found`, adding blocks to it and setting their `visit` to the flow's `visits`. It
 * follows the edges that `follows` accepts. */
typedef enum gf_direction { GF_FORWARDS, GF_BACKWARDS } gf_direction;
void gf_flow_search(gf_job *job, gf_flow *flow, gf_blocks *found, gf_direction direction,
                    bool (*follows)(const gf_edge *edge, void *context), void *context);

/* What a phi takes when its block is entered by this edge. */
LLVMValueRef gf_edge_value(const gf_edge *edge, LLVMValueRef phi);

#endif
