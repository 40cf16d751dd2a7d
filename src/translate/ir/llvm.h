/* Questions about LLVM's values that its C API does not answer in one call. */
#ifndef GF_TRANSLATE_IR_LLVM_H
#define GF_TRANSLATE_IR_LLVM_H

#include "translate/job.h"

#include <llvm-c/Core.h>

#define GF_EACH(type, item, first, next) \
    for (type item = (first); (item) != NULL; (item) = next(item))
#define GF_EACH_FUNCTION(item, module) \
    GF_EACH(LLVMValueRef, item, LLVMGetFirstFunction(module), LLVMGetNextFunction)
#define GF_EACH_GLOBAL(item, module) \
    GF_EACH(LLVMValueRef, item, LLVMGetFirstGlobal(module), LLVMGetNextGlobal)
#define GF_EACH_BLOCK(item, function) \
    GF_EACH(LLVMBasicBlockRef, item, LLVMGetFirstBasicBlock(function), LLVMGetNextBasicBlock)
#define GF_EACH_INSTRUCTION(item, block) \
    GF_EACH(LLVMValueRef, item, LLVMGetFirstInstruction(block), LLVMGetNextInstruction)
#define GF_EACH_USE(item, value) GF_EACH(LLVMUseRef, item, LLVMGetFirstUse(value), LLVMGetNextUse)

const char *gf_ir_name(LLVMValueRef value);
bool gf_ir_is_named(LLVMValueRef value, const char *prefix);
/* NULL unless it has just one use. */
LLVMValueRef gf_ir_only_user(LLVMValueRef value);
/* Of an instruction or a constant expression; else 0. */
LLVMOpcode gf_ir_opcode(LLVMValueRef value);
unsigned gf_ir_operand_count(LLVMValueRef value);
bool gf_ir_is(LLVMValueRef value, LLVMTypeKind kind);
bool gf_ir_is_float(LLVMValueRef value);
/* 16 for a pointer, and 32 for any float. */
unsigned gf_ir_bits(LLVMValueRef value);
uint64_t gf_ir_mask(unsigned bits);

LLVMValueRef gf_ir_without_casts(LLVMValueRef pointer);
/* What a pointer is reached from by indexing and casts. */
LLVMValueRef gf_ir_base(LLVMValueRef pointer);

/* The function that a call names; NULL for a call through a pointer, or any other instruction. */
LLVMValueRef gf_ir_callee(LLVMValueRef instruction);
/* Whether it calls a function whose name begins so. */
bool gf_ir_calls(LLVMValueRef instruction, const char *prefix);
/* Debugging information, which does nothing. */
bool gf_ir_is_remark(LLVMValueRef instruction);
/* The text of a string literal; NULL for anything else. */
const char *gf_ir_string(LLVMValueRef pointer);

/* Of an instruction or a function. */
gf_spot gf_ir_spot(LLVMValueRef value);
/* For an instruction of an inlined function, where that was called; else its own spot. */
gf_spot gf_ir_outer_spot(LLVMValueRef instruction);
bool gf_ir_is_inlined(LLVMValueRef instruction);
/* From the name that gf_unit gives a file. */
gf_spot gf_ir_spot_in(const char *file, unsigned line);

#endif
