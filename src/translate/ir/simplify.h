/* The few changes made to clang's unoptimised code. None drops an access to memory that the
 * program could observe, and only order.h moves one. */
#ifndef GF_TRANSLATE_IR_SIMPLIFY_H
#define GF_TRANSLATE_IR_SIMPLIFY_H

#include "translate/ir/llvm.h"
#include "translate/plan.h"

/* What a variadic function calls for the address of its last named parameter. */
#define GF_ARGUMENTS_FUNCTION "__gf_arguments"

/* Puts constants where they are used, takes local variables out of memory, and skips empty blocks.
 */
void gf_simplify(gf_job *job, const gf_plan *plan, LLVMModuleRef module);

void gf_mark_for_inlining(LLVMValueRef function);
void gf_inline_marked(gf_job *job, LLVMModuleRef module);

#endif
