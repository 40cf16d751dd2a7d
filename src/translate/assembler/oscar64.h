/* Oscar64's `__asm {}`. */
#ifndef GF_TRANSLATE_ASSEMBLER_OSCAR64_H
#define GF_TRANSLATE_ASSEMBLER_OSCAR64_H

#include "translate/assembler/listing.h"

enum { GF_ASM_ACCU = 0x1B }; /* where a block leaves its value, in four bytes */

/* Takes the braces and all between them. */
void gf_asm_read_braces(gf_rewriter *rewriter, gf_asm_block *block);

#endif
