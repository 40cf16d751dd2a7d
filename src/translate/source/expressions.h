/* Expressions, copied with their literals, keywords, bare tags and default arguments made standard.
 */
#ifndef GF_TRANSLATE_SOURCE_EXPRESSIONS_H
#define GF_TRANSLATE_SOURCE_EXPRESSIONS_H

#include "translate/source/rewriter.h"

/* Copies up to one of `ends` outside all brackets, or to a closing bracket, and leaves that. */
void gf_rewrite_expression(gf_rewriter *rewriter, const char *ends);
/* The next token is an opening bracket of any kind: copies up to and with its partner. */
void gf_rewrite_brackets(gf_rewriter *rewriter);
/* The initialiser of an integer, or of an array of them. */
void gf_rewrite_integers(gf_rewriter *rewriter);
/* Copies one word or literal. */
void gf_rewrite_token(gf_rewriter *rewriter);
/* Copy one mark, after any pragmas. The first fails without it. */
void gf_copy(gf_rewriter *rewriter, const char *mark);
bool gf_copy_if(gf_rewriter *rewriter, const char *mark);
void gf_end_with_semicolon(gf_rewriter *rewriter);
/* Whether the compiler has this word before or after a type, where standard C has no use for it. */
bool gf_is_extra_qualifier(const gf_rewriter *rewriter, const gf_token *token);

#endif
