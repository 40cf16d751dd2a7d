/* The bytes that each compiler gives to strings and characters. */
#ifndef GF_TRANSLATE_SOURCE_LITERALS_H
#define GF_TRANSLATE_SOURCE_LITERALS_H

#include "translate/source/token.h"

typedef GF_LIST(uint8_t) gf_bytes;

typedef struct gf_charmap {
    uint8_t code[256];
} gf_charmap;

/* Before any #pragma charmap: PETSCII for cc65, and no change for Oscar64. */
gf_charmap gf_charmap_of(gf_compiler compiler);

/* Without the final 0. With no `charmap`, only escapes and the prefix act. */
gf_bytes gf_literal_bytes(gf_job *job, const gf_token *literal, const gf_charmap *charmap);
uint8_t gf_literal_character(gf_job *job, const gf_token *literal, const gf_charmap *charmap);
/* What stands between the quotes, unchanged: a file's name. */
const char *gf_literal_inside(gf_job *job, const gf_token *literal);

#endif
