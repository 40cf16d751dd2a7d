/* The tables that name the user's variables and functions, and give their types. */
#ifndef GF_TRANSLATE_EMIT_SYMBOLS_H
#define GF_TRANSLATE_EMIT_SYMBOLS_H

#include "translate/emit/emitter.h"

/* Prints `symbols`, `types` and `parts`. */
void gf_emit_symbols(gf_emitter *emitter);

#endif
