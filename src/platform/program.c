#include "platform/program.h"

#include "base/text.h"
#include "platform/guard.h"
#include "platform/host.h"
#include "platform/native.h"

#include <stdlib.h>
#include <string.h>

static bool has_suffix(const char *name) {
    return gf_text_is(gf_text_of(gf_path_extension(name)), GF_PROGRAM_SUFFIX);
}

static bool is_in(gf_path *path, gf_text folder, const char *name) {
    gf_path file;
    gf_error ignored;
    return gf_path_format(&file, &ignored, "%.*s%s%s%.*s", (int)folder.length, folder.start,
                          folder.length > 0 ? "/" : "", name,
                          has_suffix(name) ? 0 : (int)sizeof GF_PROGRAM_SUFFIX,
                          GF_PROGRAM_SUFFIX) &&
           gf_native_is_program(file.text) && gf_native_resolve(path, file.text);
}

/* Windows allows quotes round a folder of PATH. */
static gf_text unquoted(gf_text folder) {
    return GF_ON_WINDOWS && folder.length >= 2 && folder.start[0] == '"'
               ? (gf_text){folder.start + 1, folder.length - 2}
               : folder;
}

bool gf_program_search(gf_path *path, const char *name) {
    const char *folders = gf_path_name(name) == name ? gf_setting("PATH") : NULL;
    gf_text rest = gf_text_of(folders != NULL ? folders : "");
    for (bool more = true; more;) {
        gf_text folder;
        more = gf_text_split(rest, GF_LIST_SEPARATOR, &folder, &rest);
        if (is_in(path, unquoted(folder), name)) {
            return true;
        }
    }
    return false;
}

bool gf_program_find(gf_path *path, const char *started_as, gf_error *error) {
    return gf_native_own_file(path) || gf_program_search(path, started_as) ||
           gf_error_set(error, "cannot find this program's own file from '%s'", started_as);
}

bool gf_program_companion(gf_path *path, const char *program, const char *ending, gf_error *error) {
    const size_t stem = strlen(program) - (has_suffix(program) ? strlen(GF_PROGRAM_SUFFIX) : 0);
    return gf_path_format(path, error, "%.*s%s" GF_PROGRAM_SUFFIX, (int)stem, program, ending);
}

bool gf_program_become(const char *path, const char *name, int count, char *const *arguments,
                       gf_error *error) {
    const char **argv = calloc((size_t)count + 2, sizeof *argv);
    if (argv == NULL) {
        return gf_error_set(error, "out of memory");
    }
    argv[0] = name;
    memcpy((void *)(argv + 1), (const void *)arguments, (size_t)count * sizeof *argv);
    gf_guard_stop(); /* its timer would outlive its handler */
    gf_native_become(path, argv);
    gf_error_set(error, "%s: cannot start: %s", path, gf_native_cause());
    free((void *)argv);
    return false;
}
