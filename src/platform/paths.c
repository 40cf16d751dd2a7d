#include "platform/paths.h"

#include "platform/host.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool gf_path_format(gf_path *path, gf_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return (length >= 0 && length < GF_MAX_PATH) ||
           gf_error_set(error, "%.80s...: the path is too long", path->text);
}

bool gf_is_separator(char character) {
    return character != '\0' && strchr(GF_SEPARATORS, character) != NULL;
}

static size_t drive_length(const char *path) {
    return GF_ON_WINDOWS && isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
}

size_t gf_path_root_length(const char *path) {
    size_t length = drive_length(path);
    if (GF_ON_WINDOWS && gf_is_separator(path[0]) && gf_is_separator(path[1])) {
        length = 2 + strcspn(path + 2, GF_SEPARATORS);
        length += path[length] != '\0' ? 1 + strcspn(path + length + 1, GF_SEPARATORS) : 0;
    }
    return length + gf_is_separator(path[length]);
}

size_t gf_path_trimmed_length(const char *path) {
    size_t length = strlen(path);
    while (length > gf_path_root_length(path) && gf_is_separator(path[length - 1])) {
        length--;
    }
    return length;
}

const char *gf_path_name(const char *path) {
    const char *name = path + drive_length(path);
    for (const char *at = name; *at != '\0'; at++) {
        name = gf_is_separator(*at) ? at + 1 : name;
    }
    return name;
}

bool gf_path_beside(gf_path *path, const char *file, const char *name, gf_error *error) {
    const int folder_length = gf_path_root_length(name) > 0 ? 0 : (int)(gf_path_name(file) - file);
    return gf_path_format(path, error, "%.*s%s", folder_length, file, name);
}

const char *gf_path_extension(const char *path) {
    const char *dot = strrchr(gf_path_name(path), '.');
    return dot != NULL ? dot : "";
}
