/* Running clang: on the program for a target like the 6502, and on our own C for this machine. */
#ifndef GF_TRANSLATE_IR_CLANG_H
#define GF_TRANSLATE_IR_CLANG_H

#include "translate/plan.h"

/* Both work in the folder `scratch`. The first returns a file of bitcode for each unit. */
gf_names gf_clang_compile_units(gf_job *job, const gf_plan *plan, const char *scratch);
/* Returns the path of a shared library. */
const char *gf_clang_build(gf_job *job, const gf_output *source, const char *scratch);

#endif
