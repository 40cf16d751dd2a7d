/* What posix/ and windows/ each provide for the rest of this folder, and for no other. After a
 * failure, gf_native_cause says why. */
#ifndef GF_PLATFORM_NATIVE_H
#define GF_PLATFORM_NATIVE_H

#include "base/buffer.h"
#include "platform/paths.h"

#include <stdio.h>

typedef enum gf_file_kind { GF_MISSING, GF_FILE, GF_FOLDER, GF_DEVICE } gf_file_kind;

typedef struct gf_file_status {
    gf_file_kind kind;
    uint64_t volume, number; /* together they tell it from every other file */
    uint64_t size;
    int64_t seconds, nanoseconds; /* of the last change of any kind, which no editor sets back */
} gf_file_status;

typedef enum gf_opening { GF_TO_READ, GF_TO_WRITE, GF_TO_CREATE } gf_opening;

const char *gf_native_cause(void);
unsigned gf_native_process_number(void);
uint64_t gf_native_milliseconds(void);
bool gf_native_is_terminal(FILE *stream);

gf_file_status gf_native_status(const char *path); /* follows links */
FILE *gf_native_open(const char *path, gf_opening purpose);
/* Writes an ordinary file, new or old, whole or not at all. */
bool gf_native_replace(const char *path, const gf_buffer *contents);
bool gf_native_move(const char *from, const char *to);
bool gf_native_remove(const char *path); /* a file, or an empty folder */
bool gf_native_make_folder(const char *path);
/* Appends each name in the folder, and a NUL after each. */
bool gf_native_list(const char *path, gf_buffer *names);
/* Absolute, with slashes, and with no link, "." or "..". */
bool gf_native_resolve(gf_path *resolved, const char *path);
/* As gf_folder_lock and gf_folder_unlock. */
int gf_native_lock(const char *path);
void gf_native_unlock(int lock);

bool gf_native_is_program(const char *path);
/* Not every system knows. */
bool gf_native_own_file(gf_path *path);
/* Goes on as the other program, with the same streams. Returns only if that cannot start. */
void gf_native_become(const char *path, const char *const *argv);

#endif
