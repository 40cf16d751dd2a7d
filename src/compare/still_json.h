/* A still as JSON, for scripts. */
#ifndef GF_COMPARE_STILL_JSON_H
#define GF_COMPARE_STILL_JSON_H

#include "run/still.h"

/* False if JSON cannot hold its named state whole. */
bool gf_still_write_json(const gf_still *still, gf_buffer *text, gf_error *error);

#endif
