/* cc65's bit-fields: all are unsigned, and they fill units of 16 bits that nothing else shares. */
#ifndef GF_TRANSLATE_SOURCE_BIT_FIELDS_H
#define GF_TRANSLATE_SOURCE_BIT_FIELDS_H

#include "translate/source/rewriter.h"

/* Each takes the output from `first` on, which is one declaration of members with its semicolon.
 * `bits` is how much of the present unit is used, and starts at 0 in each struct. */
void gf_make_bit_fields_unsigned(gf_rewriter *rewriter, size_t first);
void gf_pad_bit_fields(gf_rewriter *rewriter, size_t first, unsigned *bits);

#endif
