#include "platform/resolve.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool gf_path_resolve(gf_path *resolved, const char *path, gf_error *error) {
    char *whole = realpath(path, NULL);
    const bool found = whole != NULL ? gf_path_format(resolved, error, "%s", whole)
                                     : gf_error_set(error, "%s: %s", path, strerror(errno));
    free(whole);
    return found;
}
