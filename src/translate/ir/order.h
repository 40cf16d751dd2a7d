/* Where C leaves the order of evaluation open, puts it as the real compiler has it. */
#ifndef GF_TRANSLATE_IR_ORDER_H
#define GF_TRANSLATE_IR_ORDER_H

#include "translate/ir/llvm.h"
#include "translate/plan.h"

/* The function must be as clang wrote it. Code whose order cannot matter is left alone. */
void gf_order_as_compiler(gf_job *job, const gf_plan *plan, LLVMValueRef function);

#endif
