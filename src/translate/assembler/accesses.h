/* The instructions that read, write or modify memory, as C. */
#ifndef GF_TRANSLATE_ASSEMBLER_ACCESSES_H
#define GF_TRANSLATE_ASSEMBLER_ACCESSES_H

#include "translate/assembler/listing.h"

/* With $ as in gf_asm_operation.action. */
const char *gf_asm_access(gf_rewriter *rewriter, const gf_asm_instruction *instruction);
/* The operand as a number, or the variable that holds it if it is patched. */
const char *gf_asm_number(gf_job *job, const gf_asm_instruction *instruction);
/* The two bytes at the operand, as a pointer. */
const char *gf_asm_vector(gf_job *job, const gf_asm_value *operand);

#endif
