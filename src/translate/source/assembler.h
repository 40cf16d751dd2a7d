/* Inline assembler, rewritten as C that does the same and spends the same cycles. */
#ifndef GF_TRANSLATE_SOURCE_ASSEMBLER_H
#define GF_TRANSLATE_SOURCE_ASSEMBLER_H

#include "translate/source/rewriter.h"

/* Whether the next token begins assembler, or names one of cc65's registers. */
bool gf_starts_assembler(const gf_rewriter *rewriter);

/* Each takes all of it: as a statement, within an expression, or outside any function. */
void gf_rewrite_assembler_statement(gf_rewriter *rewriter);
void gf_rewrite_assembler_value(gf_rewriter *rewriter);
void gf_rewrite_assembler_routine(gf_rewriter *rewriter);
/* After the closing brace of every function. */
void gf_finish_assembler(gf_rewriter *rewriter, const gf_names *parameters);

#endif
