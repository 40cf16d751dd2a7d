/* Finds the loops that wait, and so the places where a tick ends.
 *
 * A way round a loop that changes nothing can be left only because time passes: it is a wait.
 * Waits with nothing but arithmetic and looks at the beam between them are one. */
#ifndef GF_TRANSLATE_IR_WAITS_H
#define GF_TRANSLATE_IR_WAITS_H

#include "translate/ir/flow.h"

/* Gives each function its flow and its effects. A function that only waits is first copied into
 * its callers, so that it can join the waits beside it. */
void gf_find_waits(gf_program *program);

#endif
