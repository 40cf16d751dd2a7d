/* What a piece of code can do, as far as waiting is concerned. */
#ifndef GF_TRANSLATE_IR_EFFECTS_H
#define GF_TRANSLATE_IR_EFFECTS_H

#include "translate/ir/program.h"

typedef enum gf_effect {
    GF_READS_BEAM = 1,
    GF_READS_MEMORY = 2,
    GF_READS_VOLATILE = 4, /* a timer, or what an interrupt may set */
    GF_READS_INPUT = 8,
    GF_CHANGES = 16, /* something; or it reads what is new each time, such as noise */
    GF_WAITS = 32,
    GF_SUSPENDS = 64, /* a tick can end inside it */
    GF_SPENDS_EXACTLY = 128,
} gf_effect;

/* gf_effect bits. Those of a call are its function's, which must have been worked out. */
unsigned gf_effects_of(const gf_program *program, LLVMValueRef instruction);

/* Calls that the translator carries out itself. */
bool gf_is_set_jump(LLVMValueRef call);
bool gf_is_long_jump(LLVMValueRef call);

#endif
