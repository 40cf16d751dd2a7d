/* What `play` and the preview program both make of the command line. */
#ifndef GF_CLI_PLAY_H
#define GF_CLI_PLAY_H

#include "cli/command.h"
#include "run/setup.h"

extern const gf_command gf_command_play;

typedef struct gf_play {
    gf_setup *setup;
    gf_palette palette;
    bool default_palette;       /* and so it follows the region */
    const char *record_path;    /* or NULL */
    const char *goldens_folder; /* or NULL for the usual one */
    bool paused, full_screen, muted;
    uint32_t tick;
    int scale; /* 0 suits the display */
} gf_play;

/* On success the caller releases the setup. */
bool gf_play_parse(gf_play *play, const gf_args *args, gf_error *error);

#endif
