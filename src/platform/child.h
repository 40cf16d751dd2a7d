/* Another program that cannot outlive this one, however this one ends. One at a time. */
#ifndef GF_PLATFORM_CHILD_H
#define GF_PLATFORM_CHILD_H

#include "platform/spawn.h"

typedef struct gf_spawn gf_child;

/* Looks for argv[0] on PATH. It reads nothing. Its standard error is kept for gf_child_describe,
 * and its standard output is dropped: VICE 3.10 can crash on a file or a pipe there. */
gf_child *gf_child_start(const char *const *argv, gf_error *error);
/* Waits up to that long for it to end by itself. */
bool gf_child_ended(gf_child *child, unsigned milliseconds);
/* For a child that has ended: how, its first complaint, and what it last printed. */
void gf_child_describe(const gf_child *child, gf_buffer *text);
bool gf_child_has_printed(const gf_child *child);
/* Kills it and all that it started. Takes NULL. */
void gf_child_stop(gf_child *child);

#endif
