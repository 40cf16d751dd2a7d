/* For O_TMPFILE. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "platform/native.h"
#include "platform/writing.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Linux can fill a new file before it has a name, so not even SIGKILL leaves anything behind. */
static bool create_whole(const char *path, const gf_buffer *contents) {
#ifdef O_TMPFILE
    gf_path folder;
    gf_error unused;
    const int descriptor = gf_path_beside(&folder, path, ".", &unused)
                               ? open(folder.text, O_TMPFILE | O_WRONLY, 0666)
                               : -1;
    if (descriptor < 0) {
        return false;
    }
    char unnamed[64];
    snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", descriptor);
    const bool created =
        write(descriptor, gf_buffer_text(contents), contents->size) == (ssize_t)contents->size &&
        linkat(AT_FDCWD, unnamed, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    close(descriptor);
    return created;
#else
    (void)path;
    (void)contents;
    return false;
#endif
}

/* There is no fsync: it would take longer than the whole of most commands, and the rename alone
 * covers a full disk or a killed process. */
static bool write_and_rename(const char *target, const struct stat *old,
                             const gf_buffer *contents) {
    char temporary[GF_MAX_PATH + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.tmp", target, (long)getpid());
    remove(temporary); /* left by a killed process that had our number */
    FILE *file = fopen(temporary, "wbx");
    if (file == NULL) {
        return false;
    }
    if (old != NULL) {
        fchmod(fileno(file), old->st_mode & 0777);
    }
    if (gf_write_and_close(file, contents) && rename(temporary, target) == 0) {
        return true;
    }
    const int cause = errno;
    remove(temporary);
    errno = cause;
    return false;
}

/* Signals wait, so that being interrupted leaves no temporary file. */
static bool replace(const char *target, const struct stat *old, const gf_buffer *contents) {
    sigset_t all;
    sigset_t former;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &former);
    const bool replaced = write_and_rename(target, old, contents);
    sigprocmask(SIG_SETMASK, &former, NULL);
    return replaced;
}

bool gf_native_replace(const char *path, const gf_buffer *contents) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return create_whole(path, contents) || replace(path, NULL, contents);
    }
    /* Resolved, so that a link keeps pointing at the file. */
    gf_path target;
    return gf_native_resolve(&target, path) && access(target.text, W_OK) == 0 &&
           replace(target.text, &old, contents);
}
