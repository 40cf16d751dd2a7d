/* Guesses what the real compiler's code for an instruction takes. */
#ifndef GF_TRANSLATE_IR_ESTIMATE_H
#define GF_TRANSLATE_IR_ESTIMATE_H

#include "translate/ir/insight.h"

enum { GF_PARTS_OF_CYCLE = 1200 };

/* In those parts. A call's is that of passing its arguments, calling and returning. */
uint64_t gf_estimate(gf_insight *insight, LLVMValueRef instruction);
/* False if no compiler would need code for it. Unlike an estimate, this does not depend on the rest
 * of the program. */
bool gf_may_take_time(const gf_program *program, LLVMValueRef instruction);

#endif
