/* Values that are known before the program runs. */
#ifndef GF_TRANSLATE_IR_FOLD_H
#define GF_TRANSLATE_IR_FOLD_H

#include "translate/ir/program.h"

/* In the form that the running program has it. Addresses of variables and functions are right only
 * after the layout. */
bool gf_fold(const gf_program *program, LLVMValueRef value, uint64_t *folded);

/* What a getelementptr adds to its base: a constant, and each index that is not one, scaled. */
typedef struct gf_scaled_index {
    LLVMValueRef index;
    uint32_t stride;
} gf_scaled_index;
typedef struct gf_offset {
    uint16_t constant;
    GF_LIST(gf_scaled_index) indices;
} gf_offset;
gf_offset gf_offset_of(const gf_program *program, LLVMValueRef element_pointer);

/* The address that a pointer has if that is fixed and belongs to no variable; else -1. */
int32_t gf_raw_address(const gf_program *program, LLVMValueRef pointer);

#endif
