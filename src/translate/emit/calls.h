/* Calls: to the program's functions, through pointers, and to runtime/built_ins.h. */
#ifndef GF_TRANSLATE_EMIT_CALLS_H
#define GF_TRANSLATE_EMIT_CALLS_H

#include "translate/emit/emitter.h"

/* Returns the expression for its result, which may be the scratch variable `t`. */
const char *gf_emit_call(gf_emitter *emitter, LLVMValueRef call);

#endif
