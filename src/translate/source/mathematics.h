/* Oscar64 works out sin(), floor() and the like while it compiles, if their arguments are
 * constant, and so tables can be written with them. clang cannot. */
#ifndef GF_TRANSLATE_SOURCE_MATHEMATICS_H
#define GF_TRANSLATE_SOURCE_MATHEMATICS_H

#include "translate/source/rewriter.h"

bool gf_is_mathematical(const gf_token *name);
/* Of the output from `first` on: numbers, constant variables, arithmetic, casts and those calls.
 * False for anything else. */
bool gf_number_in_output(const gf_rewriter *rewriter, size_t first, gf_number *value);
/* Whether the source from `first` to `end` has a float constant, or one of those calls. */
bool gf_mentions_float(const gf_rewriter *rewriter, const gf_token *first, const gf_token *end);
/* Replaces the output from `first` on with its value, if it has one. */
void gf_fold_output(gf_rewriter *rewriter, size_t first);

#endif
