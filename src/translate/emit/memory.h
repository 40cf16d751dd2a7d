/* Loads and stores. */
#ifndef GF_TRANSLATE_EMIT_MEMORY_H
#define GF_TRANSLATE_EMIT_MEMORY_H

#include "translate/emit/emitter.h"

/* Returns the expression for what it reads. */
const char *gf_emit_load(gf_emitter *emitter, LLVMValueRef load);
void gf_emit_store(gf_emitter *emitter, LLVMValueRef store);
/* Of a value at any pointer, given as C. */
void gf_emit_store_at(gf_emitter *emitter, const char *pointer, LLVMValueRef value);
/* The bytes that a value takes in memory. */
unsigned gf_stored_size(LLVMValueRef value);

#endif
