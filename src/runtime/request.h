/* What goldframe asks of goldframe-translate, and how the two name what it leaves in the cache. */
#ifndef GF_RUNTIME_REQUEST_H
#define GF_RUNTIME_REQUEST_H

#include "runtime/digest.h"

#include <string.h>

typedef enum gf_compiler { GF_OSCAR64, GF_CC65 } gf_compiler;

/* Each list ends with NULL. */
typedef struct gf_request {
    gf_compiler compiler;
    const char *library;        /* the compiler's include folder, or NULL if it is not installed */
    const char *const *sources; /* the program, and then the files of --with */
    const char *const *includes;
    const char *const *definitions;
    const char *folder; /* in the cache, for this request alone */
} gf_request;

/* On the translator's command line: its own name, the folder, the compiler and the library or "".
 * Then each source, include folder and definition, after its letter here. */
enum { GF_FIXED_ARGUMENTS = 4 };
#define GF_ARGUMENT_KINDS "SID"

/* The folder has a list of the paths that the latest translation looked at, each followed by a NUL,
 * and builds that are named after those paths and their contents. */
#define GF_INPUTS_FILE "inputs"
#define GF_BUILD_EXTENSION ".model"
#define GF_BUILD_FILE "%s/%016" PRIx64 GF_BUILD_EXTENSION

/* Adds an input to a build's name. `bytes` is NULL for a file that does not exist. */
static inline uint64_t gf_digest_input(uint64_t digest, const char *path, const void *bytes,
                                       size_t size) {
    digest = gf_digest(digest, path, strlen(path));
    return bytes != NULL ? gf_digest(digest, bytes, size) : digest;
}

static inline const char *gf_compiler_name(gf_compiler compiler) {
    return compiler == GF_CC65 ? "cc65" : "oscar64";
}

#endif
