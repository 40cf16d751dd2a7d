/* The clang and LLVM of this computer. */
#ifndef GF_TRANSLATE_IR_TOOLCHAIN_H
#define GF_TRANSLATE_IR_TOOLCHAIN_H

#include "translate/job.h"

/* Comes before any call of LLVM. It fails the job if there is none that suits. */
void gf_toolchain_find(gf_job *job);

#endif
