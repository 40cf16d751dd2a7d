/* A folder of goldens, and the runs and file names that its manifest stands for. */
#ifndef GF_GOLDENS_FIXTURE_H
#define GF_GOLDENS_FIXTURE_H

#include "goldens/fixture_folder.h"

/* Where goldens are kept when no folder is named: ".", "goldens" or "tests/goldens". */
const char *gf_goldens_folder(void);
bool gf_has_manifest(const char *folder);

/* Close it even if this fails. */
bool gf_fixture_folder_open(gf_fixture_folder *folder, const char *path, gf_error *error);
void gf_fixture_folder_close(gf_fixture_folder *folder);

/* At least 1: a fixture that names no region has its machine's first. */
unsigned gf_fixture_regions(const gf_fixture *fixture);
/* The run on one of those, to be released before another fixture is set up. Errors name the
 * manifest and the fixture. */
gf_setup *gf_fixture_setup(gf_fixture_folder *folder, const gf_fixture *fixture, unsigned region,
                           const gf_model *const *models, gf_error *error);

/* One moment of one fixture on one region, such as "first-lock.pal.tick-00152". Its files are this
 * name and an ending. */
typedef struct gf_case_name {
    char text[GF_FIXTURE_MAX_NAME + 64];
} gf_case_name;
gf_case_name gf_case_name_of(const gf_fixture *fixture, const gf_region *region, gf_moment moment);

#endif
