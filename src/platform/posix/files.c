#include "platform/native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

gf_file_status gf_native_status(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (gf_file_status){.kind = GF_MISSING};
    }
    const gf_file_kind kind = S_ISREG(status.st_mode)   ? GF_FILE
                              : S_ISDIR(status.st_mode) ? GF_FOLDER
                                                        : GF_DEVICE;
    return (gf_file_status){.kind = kind,
                            .volume = (uint64_t)status.st_dev,
                            .number = status.st_ino,
                            .size = (uint64_t)status.st_size,
                            .seconds = status.st_ctim.tv_sec,
                            .nanoseconds = status.st_ctim.tv_nsec};
}

FILE *gf_native_open(const char *path, gf_opening purpose) {
    static const char *const modes[] = {
        [GF_TO_READ] = "rb", [GF_TO_WRITE] = "wb", [GF_TO_CREATE] = "wbx"};
    return fopen(path, modes[purpose]);
}

bool gf_native_move(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool gf_native_remove(const char *path) {
    return remove(path) == 0;
}

bool gf_native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool gf_native_list(const char *path, gf_buffer *names) {
    struct dirent **entries;
    const int count = scandir(path, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        gf_buffer_append(names, entries[i]->d_name, strlen(entries[i]->d_name) + 1);
        free(entries[i]);
    }
    if (count >= 0) {
        free((void *)entries);
    }
    return count >= 0;
}

bool gf_native_resolve(gf_path *resolved, const char *path) {
    char *whole = realpath(path, NULL);
    if (whole == NULL) {
        return false;
    }
    gf_error ignored;
    const bool fits = gf_path_format(resolved, &ignored, "%s", whole);
    free(whole);
    errno = fits ? 0 : ENAMETOOLONG;
    return fits;
}

int gf_native_lock(const char *path) {
    const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR) {
    }
    return lock;
}

void gf_native_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

bool gf_native_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}
