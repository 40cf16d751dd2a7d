/* What memory holds when the program starts. */
#ifndef GF_TRANSLATE_EMIT_DATA_H
#define GF_TRANSLATE_EMIT_DATA_H

#include "translate/emit/emitter.h"

/* Writes the arrays `data` and `pointers`, each with one entry more than it needs. */
void gf_emit_data(gf_emitter *emitter);

#endif
