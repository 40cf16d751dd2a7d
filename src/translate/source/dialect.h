/* From a program in Oscar64's or cc65's C to files of standard C. It needs no LLVM. */
#ifndef GF_TRANSLATE_SOURCE_DIALECT_H
#define GF_TRANSLATE_SOURCE_DIALECT_H

#include "translate/plan.h"

/* One file. Any others that it asks for are added to the plan, with no text yet. */
const char *gf_standard_c(gf_job *job, gf_plan *plan, uint16_t file);
/* The request's sources, then the start-up code, then all that they ask for. */
void gf_read_program(gf_job *job, gf_plan *plan);

#endif
