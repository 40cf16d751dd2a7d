/* Paths as text. Windows also takes backslashes and drives; a slash works everywhere. */
#ifndef GF_PLATFORM_PATHS_H
#define GF_PLATFORM_PATHS_H

#include "base/limits.h"

#include <goldframe/error.h>

#include <stddef.h>

typedef struct gf_path {
    char text[GF_MAX_PATH];
} gf_path;

bool gf_path_format(gf_path *path, gf_error *error, const char *format, ...) GF_PRINTF(3);
/* Resolves `name`, as written inside `file`, against that file's folder. */
bool gf_path_beside(gf_path *path, const char *file, const char *name, gf_error *error);
/* The last part, without its folder. */
const char *gf_path_name(const char *path);
/* From the last dot of the last part, or "". */
const char *gf_path_extension(const char *path);

bool gf_is_separator(char character);
/* The length of the "/", "C:/" or "//server/share/" that it begins with; 0 if it is relative. */
size_t gf_path_root_length(const char *path);
/* Its length without the separators at its end, unless they are its root. */
size_t gf_path_trimmed_length(const char *path);

#endif
