/* Gives variables, functions, the heap and the stack their addresses, by the real linker's regions
 * and sections. Code takes no room, so what shares a region with it lies lower than in the .prg. */
#ifndef GF_TRANSLATE_IR_LAYOUT_H
#define GF_TRANSLATE_IR_LAYOUT_H

#include "translate/ir/program.h"

void gf_lay_out(gf_program *program);

#endif
