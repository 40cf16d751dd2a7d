/* Starting another program, for process.c and child.c. It reads nothing, and what it prints is kept
 * in a temporary file. */
#ifndef GF_PLATFORM_SPAWN_H
#define GF_PLATFORM_SPAWN_H

#include "base/buffer.h"

#include <limits.h>

#define GF_FOR_EVER UINT_MAX
/* As an argument, it names a file that leads where the child's standard error does. */
#define GF_CHILD_ERRORS "/dev/stderr"

typedef struct gf_spawn gf_spawn;

typedef struct gf_ending {
    bool crashed;
    uint32_t number; /* its exit status, or the signal or exception that ended it */
} gf_ending;

/* Looks for argv[0] on PATH. One that is `tied` is as child.h describes. */
gf_spawn *gf_spawn_start(const char *const *argv, bool tied, gf_error *error);
/* Waits up to that long for it to end by itself. */
bool gf_spawn_ended(gf_spawn *spawn, unsigned milliseconds);
gf_ending gf_spawn_ending(const gf_spawn *spawn);
/* Copies what it has printed, from `offset` on. Returns how much that was. */
size_t gf_spawn_read(const gf_spawn *spawn, uint64_t offset, void *bytes, size_t size);
uint64_t gf_spawn_printed_size(const gf_spawn *spawn);
/* One that is tied is killed; any other must have ended. Takes NULL. */
void gf_spawn_free(gf_spawn *spawn);

#ifdef _WIN32
#define GF_DIED_OF "died of exception 0x%08X"
#else
#define GF_DIED_OF "died of signal %u"
#endif

#endif
