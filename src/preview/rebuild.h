/* Edit and see: builds a C program again when one of its files is saved, without holding up the
 * game, and gives the new build to the player. */
#ifndef GF_PREVIEW_REBUILD_H
#define GF_PREVIEW_REBUILD_H

#include "preview/player.h"
#include "runtime/build.h"

/* How often to call gf_rebuilder_poll. A save counts once two calls have seen the same files. */
enum { GF_REBUILD_POLL_MS = 60 };

/* Zeroed, it watches nothing. */
typedef struct gf_rebuilder {
    const gf_args *args; /* its game is the one being played, and is replaced */
    gf_build_inputs inputs;
    uint64_t stamps;   /* of the inputs, at the last poll */
    bool is_unread;    /* they have changed since they were last read */
    uint64_t contents; /* of the inputs of the latest build, failed or not */
    gf_process *translator;
} gf_rebuilder;

/* Does nothing unless the command has opened a C program. */
void gf_rebuilder_start(gf_rebuilder *rebuilder, const gf_args *args);
/* Returns whether the player has anything new to show. */
bool gf_rebuilder_poll(gf_rebuilder *rebuilder, gf_player *player);
void gf_rebuilder_end(gf_rebuilder *rebuilder);

#endif
