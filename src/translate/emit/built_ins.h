/* Calls to functions that the program does not define: LLVM's, ours, setjmp and longjmp. */
#ifndef GF_TRANSLATE_EMIT_BUILT_INS_H
#define GF_TRANSLATE_EMIT_BUILT_INS_H

#include "translate/emit/emitter.h"

/* Returns the expression for its result. Any other function is refused. */
const char *gf_emit_built_in(gf_emitter *emitter, LLVMValueRef call);
/* Refuses a routine of the ROMs that goldframe lacks, and warns of one in the program's data. */
void gf_check_fixed_jump(gf_emitter *emitter, uint16_t address);

#endif
