/* What the tests use of POSIX and MinGW lacks. Every test for Windows is compiled with this. */
#ifndef TESTS_WINDOWS_MISSING_H
#define TESTS_WINDOWS_MISSING_H

#include <direct.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

static inline char *mkdtemp(char *pattern) {
    return _mktemp(pattern) != NULL && mkdir(pattern) == 0 ? pattern : NULL;
}

/* Microsoft's takes only files. */
static inline int remove_file_or_folder(const char *path) {
    return remove(path) == 0 ? 0 : rmdir(path);
}
#define remove(path) remove_file_or_folder(path)

static inline int setenv(const char *name, const char *value, int replace) {
    return replace || getenv(name) == NULL ? _putenv_s(name, value) : 0;
}

static inline int unsetenv(const char *name) {
    return _putenv_s(name, "");
}

#endif
