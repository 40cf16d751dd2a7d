#include "platform/sandbox.h"

#include "support/support.h"

#include "platform/files.h"
#include "platform/folders.h"
#include "platform/native.h"
#include "platform/places.h"
#include "platform/resolve.h"

#include <string.h>

static gf_path scratch;

void sandbox_make(void) {
    gf_path made;
    gf_error error;
    ck_assert(gf_scratch_folder_make(&made, BUILD_DIR, &error) &&
              gf_path_resolve(&scratch, made.text, &error) && gf_folder_make(inside(""), &error));
}

static void remove_tree(const char *path) {
    gf_buffer names = {0};
    gf_path inner;
    gf_error error;
    gf_native_list(path, &names);
    for (size_t at = 0; at < names.size; at += strlen(gf_buffer_text(&names) + at) + 1) {
        const char *name = gf_buffer_text(&names) + at;
        if (name[strspn(name, ".")] != '\0' &&
            gf_path_format(&inner, &error, "%s/%s", path, name)) {
            remove_tree(inner.text);
        }
    }
    gf_buffer_free(&names);
    ck_assert_msg(gf_file_remove(path, &error), "%s", error.message);
}

void sandbox_remove(void) {
    remove_tree(scratch.text);
}

const char *inside(const char *name) {
    static gf_path paths[4];
    static unsigned next;
    gf_path *path = &paths[next++ % GF_COUNT(paths)];
    gf_error error;
    ck_assert(gf_path_format(path, &error, "%s/Zoë Жук%s%s", scratch.text, *name ? "/" : "", name));
    return path->text;
}

void put(const char *name, const char *text) {
    gf_path folder;
    gf_error error = {""};
    const gf_buffer contents = {.bytes = (uint8_t *)text, .size = strlen(text)};
    const bool written = gf_path_beside(&folder, inside(name), ".", &error) &&
                         gf_folder_make(folder.text, &error) &&
                         gf_file_write(inside(name), &contents, &error);
    ck_assert_msg(written, "%s", error.message);
}
