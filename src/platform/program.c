#include "platform/program.h"

#include "base/text.h"
#include "platform/guard.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool resolve(gf_path *path, const char *file, gf_error *error) {
    char *real = realpath(file, NULL);
    const bool found = real != NULL && !gf_is_folder(real) && access(real, X_OK) == 0 &&
                       gf_path_format(path, error, "%s", real);
    free(real);
    return found;
}

static bool search_path(gf_path *path, const char *name, gf_error *error) {
    const char *folders = getenv("PATH");
    gf_text rest = gf_text_of(folders != NULL ? folders : "");
    for (bool more = true; more;) {
        gf_text folder;
        gf_path file;
        more = gf_text_split(rest, ":", &folder, &rest);
        if (gf_path_format(&file, error, "%.*s%s%s", (int)folder.length, folder.start,
                           folder.length > 0 ? "/" : "", name) &&
            resolve(path, file.text, error)) {
            return true;
        }
    }
    return false;
}

bool gf_program_search(gf_path *path, const char *name) {
    gf_error ignored;
    return strchr(name, '/') != NULL ? resolve(path, name, &ignored)
                                     : search_path(path, name, &ignored);
}

bool gf_program_find(gf_path *path, const char *started_as, gf_error *error) {
    /* Linux knows; elsewhere, look where the shell did. */
    return resolve(path, "/proc/self/exe", error) || gf_program_search(path, started_as) ||
           gf_error_set(error, "cannot find this program's own file from '%s'", started_as);
}

bool gf_program_become(const char *path, const char *name, int count, char *const *arguments,
                       gf_error *error) {
    char **argv = calloc((size_t)count + 2, sizeof *argv);
    if (argv == NULL) {
        return gf_error_set(error, "out of memory");
    }
    argv[0] = (char *)name;
    memcpy(argv + 1, arguments, (size_t)count * sizeof *argv);
    gf_guard_stop(); /* its timer would outlive its handler */
    execv(path, argv);
    gf_error_set(error, "%s: cannot start: %s", path, strerror(errno));
    free(argv);
    return false;
}
