/* Folders that the system or the user's settings decide. */
#ifndef GF_PLATFORM_PLACES_H
#define GF_PLATFORM_PLACES_H

#include "platform/files.h"

bool gf_current_folder(gf_path *path, gf_error *error);
/* GOLDFRAME_CACHE, or goldframe's own in the user's cache. It may not exist yet. */
bool gf_cache_folder(gf_path *path, gf_error *error);
/* Makes a new, empty folder inside `parent`. */
bool gf_scratch_folder_make(gf_path *path, const char *parent, gf_error *error);
/* Removes it with its files, as far as it can. */
void gf_scratch_folder_remove(const char *path);

#endif
