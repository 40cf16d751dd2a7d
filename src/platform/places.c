#include "platform/places.h"

#include "platform/folders.h"
#include "platform/host.h"
#include "platform/native.h"

bool gf_current_folder(gf_path *path, gf_error *error) {
    return gf_native_resolve(path, ".") ||
           gf_error_set(error, "cannot tell the current folder: %s", gf_native_cause());
}

bool gf_cache_folder(gf_path *path, gf_error *error) {
    static const char *const places[][2] = {
        {"GOLDFRAME_CACHE", ""},
        {GF_ON_WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME", "/goldframe"},
        {"HOME", "/.cache/goldframe"}};
    for (size_t i = 0; i < GF_COUNT(places); i++) {
        const char *folder = gf_setting(places[i][0]);
        if (folder != NULL) {
            return gf_path_format(path, error, "%s%s", folder, places[i][1]);
        }
    }
    return gf_error_set(error, "there is no folder for the cache; name one in GOLDFRAME_CACHE");
}

bool gf_scratch_folder_make(gf_path *path, const char *parent, gf_error *error) {
    const unsigned process = gf_native_process_number();
    for (unsigned i = 0; gf_path_format(path, error, "%s/work-%u-%u", parent, process, i); i++) {
        if (gf_native_make_folder(path->text)) {
            return true;
        }
        const char *cause = gf_native_cause();
        if (!gf_file_exists(path->text)) {
            return gf_error_set(error, "%s: cannot write there: %s", parent, cause);
        }
    }
    return false;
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
    gf_native_remove(path);
}
