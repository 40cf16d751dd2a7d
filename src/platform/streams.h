/* Telling a file, which a write replaces, from something that each write adds to. */
#ifndef GF_PLATFORM_STREAMS_H
#define GF_PLATFORM_STREAMS_H

#include <stdbool.h>

/* A pipe, a terminal or another device; or standard output, by a name that gf_file_write knows. */
bool gf_is_stream(const char *path);

#endif
