/* Handing over to another program that was installed with this one. */
#ifndef GF_PLATFORM_PROGRAM_H
#define GF_PLATFORM_PROGRAM_H

#include "platform/files.h"

/* The running program's own file, with links resolved. `started_as` is argv[0]. */
bool gf_program_find(gf_path *path, const char *started_as, gf_error *error);
/* Any program's file, as the shell would find it, with links resolved. */
bool gf_program_search(gf_path *path, const char *name);
/* The file of the program whose name is this one's with `ending` added. It may not exist. */
bool gf_program_companion(gf_path *path, const char *program, const char *ending, gf_error *error);
/* Replaces this process, giving it `name` as argv[0] and then the arguments. Returns only false. */
bool gf_program_become(const char *path, const char *name, int count, char *const *arguments,
                       gf_error *error);

#endif
