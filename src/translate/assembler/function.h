/* Writes the C for all the assembler in one function or routine. */
#ifndef GF_TRANSLATE_ASSEMBLER_FUNCTION_H
#define GF_TRANSLATE_ASSEMBLER_FUNCTION_H

#include "translate/assembler/listing.h"

/* Fills the tokens that the blocks hold, and rewriter->function_head, and forgets the blocks. Each
 * must end with a label, after which its epilogue goes. `start` is C, with $, that runs first. */
void gf_asm_write_function(gf_rewriter *rewriter, const char *start);

#endif
