/* Writes an expect.json that pins what a C64 model shows at one tick. */
#ifndef GF_EXPECT_EXPECT_PIN_H
#define GF_EXPECT_EXPECT_PIN_H

#include "run/still.h"

/* It holds in any font and on both regions, so the setup's own are not used. `doubt` receives the
 * first reason why lines were left out, if there is one. */
bool gf_expect_pin(const gf_setup *setup, uint32_t tick, gf_buffer *text, gf_doubt *doubt,
                   gf_error *error);

#endif
