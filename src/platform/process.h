/* Running a tool to its end. Several may run at once. */
#ifndef GF_PLATFORM_PROCESS_H
#define GF_PLATFORM_PROCESS_H

#include "base/buffer.h"

typedef struct gf_spawn gf_process;

/* Looks for argv[0] on PATH. It reads nothing. */
gf_process *gf_process_start(const char *const *argv, gf_error *error);
/* Whether it has printed anything or ended. It does not wait. */
bool gf_process_has_spoken(gf_process *process);
/* Waits for it, adds all that it printed to `printed`, and frees it. True if its status was 0. */
bool gf_process_finish(gf_process *process, gf_buffer *printed);

#endif
