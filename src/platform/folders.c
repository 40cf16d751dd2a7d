#include "platform/folders.h"

#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **left, const struct dirent **right) {
    return strcmp((*left)->d_name, (*right)->d_name);
}

bool gf_folder_list(const char *path, gf_listing *listing, gf_error *error) {
    *listing = (gf_listing){0};
    struct dirent **entries;
    const int count = scandir(path, &entries, is_visible, by_bytes);
    if (count < 0) {
        return gf_error_set(error, "%s: cannot list the folder: %s", path, strerror(errno));
    }
    listing->names = calloc((size_t)count + 1, sizeof *listing->names);
    bool listed = listing->names != NULL;
    for (int i = 0; i < count; i++) {
        char *name = listed ? strdup(entries[i]->d_name) : NULL;
        listed = name != NULL;
        if (listed) {
            listing->names[listing->count++] = name;
        }
        free(entries[i]);
    }
    free(entries);
    if (!listed) {
        gf_listing_free(listing);
    }
    return listed || gf_error_set(error, "out of memory");
}

void gf_listing_free(gf_listing *listing) {
    for (size_t i = 0; listing->names != NULL && i < listing->count; i++) {
        free(listing->names[i]);
    }
    free(listing->names);
    *listing = (gf_listing){0};
}

bool gf_file_move(const char *from, const char *to, gf_error *error) {
    return rename(from, to) == 0 ||
           gf_error_set(error, "%s: cannot move it to %s: %s", from, to, strerror(errno));
}

bool gf_file_remove(const char *path, gf_error *error) {
    return !gf_file_exists(path) || remove(path) == 0 || errno == ENOENT ||
           gf_error_set(error, "%s: cannot remove: %s", path, strerror(errno));
}

int gf_folder_lock(const char *path) {
    const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR) {
    }
    return lock;
}

void gf_folder_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}
