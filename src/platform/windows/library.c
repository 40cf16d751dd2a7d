#include "platform/library.h"

#include "platform/native.h"
#include "platform/windows/wide.h"

#include <stdlib.h>
#include <string.h>

/* A plain name is searched for. With a folder, what it needs in turn is also looked for there. */
static HMODULE load(const char *path) {
    if (gf_path_name(path) != path) {
        gf_wide_path wide;
        return gf_widen_path(&wide, path)
                   ? LoadLibraryExW(wide.text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH)
                   : NULL;
    }
    wchar_t *name = gf_widen(path);
    HMODULE module = name != NULL ? LoadLibraryW(name) : NULL;
    free(name);
    return module;
}

gf_library *gf_library_open(const char *path, gf_error *error) {
    DWORD former_mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &former_mode); /* or a damaged one opens a dialog */
    HMODULE module = load(path);
    if (module == NULL) {
        gf_error_set(error, "%s: cannot load: %s", path, gf_native_cause());
    }
    SetThreadErrorMode(former_mode, NULL);
    return (gf_library *)module;
}

const void *gf_library_data(gf_library *library, const char *symbol) {
    const FARPROC found = GetProcAddress((HMODULE)library, symbol);
    const void *data;
    memcpy((void *)&data, (const void *)&found, sizeof data);
    return data;
}

void gf_library_close(gf_library *library) {
    if (library != NULL) {
        FreeLibrary((HMODULE)library);
    }
}
