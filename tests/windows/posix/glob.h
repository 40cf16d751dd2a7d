/* As much of glob as the tests use: stars in a whole path. */
#ifndef TESTS_WINDOWS_GLOB_H
#define TESTS_WINDOWS_GLOB_H

#include "platform/pattern.h"

typedef struct glob_t {
    size_t gl_pathc;
    char **gl_pathv;
} glob_t;

static inline int glob(const char *pattern, int flags, const void *on_error, glob_t *found) {
    gf_listing paths = {0};
    gf_patterns_find(&paths, (const char *const[]){pattern, NULL}, (const char *const[]){"", NULL});
    *found = (glob_t){paths.count, paths.names};
    return paths.count == 0 || flags != 0 || on_error != NULL;
}

static inline void globfree(glob_t *found) {
    gf_listing_free(&(gf_listing){found->gl_pathv, found->gl_pathc});
}

#endif
