#include "platform/library.h"

#include <dlfcn.h>
#include <stddef.h>

gf_library *gf_library_open(const char *path, gf_error *error) {
    gf_library *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
        gf_error_set(error, "%s", dlerror());
    }
    return library;
}

const void *gf_library_data(gf_library *library, const char *symbol) {
    return dlsym(library, symbol);
}

void gf_library_close(gf_library *library) {
    if (library != NULL) {
        dlclose(library);
    }
}
