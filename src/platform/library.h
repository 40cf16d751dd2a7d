/* Shared libraries, loaded while the program runs. */
#ifndef GF_PLATFORM_LIBRARY_H
#define GF_PLATFORM_LIBRARY_H

#include <goldframe/error.h>

typedef struct gf_library gf_library;

gf_library *gf_library_open(const char *path, gf_error *error);
const void *gf_library_data(gf_library *library, const char *symbol); /* NULL if it has none */
void gf_library_close(gf_library *library);                           /* takes NULL */

#endif
