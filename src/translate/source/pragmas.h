/* The pragmas of both compilers, and those that our stand-ins use. */
#ifndef GF_TRANSLATE_SOURCE_PRAGMAS_H
#define GF_TRANSLATE_SOURCE_PRAGMAS_H

#include "translate/source/rewriter.h"

/* Obeys any pragmas that come next. They leave no output. */
void gf_obey_pragmas(gf_rewriter *rewriter);

#endif
