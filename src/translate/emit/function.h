/* One function of the program as a function of the host's C, named "f" and its index. */
#ifndef GF_TRANSLATE_EMIT_FUNCTION_H
#define GF_TRANSLATE_EMIT_FUNCTION_H

#include "translate/emit/emitter.h"

void gf_emit_prototype(gf_emitter *emitter, const gf_function *function);
/* Also writes "call" and its index, which takes the arguments as an array. */
void gf_emit_function(gf_emitter *emitter, const gf_function *function);

#endif
