#include "platform/folders.h"

#include "platform/files.h"
#include "platform/native.h"

#include <stdlib.h>
#include <string.h>

static int by_bytes(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

bool gf_listing_add(gf_listing *listing, const char *name) {
    char **names = realloc((void *)listing->names, (listing->count + 1) * sizeof *names);
    char *copy = names != NULL ? malloc(strlen(name) + 1) : NULL;
    listing->names = names != NULL ? names : listing->names;
    if (copy != NULL) {
        names[listing->count++] = memcpy(copy, name, strlen(name) + 1);
    }
    return copy != NULL;
}

bool gf_folder_list(const char *path, gf_listing *listing, gf_error *error) {
    *listing = (gf_listing){0};
    gf_buffer all = {0};
    bool listed =
        (gf_native_list(path, &all) ||
         gf_error_set(error, "%s: cannot list the folder: %s", path, gf_native_cause())) &&
        (!all.failed || gf_error_set(error, "out of memory"));
    const char *names = gf_buffer_text(&all);
    for (size_t at = 0; listed && at < all.size; at += strlen(names + at) + 1) {
        listed = names[at] == '.' || gf_listing_add(listing, names + at) ||
                 gf_error_set(error, "out of memory");
    }
    gf_buffer_free(&all);
    if (!listed) {
        gf_listing_free(listing);
    } else if (listing->count > 0) {
        qsort((void *)listing->names, listing->count, sizeof *listing->names, by_bytes);
    }
    return listed;
}

void gf_listing_free(gf_listing *listing) {
    for (size_t i = 0; listing->names != NULL && i < listing->count; i++) {
        free(listing->names[i]);
    }
    free((void *)listing->names);
    *listing = (gf_listing){0};
}

bool gf_file_move(const char *from, const char *to, gf_error *error) {
    return gf_native_move(from, to) ||
           gf_error_set(error, "%s: cannot move it to %s: %s", from, to, gf_native_cause());
}

bool gf_file_remove(const char *path, gf_error *error) {
    if (!gf_file_exists(path) || gf_native_remove(path)) {
        return true;
    }
    const char *cause = gf_native_cause();
    return !gf_file_exists(path) || gf_error_set(error, "%s: cannot remove: %s", path, cause);
}

int gf_folder_lock(const char *path) {
    return gf_native_lock(path);
}

void gf_folder_unlock(int lock) {
    gf_native_unlock(lock);
}
