#include "platform/files.h"

#include "base/error.h"
#include "platform/inputs.h"
#include "platform/native.h"
#include "platform/writing.h"

#include <string.h>

static bool failed(const char *path, const char *action, gf_error *error) {
    return gf_error_set(error, "%s: cannot %s: %s", path, action, gf_native_cause());
}

static bool too_large(const char *path, gf_error *error) {
    return gf_error_set(error, "%s: larger than the limit of %d MB", path, GF_MAX_FILE_BYTES >> 20);
}

static bool read_all(FILE *file, const char *path, gf_buffer *contents, gf_error *error) {
    if (gf_native_status(path).size > GF_MAX_FILE_BYTES) {
        return too_large(path, error);
    }
    uint8_t block[16384];
    size_t count;
    do {
        count = fread(block, 1, sizeof block, file);
        gf_buffer_append(contents, block, count);
        if (contents->size > GF_MAX_FILE_BYTES) { /* a pipe has no size to check first */
            return too_large(path, error);
        }
    } while (count == sizeof block && !contents->failed);
    if (contents->failed) {
        return gf_error_set(error, "%s: cannot read: out of memory", path);
    }
    return !ferror(file) || failed(path, "read", error);
}

bool gf_file_read(const char *path, gf_buffer *contents, gf_error *error) {
    FILE *file = gf_native_open(path, GF_TO_READ);
    if (file == NULL) {
        return failed(path, "read", error);
    }
    const bool read = read_all(file, path, contents, error) && gf_inputs_add(path, error);
    fclose(file);
    if (!read) {
        gf_buffer_free(contents);
    }
    return read;
}

bool gf_file_parsed(const char *path, gf_buffer *contents, bool parsed, gf_error *error) {
    gf_buffer_free(contents);
    return parsed || gf_error_prefix(error, "%s", path);
}

static bool write_file(const char *path, const gf_buffer *contents) {
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        return gf_write_all(stdout, contents);
    }
    const gf_file_kind kind = gf_native_status(path).kind;
    return kind == GF_MISSING || kind == GF_FILE
               ? gf_native_replace(path, contents)
               : gf_write_and_close(gf_native_open(path, GF_TO_WRITE), contents);
}

static bool is_whole(const char *path, const gf_buffer *contents, gf_error *error) {
    return !contents->failed || gf_error_set(error, "%s: cannot write: out of memory", path);
}

bool gf_file_update(const char *path, const gf_buffer *contents, gf_error *error) {
    return is_whole(path, contents, error) &&
           (write_file(path, contents) || failed(path, "write", error));
}

bool gf_file_write(const char *path, const gf_buffer *contents, gf_error *error) {
    return gf_inputs_spare(path, error) && gf_file_update(path, contents, error);
}

bool gf_file_create(const char *path, const gf_buffer *contents, gf_error *error) {
    if (!is_whole(path, contents, error)) {
        return false;
    }
    FILE *file = gf_native_open(path, GF_TO_CREATE);
    const bool opened = file != NULL;
    const bool written = gf_write_and_close(file, contents) || failed(path, "write", error);
    if (opened && !written) {
        gf_native_remove(path);
    }
    return written;
}

bool gf_file_exists(const char *path) {
    return gf_native_status(path).kind != GF_MISSING;
}

bool gf_is_folder(const char *path) {
    return gf_native_status(path).kind == GF_FOLDER;
}

static bool make_one_folder(const char *path, gf_error *error) {
    if (gf_native_make_folder(path)) {
        return true;
    }
    gf_error cause;
    failed(path, "make the folder", &cause);
    return gf_is_folder(path) || gf_error_set(error, "%s", cause.message);
}

bool gf_folder_make(const char *path, gf_error *error) {
    gf_path partial;
    if (!gf_path_format(&partial, error, "%s/", path)) {
        return false;
    }
    for (char *at = partial.text + gf_path_root_length(partial.text); *at != '\0'; at++) {
        const char character = *at;
        *at = '\0';
        if (gf_is_separator(character) && !make_one_folder(partial.text, error)) {
            return false;
        }
        *at = character;
    }
    return true;
}

bool gf_is_terminal(FILE *stream) {
    return gf_native_is_terminal(stream);
}
