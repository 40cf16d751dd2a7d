/* What `--help` and the man page both say of the program as a whole. */
#ifndef GF_CLI_OVERVIEW_H
#define GF_CLI_OVERVIEW_H

#include "cli/command.h"

typedef struct gf_term {
    const char *name, *meaning;
} gf_term;

/* In alphabetical order; ends with NULL. */
extern const gf_command *const gf_commands[];
extern const char *const gf_group_headings[GF_GROUP_COUNT];
/* Each ends with an unnamed one. */
extern const gf_term gf_exit_statuses[], gf_environment[];

void gf_print_overview(const char *program);

#endif
