/* The types of the source, from clang's debugging information. */
#ifndef GF_TRANSLATE_IR_TYPES_H
#define GF_TRANSLATE_IR_TYPES_H

#include "runtime/abi.h"
#include "translate/ir/llvm.h"
#include "translate/map.h"

typedef GF_LIST(gf_image_part) gf_parts;

/* Zero it, but for `job`. */
typedef struct gf_types {
    gf_job *job;
    GF_LIST(gf_image_type) all;
    gf_parts parts;
    gf_map by_node; /* to the index of each */
} gf_types;

/* Of a global variable or a function: its index in `all`. False if clang did not describe it. */
bool gf_type_of(gf_types *types, LLVMValueRef global, uint32_t *index);

#endif
