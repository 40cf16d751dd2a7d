#include "platform/stamp.h"

#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

/* The time of the last change of any kind, which no editor can set back. */
gf_stamp gf_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (gf_stamp){0};
    }
    return (gf_stamp){(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                      status.st_ctim.tv_nsec};
}
