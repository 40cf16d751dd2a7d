/* --tick, --frame and --cycle: one moment, or a range of them. */
#ifndef GF_CLI_MOMENTS_H
#define GF_CLI_MOMENTS_H

#include "cli/command.h"
#include "platform/files.h"
#include "run/still.h"

typedef struct gf_moments {
    gf_moment_kind kind;
    uint64_t first, last, step;
} gf_moments;

/* Exactly one of the three flags, as N or A..B or A..B/STEP. */
bool gf_args_moments(const gf_args *args, const gf_setup *setup, gf_moments *moments,
                     gf_error *error);
/* Puts the moment's number, in five or more digits, for each {tick}, {frame} or {cycle}. */
bool gf_moment_path(gf_path *path, const char *pattern, gf_moment moment, gf_error *error);
/* Whether gf_moment_path gives each moment a name of its own. */
bool gf_names_moments(const char *pattern, gf_moment_kind kind);

#endif
