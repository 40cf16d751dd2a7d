/* Files and folders. Errors name the path. */
#ifndef GF_PLATFORM_FILES_H
#define GF_PLATFORM_FILES_H

#include "base/buffer.h"
#include "platform/paths.h"

#include <stdio.h>

/* Fills an empty buffer with a whole file of at most GF_MAX_FILE_BYTES. */
bool gf_file_read(const char *path, gf_buffer *contents, gf_error *error);
/* Ends a read: frees the contents, and names the file in the error unless they were `parsed`. */
bool gf_file_parsed(const char *path, gf_buffer *contents, bool parsed, gf_error *error);
/* Replaces a file whole or not at all. Devices and pipes are written in place; "-" is stdout. A
 * file that this command has read is refused. */
bool gf_file_write(const char *path, const gf_buffer *contents, gf_error *error);
/* The same for a file that is read in order to be changed, such as a high score. */
bool gf_file_update(const char *path, const gf_buffer *contents, gf_error *error);
/* Writes a file that must not exist yet, not even as a link. */
bool gf_file_create(const char *path, const gf_buffer *contents, gf_error *error);
bool gf_file_exists(const char *path);
bool gf_is_folder(const char *path);
/* Makes the folder and any missing parents. */
bool gf_folder_make(const char *path, gf_error *error);

bool gf_is_terminal(FILE *stream);

#endif
