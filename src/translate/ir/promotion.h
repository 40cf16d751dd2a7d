/* Where the real compilers' arithmetic is not C's: they make an unsigned int of an unsigned char.
 */
#ifndef GF_TRANSLATE_IR_PROMOTION_H
#define GF_TRANSLATE_IR_PROMOTION_H

#include "translate/ir/llvm.h"

typedef enum gf_departure {
    GF_AS_IN_C,
    GF_TAKEN_AS_UNSIGNED, /* a comparison, division, shift or conversion that C has signed */
    GF_ROUNDED_DOWN,      /* cc65's signed division by a power of 2 */
} gf_departure;

/* The function must be as clang wrote it. This also takes out each GF_CAST_MARK and GF_CHAR_MARK.
 */
void gf_find_departures(gf_job *job, LLVMValueRef function);
gf_departure gf_departure_of(LLVMValueRef instruction);

#endif
