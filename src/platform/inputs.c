#include "platform/inputs.h"

#include "base/buffer.h"
#include "platform/native.h"
#include "platform/same_file.h"

#include <string.h>

typedef struct input {
    uint64_t number;
    size_t name; /* its place in the names */
} input;

/* Files are read at every depth of a command, far from where others are written. */
static struct {
    bool remembering;
    gf_buffer files, names;
} inputs;

void gf_inputs_remember(void) {
    inputs.remembering = true;
}

void gf_inputs_forget(void) {
    inputs.remembering = false;
    gf_buffer_free(&inputs.files);
    gf_buffer_free(&inputs.names);
}

bool gf_inputs_add(const char *path, gf_error *error) {
    if (!inputs.remembering) {
        return true;
    }
    const input file = {gf_native_status(path).number, inputs.names.size};
    gf_buffer_append(&inputs.names, path, strlen(path) + 1);
    if (!inputs.names.failed) {
        gf_buffer_append(&inputs.files, &file, sizeof file);
    }
    return (!inputs.names.failed && !inputs.files.failed) || gf_error_set(error, "out of memory");
}

bool gf_inputs_spare(const char *path, gf_error *error) {
    if (inputs.files.size == 0 || strcmp(path, "-") == 0) {
        return true;
    }
    const uint64_t number = gf_native_status(path).number;
    const input *files = (const void *)inputs.files.bytes;
    for (size_t i = 0; i < inputs.files.size / sizeof *files; i++) {
        /* The number alone is not enough: that of a removed file is given out again. */
        const char *name = gf_buffer_text(&inputs.names) + files[i].name;
        if (files[i].number == number && gf_is_same_file(path, name)) {
            return gf_error_set(error, "%s: not written: it would replace %s, which is an input",
                                path, name);
        }
    }
    return true;
}
