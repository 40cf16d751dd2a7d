/* A still as JSON, for scripts. */
#ifndef GF_COMPARE_STILL_JSON_H
#define GF_COMPARE_STILL_JSON_H

#include "estimates/spread.h"

/* False if JSON cannot hold its named state whole. `spread` is the still's, or NULL. */
bool gf_still_write_json(const gf_still *still, const gf_spread *spread, gf_buffer *text,
                         gf_error *error);

#endif
