#include "platform/resolve.h"

#include "platform/native.h"

#include <string.h>

bool gf_path_resolve(gf_path *resolved, const char *path, gf_error *error) {
    return gf_native_resolve(resolved, path) ||
           gf_error_set(error, "%s: %s", path, gf_native_cause());
}

bool gf_path_relative(gf_path *relative, const char *folder, const char *path, gf_error *error) {
    gf_path from = {""};
    gf_path to = {""};
    if (!gf_path_resolve(&from, folder, error) || !gf_path_resolve(&to, path, error)) {
        return false;
    }
    const size_t root = gf_path_root_length(from.text);
    if (strncmp(from.text, to.text, root) != 0) { /* no way leads to another drive */
        *relative = to;
        return true;
    }
    const char *up = from.text[root] == '\0' ? "" : from.text + root - 1;
    const char *down = to.text + root - 1;
    while (up[0] != '\0' && down[0] != '\0') {
        const size_t length = 1 + strcspn(up + 1, "/");
        if (length != 1 + strcspn(down + 1, "/") || memcmp(up, down, length) != 0) {
            break;
        }
        up += length;
        down += length;
    }
    gf_buffer way = {0};
    for (; *up != '\0'; up++) {
        gf_buffer_puts(&way, *up == '/' ? "/.." : "");
    }
    gf_buffer_puts(&way, down);
    const bool found =
        (!way.failed || gf_error_set(error, "out of memory")) &&
        gf_path_format(relative, error, "%s", way.size > 1 ? gf_buffer_text(&way) + 1 : ".");
    gf_buffer_free(&way);
    return found;
}
