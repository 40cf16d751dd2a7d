/* Guesses what the real compiler's code for an instruction takes. */
#ifndef GF_TRANSLATE_IR_ESTIMATE_H
#define GF_TRANSLATE_IR_ESTIMATE_H

#include "translate/ir/program.h"

/* In cycles. A call's is that of passing its arguments, calling and returning. */
uint32_t gf_estimate(const gf_program *program, LLVMValueRef instruction);

#endif
