/* The two programs, for any list of models. The list ends with NULL. */
#ifndef GOLDFRAME_MAIN_H
#define GOLDFRAME_MAIN_H

#include <goldframe/model.h>

/* The command line, in goldframe::goldframe. Returns the exit status. */
int gf_main(int argc, char **argv, const gf_model *const *models);

/* The window, in goldframe::preview. `play` looks for it beside itself, as PROGRAM-preview. */
int gf_preview_main(int argc, char **argv, const gf_model *const *models);

#endif
