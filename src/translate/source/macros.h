/* Macros and their expansion, as standard C has them. */
#ifndef GF_TRANSLATE_SOURCE_MACROS_H
#define GF_TRANSLATE_SOURCE_MACROS_H

#include "translate/map.h"
#include "translate/source/token.h"

typedef struct gf_macros {
    gf_job *job;
    gf_map by_name;
    size_t tokens_used;
    unsigned depth;
} gf_macros;

/* Takes what follows #define. */
void gf_macro_define(gf_macros *macros, const gf_token *tokens, size_t count, gf_spot spot);
void gf_macro_define_number(gf_macros *macros, const gf_token *name, int64_t value);
void gf_macro_remove(gf_macros *macros, const char *name);
bool gf_macro_exists(const gf_macros *macros, const char *name);

/* Appends the expansion of whole tokens to `output`. */
void gf_macros_expand(gf_macros *macros, const gf_token *tokens, size_t count, gf_tokens *output);
/* Counts towards GF_MAX_TOKENS, which ends every runaway loop or expansion. */
void gf_macros_use_tokens(gf_macros *macros, size_t count, gf_spot spot);

#endif
