/* Local variables that are read before they are set, and results that are never returned. */
#ifndef GF_TRANSLATE_IR_UNSET_H
#define GF_TRANSLATE_IR_UNSET_H

#include "translate/ir/program.h"

/* These two go round taking variables out of memory, where LLVM would otherwise give an unset one
 * whatever value suits it. */
void gf_mark_unset_locals(gf_job *job, LLVMValueRef function);
void gf_unmark_unset_locals(LLVMValueRef function);

/* Fills in program->maybe_unset, and warns of what stays in memory. It needs the flows. */
void gf_find_unset(gf_program *program);

/* Whether the value is unset on every way to its use. */
bool gf_is_unset(LLVMValueRef value);
/* What is wrong if this operand is unset; NULL if the instruction may well take it so. */
const char *gf_unset_complaint(const gf_program *program, LLVMValueRef instruction,
                               LLVMValueRef operand);

#endif
