/* The manifest of a folder of goldens: what to run, and which moments to pin. See
 * docs/reference.md.
 */
#ifndef GF_GOLDENS_MANIFEST_H
#define GF_GOLDENS_MANIFEST_H

#include "base/text.h"
#include "run/still.h"
#include "runtime/recipe.h"

#define GF_MANIFEST_FILE "manifest.txt"
#define GF_MANIFEST_HEADER "goldframe-manifest 1\n"

enum {
    GF_MANIFEST_MAX_MOMENTS = 10000,
    GF_FIXTURE_MAX_NAME = 64,
    GF_FIXTURE_MAX_REGIONS = 8,
    GF_FIXTURE_MAX_OPTIONS = GF_MAX_OPTIONS + 1,
};

typedef struct gf_game_setting {
    gf_recipe_list list;
    gf_text value;
} gf_game_setting;

/* What is said about a model that is a C program. */
typedef struct gf_fixture_build {
    gf_text compiler;
    bool allows_overruns;
    const gf_game_setting *settings;
    size_t setting_count;
} gf_fixture_build;

/* Its texts point into the manifest's bytes; one that is empty was not given. */
typedef struct gf_fixture {
    char name[GF_FIXTURE_MAX_NAME + 1];
    unsigned line;
    gf_text model, input, costs;
    unsigned region_count, option_count;
    gf_text regions[GF_FIXTURE_MAX_REGIONS];
    gf_text options[GF_FIXTURE_MAX_OPTIONS]; /* "KEY=VALUE" each */
    bool allows_doubts;
    gf_fixture_build build; /* on top of the manifest's shared one */
    /* Ticks, then frames, each in order and none twice. */
    const gf_moment *moments;
    size_t moment_count;
} gf_fixture;

typedef struct gf_manifest {
    gf_fixture *fixtures;
    size_t count;
    gf_moment *moments; /* of all fixtures */
    gf_game_setting *settings;
    gf_fixture_build shared; /* given before the first fixture */
} gf_manifest;

/* The bytes must outlive the manifest. Models, regions and options are not looked up here. */
bool gf_manifest_parse(gf_manifest *manifest, const void *bytes, size_t size, gf_error *error);
void gf_manifest_free(gf_manifest *manifest);
/* Ignores case, as some file systems do. NULL if there is none of that name. */
const gf_fixture *gf_manifest_find(const gf_manifest *manifest, const char *name);

/* Fills in the name, if it is one that can begin a file's name on any system. */
bool gf_fixture_name(gf_fixture *fixture, gf_text name, gf_error *error);
/* Whether a value can be written on a line of a manifest. */
bool gf_manifest_can_hold(const char *value, gf_error *error);
const char *gf_game_setting_key(gf_recipe_list list);
/* Appends the fixture's lines, after an empty one. */
void gf_fixture_write(const gf_fixture *fixture, gf_buffer *text);

#endif
