#include "goldens/tree.h"

#include "goldens/fixture.h"
#include "platform/folders.h"
#include "platform/same_file.h"

typedef struct branch {
    const char *path;
    const struct branch *parent;
} branch;

static bool leads_back(const char *path, const branch *from) {
    for (; from != NULL; from = from->parent) {
        if (gf_is_same_file(path, from->path)) {
            return true;
        }
    }
    return false;
}

static bool is_build_folder(const char *path) {
    gf_path cache;
    gf_error unused;
    return gf_path_format(&cache, &unused, "%s/CMakeCache.txt", path) &&
           gf_file_exists(cache.text) && !gf_has_manifest(path);
}

static bool visit_branch(const branch *here, gf_folder_visitor *visit, void *context,
                         gf_error *error) {
    gf_listing entries;
    bool visited = gf_folder_list(here->path, &entries, error) && visit(context, here->path, error);
    for (size_t i = 0; visited && i < entries.count; i++) {
        gf_path inner;
        visited = gf_path_format(&inner, error, "%s/%s", here->path, entries.names[i]);
        if (visited && gf_is_folder(inner.text) && !is_build_folder(inner.text) &&
            !leads_back(inner.text, here)) {
            visited = visit_branch(&(branch){inner.text, here}, visit, context, error);
        }
    }
    gf_listing_free(&entries);
    return visited;
}

bool gf_tree_visit(const char *root, gf_folder_visitor *visit, void *context, gf_error *error) {
    return visit_branch(&(branch){root, NULL}, visit, context, error);
}
