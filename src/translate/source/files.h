/* Finding and reading a program's files: the user's, the compiler's, and our stand-ins. */
#ifndef GF_TRANSLATE_SOURCE_FILES_H
#define GF_TRANSLATE_SOURCE_FILES_H

#include "translate/job.h"

/* The files in src/runtime/oscar64 and src/runtime/cc65, and the headers that the translator
 * prints. The list ends with a NULL name. */
typedef struct gf_built_in_file {
    const char *name;
    const char *bytes;
    size_t size;
} gf_built_in_file;
extern const gf_built_in_file gf_built_in_files[];
const gf_built_in_file *gf_built_in_file_named(const char *name);

/* Each returns an index in job->files. */
uint16_t gf_source_open(gf_job *job, const char *path);
/* Looks beside the file of `from` if `nearby`, then in the -I folders and the compiler's. */
uint16_t gf_source_find(gf_job *job, gf_spot from, const char *name, bool nearby);
uint16_t gf_source_add(gf_job *job, gf_source_file file);
/* A file that #line names, which need not exist. */
uint16_t gf_source_label(gf_job *job, const char *path, gf_origin origin);

/* Ours, for a path within the compiler's library such as "c64/sprites.c"; or -1. */
int gf_source_stand_in(gf_job *job, const char *name);
/* That path, for a file of the library; else NULL. */
const char *gf_source_library_name(const gf_job *job, uint16_t file);

#endif
