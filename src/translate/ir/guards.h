/* Where the real build keeps its code, its variables and its registers, which a store through a
 * raw address would destroy. */
#ifndef GF_TRANSLATE_IR_GUARDS_H
#define GF_TRANSLATE_IR_GUARDS_H

#include "translate/ir/program.h"

typedef GF_LIST(gf_image_guard) gf_guards;

/* After the layout. */
gf_guards gf_guards_of(const gf_program *program);

#endif
