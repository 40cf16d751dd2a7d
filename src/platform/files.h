/* Files and folders. This folder is the only one that needs POSIX. Errors name the path. */
#ifndef GF_PLATFORM_FILES_H
#define GF_PLATFORM_FILES_H

#include "base/buffer.h"
#include "base/limits.h"

#include <stdio.h>

typedef struct gf_path {
    char text[GF_MAX_PATH];
} gf_path;

/* Fills an empty buffer with a whole file of at most GF_MAX_FILE_BYTES. */
bool gf_file_read(const char *path, gf_buffer *contents, gf_error *error);
/* Ends a read: frees the contents, and names the file in the error unless they were `parsed`. */
bool gf_file_parsed(const char *path, gf_buffer *contents, bool parsed, gf_error *error);
/* Replaces a file whole or not at all. Devices and pipes are written in place; "-" is stdout. A
 * file that this command has read is refused. */
bool gf_file_write(const char *path, const gf_buffer *contents, gf_error *error);
/* The same for a file that is read in order to be changed, such as a high score. */
bool gf_file_update(const char *path, const gf_buffer *contents, gf_error *error);
bool gf_file_exists(const char *path);
bool gf_is_folder(const char *path);
/* Makes the folder and any missing parents. */
bool gf_folder_make(const char *path, gf_error *error);

bool gf_path_format(gf_path *path, gf_error *error, const char *format, ...) GF_PRINTF(3);
/* Resolves `name`, as written inside `file`, against that file's folder. */
bool gf_path_beside(gf_path *path, const char *file, const char *name, gf_error *error);
/* The last part, without its folder. */
const char *gf_path_name(const char *path);
/* From the last dot of the last part, or "". */
const char *gf_path_extension(const char *path);

bool gf_is_terminal(FILE *stream);

#endif
