/* Tells whether measured costs still belong to a function. */
#ifndef GF_TRANSLATE_EMIT_DIGEST_H
#define GF_TRANSLATE_EMIT_DIGEST_H

#include "translate/emit/emitter.h"

/* Of the function just written. It leaves out line numbers, comments, the names of locals and where
 * things lie in memory. */
uint32_t gf_function_digest(const gf_emitter *emitter);

#endif
