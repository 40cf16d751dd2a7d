/* Oscar64's #embed [LIMIT [OFFSET]] [WORD...] "FILE", or <FILE>. */
#ifndef GF_TRANSLATE_SOURCE_EMBED_H
#define GF_TRANSLATE_SOURCE_EMBED_H

#include "translate/source/token.h"

/* Takes the expanded tokens after #embed, and returns the numbers, each followed by a comma. */
const char *gf_embed(gf_job *job, const gf_token *tokens, size_t count, gf_spot spot);

#endif
