/* From a program in Oscar64's or cc65's C to files of standard C. It needs no LLVM. */
#ifndef GF_TRANSLATE_SOURCE_DIALECT_H
#define GF_TRANSLATE_SOURCE_DIALECT_H

#include "translate/plan.h"

/* Any other files that it asks for are added to the plan, with no tokens yet. */
gf_unit gf_read_unit(gf_job *job, gf_plan *plan, uint16_t file);
const char *gf_unit_text(gf_job *job, const gf_unit *unit);
/* Oscar64 checks only the functions that a program uses, and some in its library are wrong. If the
 * error is in one, that function is refused in its place. */
bool gf_unit_excuse(gf_job *job, gf_unit *unit, gf_spot spot, const char *error);
/* The request's sources, then the start-up code, then all that they ask for. */
void gf_read_program(gf_job *job, gf_plan *plan);

#endif
