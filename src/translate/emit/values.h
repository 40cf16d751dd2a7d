/* C expressions for LLVM's values. */
#ifndef GF_TRANSLATE_EMIT_VALUES_H
#define GF_TRANSLATE_EMIT_VALUES_H

#include "translate/emit/emitter.h"

/* A constant, or where the value is kept. */
const char *gf_value(gf_emitter *emitter, LLVMValueRef value);
const char *gf_operand(gf_emitter *emitter, LLVMValueRef instruction, unsigned index);
/* What an instruction computes, if it touches no memory and calls nothing. */
const char *gf_computation(gf_emitter *emitter, LLVMValueRef instruction);
/* As old C passes a value where another type is declared. */
const char *gf_converted(gf_emitter *emitter, const char *value, LLVMTypeRef from, LLVMTypeRef to);

#endif
