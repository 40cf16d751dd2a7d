/* The files that a command has read, so that it writes over none of them. */
#ifndef GF_PLATFORM_INPUTS_H
#define GF_PLATFORM_INPUTS_H

#include <goldframe/error.h>

/* Files are remembered only between these two. */
void gf_inputs_remember(void);
void gf_inputs_forget(void);

/* gf_file_read does this; call it for a file that another program reads for us. */
bool gf_inputs_add(const char *path, gf_error *error);
/* False, with an error, if the path leads to one of them, however it is spelt. gf_file_write checks
 * this; call it to refuse before long work. */
bool gf_inputs_spare(const char *path, gf_error *error);

#endif
