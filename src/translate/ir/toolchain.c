#include "translate/ir/toolchain.h"

#include "platform/files.h"
#include "platform/host.h"
#include "platform/installed.h"
#include "platform/library.h"
#include "platform/program.h"

#include <stdlib.h>

#define LIBRARY "LLVM-C.dll"
#define ADVICE                                                                                       \
    "A C program needs LLVM 14 to 19: run 'winget install LLVM.LLVM --version 19.1.7', or name its " \
    "clang.exe in GOLDFRAME_CLANG"

enum { OLDEST = 14, NEWEST = 19 };

/* Clang keeps its headers in a folder that is named after its version. */
static bool is_suitable(gf_job *job, const char *folder) {
    gf_listing versions;
    gf_error ignored;
    bool suits = false;
    gf_folder_list(gf_job_format(job, "%s/../lib/clang", folder), &versions, &ignored);
    for (size_t i = 0; i < versions.count; i++) {
        const long version = strtol(versions.names[i], NULL, 10);
        suits |= version >= OLDEST && version <= NEWEST;
    }
    gf_listing_free(&versions);
    return suits && gf_file_exists(gf_job_format(job, "%s/" LIBRARY, folder));
}

static const char *folder_of_chosen(gf_job *job, const char *chosen) {
    gf_path clang;
    gf_path folder;
    gf_error ignored;
    if (!gf_program_search(&clang, chosen) || !gf_path_beside(&folder, clang.text, ".", &ignored) ||
        !is_suitable(job, folder.text)) {
        gf_job_fail(job, (gf_spot){0},
                    "GOLDFRAME_CLANG: %s is no suitable clang with " LIBRARY " beside it. " ADVICE,
                    chosen);
    }
    return gf_job_format(job, "%s", folder.text);
}

static const char *folder_of_installed(gf_job *job) {
    gf_listing folders = gf_llvm_folders();
    const char *folder = NULL;
    const char *other = folders.count > 0
                            ? gf_job_format(job, "the LLVM in %s does not suit", folders.names[0])
                            : "LLVM is not installed";
    for (size_t i = 0; folder == NULL && i < folders.count; i++) {
        folder =
            is_suitable(job, folders.names[i]) ? gf_job_format(job, "%s", folders.names[i]) : NULL;
    }
    gf_listing_free(&folders);
    if (folder == NULL) {
        gf_job_fail(job, (gf_spot){0}, "%s: %s. " ADVICE, job->request->sources[0], other);
    }
    return folder;
}

/* A translator that was cross-built for Windows knows no clang. It binds to LLVM's library at the
 * first call, and so to the one that is loaded here. */
void gf_toolchain_find(gf_job *job) {
    const char *chosen = gf_setting("GOLDFRAME_CLANG");
    job->clang = chosen != NULL ? chosen : GF_CLANG;
    if (GF_CLANG[0] == '\0') {
        const char *folder =
            chosen != NULL ? folder_of_chosen(job, chosen) : folder_of_installed(job);
        gf_error error;
        if (gf_library_open(gf_job_format(job, "%s/" LIBRARY, folder), &error) == NULL) {
            gf_job_fail(job, (gf_spot){0}, "%s. " ADVICE, error.message);
        }
        job->clang = chosen != NULL ? chosen : gf_job_format(job, "%s/clang", folder);
    }
}
