/* Which variables a stretch of code may read and write, with all that it calls. */
#ifndef GF_TRANSLATE_IR_FOOTPRINT_H
#define GF_TRANSLATE_IR_FOOTPRINT_H

#include "translate/ir/llvm.h"

typedef GF_LIST(LLVMValueRef) gf_instructions;

typedef enum gf_interference {
    GF_INDEPENDENT,
    GF_MAY_INTERFERE, /* through a pointer */
    GF_INTERFERES,    /* one has a store to a variable that the other names */
} gf_interference;

/* Whether it matters which of two stretches of one function runs first. */
gf_interference gf_interference_of(gf_job *job, const gf_instructions *one,
                                   const gf_instructions *other);

/* Whether a variable's address is used for more than to load and store there. */
bool gf_address_escapes(LLVMValueRef variable);

#endif
