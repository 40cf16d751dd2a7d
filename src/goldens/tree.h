/* Every folder at or below one, so that no manifest is passed over. */
#ifndef GF_GOLDENS_TREE_H
#define GF_GOLDENS_TREE_H

#include <goldframe/error.h>

typedef bool gf_folder_visitor(void *context, const char *path, gf_error *error);

/* Visits each folder before those in it, by name, and stops at the first failure. It leaves out
 * hidden folders, and CMake's build folders, which hold the goldens of other projects. */
bool gf_tree_visit(const char *root, gf_folder_visitor *visit, void *context, gf_error *error);

#endif
