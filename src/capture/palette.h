/* C64 palettes by name, or from VICE's .vpl files. */
#ifndef GF_CAPTURE_PALETTE_H
#define GF_CAPTURE_PALETTE_H

#include "machine/picture.h"

#include <goldframe/error.h>

#include <stddef.h>

/* 16 lines of three hex values. */
bool gf_vpl_parse(gf_palette *palette, const void *bytes, size_t size, gf_error *error);
/* Whether this names one of VICE's own palettes, which reach a screenshot unchanged. */
bool gf_palette_is_builtin(const char *name);
/* One of those, a well-known palette's name, or a file. The palette keeps `name`. */
bool gf_palette_load(gf_palette *palette, const char *name, gf_error *error);

#endif
