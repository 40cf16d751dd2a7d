/* A folder of goldens, with its manifest. */
#ifndef GF_GOLDENS_FIXTURE_FOLDER_H
#define GF_GOLDENS_FIXTURE_FOLDER_H

#include "goldens/manifest.h"
#include "platform/files.h"

typedef struct gf_fixture_folder {
    const char *path;
    gf_path manifest_path;
    gf_buffer text;
    gf_manifest manifest; /* empty if the folder has none */
    gf_game *game;        /* the C program of the latest fixture to have one */
    const gf_fixture *game_of;
} gf_fixture_folder;

#endif
