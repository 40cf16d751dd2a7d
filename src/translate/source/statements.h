/* Functions and their statements. */
#ifndef GF_TRANSLATE_SOURCE_STATEMENTS_H
#define GF_TRANSLATE_SOURCE_STATEMENTS_H

#include "translate/source/rewriter.h"

void gf_rewrite_file(gf_rewriter *rewriter);

#endif
