/* Listing a folder, and moving its files. Errors name the path. */
#ifndef GF_PLATFORM_FOLDERS_H
#define GF_PLATFORM_FOLDERS_H

#include <goldframe/error.h>

#include <stddef.h>

/* In byte order, without the names that begin with a dot. */
typedef struct gf_listing {
    char **names;
    size_t count;
} gf_listing;

bool gf_folder_list(const char *path, gf_listing *listing, gf_error *error);
/* Appends a copy. False if there is no memory. */
bool gf_listing_add(gf_listing *listing, const char *name);
void gf_listing_free(gf_listing *listing);

/* Replaces `to` in one step. */
bool gf_file_move(const char *from, const char *to, gf_error *error);
/* A file that does not exist counts as removed. */
bool gf_file_remove(const char *path, gf_error *error);

/* Waits until no other process holds the folder, where the file system can tell. It leaves no file,
 * and ends with this process at the latest. */
int gf_folder_lock(const char *path);
void gf_folder_unlock(int lock);

#endif
