/* What the real compiler can work out about a value, and so need not compute. Only the estimates
 * depend on this, so it may be wrong. */
#ifndef GF_TRANSLATE_IR_INSIGHT_H
#define GF_TRANSLATE_IR_INSIGHT_H

#include "translate/ir/loops.h"

typedef struct gf_facts {
    bool is_known;            /* a constant, once calls are inlined and loops unrolled */
    uint32_t highest;         /* taken as unsigned */
    const gf_loop *varies_in; /* the innermost loop whose rounds change it, or NULL */
    LLVMValueRef original;    /* itself, or an earlier instruction with the same result */
} gf_facts;

typedef struct gf_insight {
    const gf_program *program;
    bool optimises; /* Oscar64 does; cc65 looks at one expression at a time */
    gf_map loops, facts, inlined;
    gf_map locals; /* of cc65's functions, to a gf_locals */
    unsigned depth;
} gf_insight;

/* Where cc65 keeps a function's variables. */
typedef struct gf_locals {
    bool has_frame;
    uint32_t register_pointers, register_numbers; /* how many it declares */
} gf_locals;

gf_insight gf_insight_of(const gf_program *program);
gf_facts gf_facts_of(gf_insight *insight, LLVMValueRef value);
/* The innermost, or NULL. */
const gf_loop *gf_loop_around(const gf_insight *insight, LLVMValueRef instruction);
bool gf_is_inlined(const gf_insight *insight, LLVMValueRef function);
gf_locals gf_locals_of(gf_insight *insight, LLVMValueRef function);

#endif
