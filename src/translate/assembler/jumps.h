/* Branches, jumps, calls and returns, as C. All text has $ as in gf_asm_operation.action. */
#ifndef GF_TRANSLATE_ASSEMBLER_JUMPS_H
#define GF_TRANSLATE_ASSEMBLER_JUMPS_H

#include "translate/assembler/listing.h"

#define GF_ASM_PUSH_T                                                    \
    "$u = " GF_ASM_STACK "; *(volatile unsigned char *)(256 + $u) = $t;" \
    "__gf_set_register(__GF_STACK, $u - 1);"
#define GF_ASM_PULL_T                                           \
    "__gf_set_register(__GF_STACK, $t = " GF_ASM_STACK " + 1);" \
    "$t = *(volatile unsigned char *)(256 + $t);"

const char *gf_asm_jump(gf_rewriter *rewriter, const gf_asm_block *block, size_t index);
/* The C label of an instruction. */
const char *gf_asm_place(gf_job *job, const gf_asm_block *block, size_t index);
/* What comes before a block's first instruction, and after its last. */
const char *gf_asm_prologue(gf_rewriter *rewriter, const gf_asm_block *block);
const char *gf_asm_epilogue(gf_rewriter *rewriter, const gf_asm_block *block);

#endif
