/* A still as JSON, for scripts. */
#ifndef GF_COMPARE_STILL_JSON_H
#define GF_COMPARE_STILL_JSON_H

#include "run/still.h"

void gf_still_write_json(const gf_still *still, gf_buffer *text);

#endif
