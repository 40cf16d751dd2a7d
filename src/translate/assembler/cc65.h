/* cc65's `asm("...", ...)`. */
#ifndef GF_TRANSLATE_ASSEMBLER_CC65_H
#define GF_TRANSLATE_ASSEMBLER_CC65_H

#include "translate/assembler/listing.h"

/* Takes the brackets and all between them. */
void gf_asm_read_format(gf_rewriter *rewriter, gf_asm_block *block);
/* `asm()` is an expression, so a statement that starts with it can go on after a comma. */
void gf_asm_read_after_comma(gf_rewriter *rewriter);
/* Turns each `(sp),y` that follows an `ldy #%o` into an access to that variable. */
void gf_asm_find_stack_variables(gf_asm_block *block);

#endif
