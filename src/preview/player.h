/* The preview without its window: what each command does, and what time passing does. */
#ifndef GF_PREVIEW_PLAYER_H
#define GF_PREVIEW_PLAYER_H

#include "cli/play.h"
#include "preview/session.h"
#include "preview/sound.h"

typedef enum gf_action {
    GF_DO_NOTHING,
    GF_DO_PAUSE,
    GF_DO_NEXT_TICK,
    GF_DO_LAST_TICK,
    GF_DO_NEXT_FRAME,
    GF_DO_LAST_FRAME,
    GF_DO_ASK_TICK,
    GF_DO_GO_TO_START,
    GF_DO_GO_TO_END,
    GF_DO_GO_TO_LOSS,
    GF_DO_RESTART,
    GF_DO_NEXT_REGION,
    GF_DO_KEEP_GOLDEN,
    GF_DO_BARS,
    GF_DO_CELLS,
    GF_DO_STATE,
    GF_DO_HELP,
    GF_DO_FULL_SCREEN,
    GF_DO_MUTE,
    GF_DO_TYPE,
    GF_DO_SWAP_PORT,
    GF_DO_ENTER,
    GF_DO_ERASE,
    GF_DO_ESCAPE,
    GF_DO_QUIT,
} gf_action;

/* Frames for each frame of real time. */
typedef enum gf_winding { GF_NOT_WINDING = 0, GF_REWIND = -3, GF_FAST_FORWARD = 8 } gf_winding;

/* Large: gf_player_new allocates it. */
typedef struct gf_player {
    gf_play play; /* its paused, full_screen and muted follow the keys */
    gf_session session;
    gf_winding winding;
    gf_moment goal;
    bool seeking; /* towards it */
    bool resumes; /* play, once it is there */
    /* A failure has cut short the play or the seek, which a new build takes up again. */
    bool is_cut_short;
    bool asking; /* for a tick */
    char answer[10];
    bool keeping; /* a golden, which may take long enough to show that first */
    bool typing;  /* on the C64's keyboard */
    bool quitting;
    bool warned; /* that a restart discards the recording */

    bool shows_bars, shows_cells, shows_state, shows_help;
    int pointer_x, pointer_y; /* on the canvas; negative when it is elsewhere */
    int pointer_frames;       /* of play, until a resting pointer is ignored */
    gf_error notice;
    bool notice_is_error;
    int notice_frames; /* of play, until it goes */

    bool building;        /* the C program, after a save */
    gf_error build_error; /* "" if the latest build is the one being played */

    gf_sound sound;
} gf_player;

/* Takes a reference of its own to the setup. */
gf_player *gf_player_new(const gf_play *play, gf_error *error);
void gf_player_free(gf_player *player);

void gf_player_do(gf_player *player, gf_action action);
void gf_player_type(gf_player *player, char character);
void gf_player_point(gf_player *player, int x, int y);
void gf_player_wind(gf_player *player, gf_winding winding);
/* Goes to a tick and pauses there. The work is done by gf_player_seek. */
void gf_player_go(gf_player *player, uint32_t tick);
void gf_player_tell(gf_player *player, const char *text);
void gf_player_complain(gf_player *player, const gf_error *error);
/* Goes on with another build of the C program: the same buttons, replayed to the same moment. The
 * setup is fresh, and the player takes a reference of its own. */
bool gf_player_change_build(gf_player *player, gf_setup *setup, gf_error *error);

/* Whether the picture changes as time passes. */
bool gf_player_moving(const gf_player *player);
/* Lets frames of real time pass, and leaves their sound in `sound`. */
void gf_player_pass(gf_player *player, int frames);
/* While `seeking`: runs at most about `effort` ticks or frames, and shows how far that came. */
void gf_player_seek(gf_player *player, uint32_t effort);
/* While the display `wants_writers`: looks at most `effort` ticks or frames further back. */
bool gf_player_search(gf_player *player, uint32_t effort);
/* While `keeping`: saves the golden. */
void gf_player_keep(gf_player *player);

#endif
