/* Telling whether two names are of one thing. */
#ifndef GF_PLATFORM_SAME_FILE_H
#define GF_PLATFORM_SAME_FILE_H

#include <stdbool.h>

/* Whether both paths lead to one ordinary file or folder, however they are spelt. */
bool gf_is_same_file(const char *one, const char *other);

#endif
