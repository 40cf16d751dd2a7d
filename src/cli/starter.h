/* The files of assets/starter, built in. */
#ifndef GF_CLI_STARTER_H
#define GF_CLI_STARTER_H

#include <stddef.h>

typedef struct gf_starter_file {
    const char *name; /* from the project's top */
    const char *bytes;
    size_t size;
} gf_starter_file;

/* Ends with an unnamed one. */
extern const gf_starter_file gf_starter_files[];

#endif
