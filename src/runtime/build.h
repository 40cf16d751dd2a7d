/* Gets a program's build: from the cache, or by running the translator. */
#ifndef GF_RUNTIME_BUILD_H
#define GF_RUNTIME_BUILD_H

#include "platform/files.h"
#include "platform/library.h"
#include "platform/process.h"

#include <goldframe/game.h>

/* The files that a translation looked at, with or without success. Zeroed, it has none. */
typedef struct gf_build_inputs {
    gf_buffer paths; /* each is followed by a NUL */
} gf_build_inputs;

/* Fills `inputs` even if it fails; the caller frees them. */
gf_library *gf_build_load(const gf_game_desc *desc, gf_build_inputs *inputs, gf_error *error);
/* For a caller that cannot wait: translates into the cache. The translator prints nothing until it
 * is done. */
gf_process *gf_build_start(const gf_game_desc *desc, gf_error *error);
bool gf_build_finish(gf_process *translator, const gf_game_desc *desc, gf_build_inputs *inputs,
                     gf_error *error);
/* Of what those files hold now. It changes whenever the build would. */
uint64_t gf_build_inputs_digest(const gf_build_inputs *inputs);

#endif
