/* Windows speaks UTF-16, and the rest of goldframe UTF-8. A failure sets the last error. */
#ifndef GF_PLATFORM_WINDOWS_WIDE_H
#define GF_PLATFORM_WINDOWS_WIDE_H

#include "platform/paths.h"

#include <windows.h>

#ifndef ERROR_DIRECTORY_NOT_SUPPORTED /* MinGW's headers leave it out */
#define ERROR_DIRECTORY_NOT_SUPPORTED 336
#endif

typedef struct gf_wide_path {
    wchar_t text[GF_MAX_PATH + 16];
} gf_wide_path;

/* The caller frees these. NULL if there is no memory. */
wchar_t *gf_widen(const char *text);
char *gf_narrow(const wchar_t *text);

/* Absolute, and in the form that may be longer than 260 characters if it has to be. */
bool gf_widen_path(gf_wide_path *wide, const char *path);
/* With slashes, and without the prefix of that form. */
bool gf_narrow_path(gf_path *path, const wchar_t *wide);

#endif
