/* Where other people's programs keep their files, on Linux, macOS and Windows, and in Flatpak. */
#ifndef GF_PLATFORM_INSTALLED_H
#define GF_PLATFORM_INSTALLED_H

#include "platform/child.h"
#include "platform/folders.h"
#include "platform/paths.h"

/* Each of these lists what exists, the likeliest first. The caller frees the listing. */

/* The folders named C64, with VICE's ROMs and palettes. */
gf_listing gf_vice_folders(void);
gf_listing gf_open_roms_folders(void);
/* The folders that hold LLVM's clang. */
gf_listing gf_llvm_folders(void);

/* The first file of that name in VICE's folders. */
bool gf_vice_file(gf_path *path, const char *name);
/* As gf_child_start. If argv[0] is x64sc and that is not on PATH, it starts one that is installed
 * elsewhere. */
gf_child *gf_vice_start(const char *const *argv, gf_error *error);

#endif
