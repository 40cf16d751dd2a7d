/* Where a path leads. */
#ifndef GF_PLATFORM_RESOLVE_H
#define GF_PLATFORM_RESOLVE_H

#include "platform/files.h"

/* The absolute path of something that exists, with no link, "." or "..". */
bool gf_path_resolve(gf_path *resolved, const char *path, gf_error *error);
/* The way from a folder to something else. Both must exist. */
bool gf_path_relative(gf_path *relative, const char *folder, const char *path, gf_error *error);

#endif
