/* Joins a program's files into one module. */
#ifndef GF_TRANSLATE_IR_LINK_H
#define GF_TRANSLATE_IR_LINK_H

#include "translate/ir/llvm.h"
#include "translate/plan.h"

/* `bitcode` is in the plan's order. Where two files define a function, one given with --with wins
 * over the program's, and that over a library's. */
LLVMModuleRef gf_link(gf_job *job, const gf_plan *plan, const gf_names *bitcode);

#endif
