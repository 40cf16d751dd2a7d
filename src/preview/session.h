/* A game in the preview: the moment on show, and the ways of moving it. */
#ifndef GF_PREVIEW_SESSION_H
#define GF_PREVIEW_SESSION_H

#include "preview/pad.h"
#include "preview/trace.h"
#include "runtime/writers.h"

/* Large: allocate it, zeroed. */
typedef struct gf_session {
    gf_history *history;
    gf_pad pad;
    uint64_t presses;    /* counts changes to the recording */
    uint32_t saves_kept; /* how many of the model's writes to its saved file are on disk */

    gf_still still;
    uint32_t frame; /* which most of the picture is from */
    gf_trace trace; /* of the tick whose work the picture shows */
    uint64_t traced_part, traced_presses;
    gf_writers writers; /* up to the moment on show */
} gf_session;

/* Starts, or starts again, at tick 0, or at frame 0 if that tick is long. The setup's input plays
 * until a button is pressed. After a failure the session has its old game. */
bool gf_session_start(gf_session *session, const gf_setup *setup, gf_error *error);
void gf_session_end(gf_session *session);

/* Moving forwards gives the pad's buttons to the ticks that begin on the way. No move goes past a
 * tick in which the model failed. */
bool gf_session_move_frames(gf_session *session, int frames, gf_error *error);
/* Says which tick a step forwards ends at, and gives it the buttons if it has not begun. */
bool gf_session_next_tick(gf_session *session, uint32_t *tick, gf_error *error);
bool gf_session_step_back(gf_session *session, gf_error *error);
/* These follow the recording, and ignore the pad. */
bool gf_session_go(gf_session *session, uint32_t tick, gf_error *error);
bool gf_session_show(gf_session *session, gf_moment moment, gf_error *error);
/* Runs at most about `effort` ticks or frames towards the moment, and shows how far that came. */
bool gf_session_approach(gf_session *session, gf_moment moment, uint32_t effort, bool *has_arrived,
                         gf_error *error);

/* Where a pause belongs: the end of the tick on show, or in a long tick the frame on show. */
gf_moment gf_session_resting_place(const gf_session *session);
uint32_t gf_session_tick(const gf_session *session);
/* Whether the moment on show is the end of a tick in which the model failed. */
bool gf_session_stuck(const gf_session *session);
/* Whether the recording has buttons that are still to come. */
bool gf_session_replaying(const gf_session *session);
/* The latest tick before this one that is known to have lost frames, or 0. */
uint32_t gf_session_last_loss(const gf_session *session);

#endif
