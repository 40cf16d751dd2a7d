/* Declarations and statements, parsed just far enough to know what each name is. */
#ifndef GF_TRANSLATE_SOURCE_DECLARATIONS_H
#define GF_TRANSLATE_SOURCE_DECLARATIONS_H

#include "translate/source/rewriter.h"

void gf_rewrite_file(gf_rewriter *rewriter);

#endif
