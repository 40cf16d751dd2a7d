/* Finding files and folders whose exact names are not known. */
#ifndef GF_PLATFORM_PATTERN_H
#define GF_PLATFORM_PATTERN_H

#include "platform/folders.h"

/* Adds each path that exists and matches one of the patterns followed by one of the endings. Both
 * lists end with NULL. A pattern may begin with an environment variable, and matches nothing if
 * that is not set. A star stands for any part of a name; of several matches, later versions come
 * first. */
void gf_patterns_find(gf_listing *found, const char *const *patterns, const char *const *endings);

#endif
