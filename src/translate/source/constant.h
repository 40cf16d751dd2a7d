/* Integer expressions, as #if and pragmas have them. A name counts as 0, and `true` as 1. */
#ifndef GF_TRANSLATE_SOURCE_CONSTANT_H
#define GF_TRANSLATE_SOURCE_CONSTANT_H

#include "translate/source/token.h"

/* The tokens must be one whole expression. `spot` is for an error about an empty one. */
int64_t gf_constant_value(gf_job *job, const gf_token *tokens, size_t count, gf_spot spot);

#endif
