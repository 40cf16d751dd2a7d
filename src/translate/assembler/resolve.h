/* Finds what a block's labels stand for: places to go, tables, entry points or patched operands. */
#ifndef GF_TRANSLATE_ASSEMBLER_RESOLVE_H
#define GF_TRANSLATE_ASSEMBLER_RESOLVE_H

#include "translate/assembler/listing.h"

/* Afterwards no operand is a GF_ASM_NAME, and a GF_ASM_HERE is a place to go. Prints the
 * declarations of the arrays that this makes. */
void gf_asm_resolve(gf_rewriter *rewriter, gf_asm_block *block, gf_output *declarations);
/* Makes `routine.label` known to the rest of the file, if that is a label of code. */
void gf_asm_export(gf_rewriter *rewriter, gf_asm_block *block, const char *label);
/* In bytes; -1 if only clang knows. */
int gf_asm_size(const gf_asm_instruction *instruction);

#endif
