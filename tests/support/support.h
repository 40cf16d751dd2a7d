/* What every Check program here needs. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "base/buffer.h"
#include "machine/picture.h"

#include <check.h>
#include <goldframe/run.h>

#define REFERENCE_DIR SOURCE_DIR "/tests/reference"
#define OPEN_ROMS_DIR "/usr/share/open-roms/C64"

/* Ends with NULL. */
extern const gf_model *const built_in_models[];

/* The body of main: return RUN_TESTS(first, second, ...); */
#define RUN_TESTS(...) run_tests(__FILE__, (const TTest *const[]){__VA_ARGS__, NULL})
int run_tests(const char *name, const TTest *const *tests);

/* For main: exits with a skip unless this program or absolute path exists. Where every tool is
 * meant to be installed (GOLDFRAME_REQUIRE_TOOLS), it fails instead. */
void needs(const char *tool);
/* For main: the path of someone else's file (see tests/README.md), or exits with a skip. */
const char *third_party_file(const char *name);

/* These fail the test instead of returning an error. */
gf_buffer read_file(const char *format, ...) GF_PRINTF(1);
gf_run *start_run(const gf_run_desc *desc);
/* A PNG whose colours are all in the palette, as indices. */
gf_picture read_png(const gf_palette *palette, const char *format, ...) GF_PRINTF(2);

/* A seeded generator that is the same everywhere. Returns 0 to limit - 1. */
uint32_t random_below(uint64_t *seed, uint32_t limit);

#endif
