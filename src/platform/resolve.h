/* Where a path leads. */
#ifndef GF_PLATFORM_RESOLVE_H
#define GF_PLATFORM_RESOLVE_H

#include "platform/files.h"

/* The absolute path of something that exists, with no link, "." or "..". */
bool gf_path_resolve(gf_path *resolved, const char *path, gf_error *error);

#endif
