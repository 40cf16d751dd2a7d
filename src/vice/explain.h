/* A tick that differs, in words. */
#ifndef GF_VICE_EXPLAIN_H
#define GF_VICE_EXPLAIN_H

#include "vice/referee.h"

/* What differs, and which line of the model last stored there. */
void gf_explain_difference(const gf_referee *referee, const gf_real *real, gf_buffer *text);

#endif
