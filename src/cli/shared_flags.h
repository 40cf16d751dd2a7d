/* Turns the flags that commands share into a setup and a palette. */
#ifndef GF_CLI_SHARED_FLAGS_H
#define GF_CLI_SHARED_FLAGS_H

#include "cli/command.h"
#include "run/setup.h"

/* The model that the first operand stands for. Every command finds its MODEL here. */
const gf_model *gf_args_model(const gf_args *args, gf_error *error);
/* That model, with every shared flag but --palette applied. */
gf_setup *gf_args_setup(const gf_args *args, gf_error *error);
/* --palette, or the region's default. */
bool gf_args_palette(const gf_args *args, const gf_config *config, gf_palette *palette,
                     gf_error *error);

#endif
