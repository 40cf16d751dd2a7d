/* For O_TMPFILE. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "platform/files.h"

#include "base/error.h"
#include "platform/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool failed(const char *path, const char *action, gf_error *error) {
    return gf_error_set(error, "%s: cannot %s: %s", path, action,
                        errno == ENOMEM ? "out of memory" : strerror(errno));
}

static bool too_large(const char *path, gf_error *error) {
    return gf_error_set(error, "%s: larger than the limit of %d MB", path, GF_MAX_FILE_BYTES >> 20);
}

static bool read_all(FILE *file, const char *path, gf_buffer *contents, gf_error *error) {
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > GF_MAX_FILE_BYTES) {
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
    return (!ferror(file) && !contents->failed) || failed(path, "read", error);
}

bool gf_file_read(const char *path, gf_buffer *contents, gf_error *error) {
    FILE *file = fopen(path, "rb");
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

static bool write_all(FILE *file, const gf_buffer *contents) {
    return fwrite(gf_buffer_text(contents), 1, contents->size, file) == contents->size &&
           fflush(file) == 0;
}

static bool write_and_close(FILE *file, const gf_buffer *contents) {
    if (file == NULL) {
        return false;
    }
    const bool written = write_all(file, contents);
    return fclose(file) == 0 && written;
}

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
    if (write_and_close(file, contents) && rename(temporary, target) == 0) {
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

static bool write_file(const char *path, const gf_buffer *contents) {
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        return write_all(stdout, contents);
    }
    struct stat old;
    if (stat(path, &old) != 0) {
        return create_whole(path, contents) || replace(path, NULL, contents);
    }
    if (!S_ISREG(old.st_mode)) {
        return write_and_close(fopen(path, "wb"), contents);
    }
    /* Resolved, so that a link keeps pointing at the file. */
    char *target = realpath(path, NULL);
    const bool written =
        target != NULL && access(target, W_OK) == 0 && replace(target, &old, contents);
    free(target);
    return written;
}

bool gf_file_update(const char *path, const gf_buffer *contents, gf_error *error) {
    if (contents->failed) {
        return gf_error_set(error, "%s: cannot write: out of memory", path);
    }
    return write_file(path, contents) || failed(path, "write", error);
}

bool gf_file_write(const char *path, const gf_buffer *contents, gf_error *error) {
    return gf_inputs_spare(path, error) && gf_file_update(path, contents, error);
}

bool gf_file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool gf_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool gf_folder_make(const char *path, gf_error *error) {
    gf_path partial;
    if (!gf_path_format(&partial, error, "%s/", path)) {
        return false;
    }
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && !gf_is_folder(partial.text)) {
            return failed(partial.text, "make the folder", error);
        }
        *slash = '/';
    }
    return true;
}

bool gf_path_format(gf_path *path, gf_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return (length >= 0 && length < GF_MAX_PATH) ||
           gf_error_set(error, "%.80s...: the path is too long", path->text);
}

bool gf_path_beside(gf_path *path, const char *file, const char *name, gf_error *error) {
    const char *slash = strrchr(file, '/');
    const int folder_length = slash == NULL || name[0] == '/' ? 0 : (int)(slash - file) + 1;
    return gf_path_format(path, error, "%.*s%s", folder_length, file, name);
}

const char *gf_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *gf_path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot : "";
}

bool gf_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}
