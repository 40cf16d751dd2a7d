/* A function's loops: how they nest, what counts them, and how far Oscar64 unrolls them. */
#ifndef GF_TRANSLATE_IR_LOOPS_H
#define GF_TRANSLATE_IR_LOOPS_H

#include "translate/ir/flow.h"

typedef struct gf_loop {
    const gf_block *head;
    size_t blocks; /* those of inner loops included */

    /* NULL unless a counter goes in fixed steps towards a limit. */
    LLVMValueRef counter, test;
    uint32_t rounds, highest; /* 0 unless the start and the limit are constants too */
    uint32_t copies;          /* of its body, in the real code */
    bool is_unrolled;         /* wholly, so that each copy knows the counter */
} gf_loop;

/* Puts in `innermost`, for each of the function's LLVM blocks that is in a loop, that loop. */
void gf_find_loops(const gf_program *program, const gf_function *function, gf_map *innermost);

/* The value before it was widened or narrowed. */
LLVMValueRef gf_without_resizing(LLVMValueRef value);
/* For a phi that moves by a constant each round, the instruction that moves it; else NULL. */
LLVMValueRef gf_step_of(LLVMValueRef phi);
/* What such a phi holds in the first round. */
LLVMValueRef gf_start_of(LLVMValueRef phi);

#endif
