/* A still against the bytes of its own golden. Both come from the model, so readouts are exact. */
#ifndef GF_GOLDENS_FIXTURE_COMPARE_H
#define GF_GOLDENS_FIXTURE_COMPARE_H

#include "goldens/outcome.h"
#include "run/still.h"

/* These give MATCHES, DIFFERS with lines appended to `details`, or BROKEN with the error. */
gf_outcome gf_compare_text_golden(const gf_still *still, const gf_buffer *golden,
                                  gf_buffer *details, gf_error *error);
/* A difference is also drawn into `diff_path`. */
gf_outcome gf_compare_picture_golden(const gf_still *still, const gf_buffer *golden,
                                     const char *diff_path, gf_buffer *details, gf_error *error);

#endif
