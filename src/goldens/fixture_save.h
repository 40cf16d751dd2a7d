/* Keeps a moment of play as a new fixture. */
#ifndef GF_GOLDENS_FIXTURE_SAVE_H
#define GF_GOLDENS_FIXTURE_SAVE_H

#include "goldens/fixture.h"

typedef struct gf_saved_fixture {
    gf_path folder; /* in a folder of folders, the one named after the model */
    char name[GF_FIXTURE_MAX_NAME + 1];
    gf_doubt doubt; /* in its picture; the fixture then has 'allow doubts' */
} gf_saved_fixture;

/* Replays `input` from power-on, in the built-in font, and writes the goldens with the input, costs
 * and saved file that they need. Then it adds the fixture to the manifest, making that and the
 * folder if need be. A NULL name is a free one. No other file that exists is written. */
bool gf_fixture_save(const char *folder, const char *name, const gf_setup *setup,
                     const gf_input *input, gf_moment moment, gf_saved_fixture *saved,
                     gf_error *error);

#endif
