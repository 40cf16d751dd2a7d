/* The files that a setup is made from. Errors name the file. */
#ifndef GF_RUN_SETUP_FILES_H
#define GF_RUN_SETUP_FILES_H

#include "run/run.h"

bool gf_setup_load_input(gf_setup *setup, const char *path, gf_error *error);
bool gf_setup_load_costs(gf_setup *setup, const char *path, gf_error *error);
bool gf_setup_load_chargen(gf_setup *setup, const char *path, gf_error *error);
bool gf_chargen_load(uint8_t chargen[GF_CHARGEN_SIZE], const char *path, gf_error *error);

/* Reads the model's saved file, if its option names one. A missing file is an empty one. */
bool gf_setup_load_save(gf_setup *setup, gf_error *error);
/* Replaces that file if the model has written it. */
bool gf_save_flush(const gf_setup *setup, const gf_save *save, gf_error *error);

#endif
