#include "platform/places.h"

#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool gf_current_folder(gf_path *path, gf_error *error) {
    return getcwd(path->text, sizeof path->text) != NULL ||
           gf_error_set(error, "cannot tell the current folder: %s", strerror(errno));
}

bool gf_cache_folder(gf_path *path, gf_error *error) {
    static const char *const places[][2] = {
        {"GOLDFRAME_CACHE", ""}, {"XDG_CACHE_HOME", "/goldframe"}, {"HOME", "/.cache/goldframe"}};
    for (size_t i = 0; i < GF_COUNT(places); i++) {
        const char *folder = getenv(places[i][0]);
        if (folder != NULL && folder[0] != '\0') {
            return gf_path_format(path, error, "%s%s", folder, places[i][1]);
        }
    }
    return gf_error_set(error, "there is no folder for the cache; name one in GOLDFRAME_CACHE");
}

bool gf_scratch_folder_make(gf_path *path, const char *parent, gf_error *error) {
    return gf_path_format(path, error, "%s/work-XXXXXX", parent) &&
           (mkdtemp(path->text) != NULL ||
            gf_error_set(error, "%s: cannot write there: %s", parent, strerror(errno)));
}

void gf_scratch_folder_remove(const char *path) {
    gf_listing listing = {0};
    gf_error ignored;
    gf_path file;
    gf_folder_list(path, &listing, &ignored);
    for (size_t i = 0; i < listing.count; i++) {
        if (gf_path_format(&file, &ignored, "%s/%s", path, listing.names[i])) {
            gf_file_remove(file.text, &ignored);
        }
    }
    gf_listing_free(&listing);
    rmdir(path);
}
