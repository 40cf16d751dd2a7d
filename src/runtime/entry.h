/* A translated program's state, and one call into its code. */
#ifndef GF_RUNTIME_ENTRY_H
#define GF_RUNTIME_ENTRY_H

#include "machine/system.h"
#include "runtime/abi.h"
#include "runtime/build.h"
#include "runtime/recipe.h"

struct gf_game {
    gf_model model;
    gf_recipe recipe; /* what it was opened with */
    gf_library *library;
    const gf_image *image;
    gf_build_inputs inputs;
    const gf_image_function **by_address; /* those that have one, in order */
    size_t addressed_count;
    struct gf_kept_text *texts; /* of doubts, which must outlive their runs */
};

typedef enum gf_phase {
    GF_PHASE_WORK,
    GF_PHASE_WAIT,
    GF_PHASE_OVER, /* the tick has ended with no wait */
} gf_phase;

enum { GF_MAX_DOUBT_KINDS = 4 };

typedef struct gf_game_state {
    gf_game *game;       /* NULL until the boot */
    ptrdiff_t to_system; /* from here, which is the same in every copy of a run */
    bool started, ended;
    int16_t exit_status;

    gf_phase phase;
    uint64_t tick_began, wait_began;
    uint32_t wait_loops; /* that this wait has entered */
    bool wait_reads_input, wait_reads_beam, wait_is_long;
    bool has_left_wait;                      /* since a tick last ended inside one */
    bool has_run_handler;                    /* of its own, in this tick */
    uint32_t beam_readings, masked_readings; /* in this tick's work; those with interrupts off */
    uint32_t input_frames, input_frame; /* how many this tick has read input in, and the latest */

    const char *doubt_kinds[GF_MAX_DOUBT_KINDS]; /* that the lasting doubt names */

    gf_site storing; /* for a probe: the line whose store or KERNAL call is under way, or 0 */
    gf_place place;
    uint64_t frames[];
} gf_game_state;

typedef struct gf_entry {
    gf_context context;
    gf_system *system;
    gf_game_state *state;
    /* A handler or a unit test's call is not the main program, and must run to its end. */
    bool is_main;
    bool restarts;
    uint64_t began;
    /* Of the present time round a wait: when what it has read may change, and the handlers' total.
     */
    uint64_t wake_at, interrupt_cycles;
} gf_entry;

static inline gf_entry *gf_entry_of(gf_context *context) {
    return (gf_entry *)context;
}

/* The site itself, or for a line of a library the user's line that called it. */
gf_site gf_users_site(const gf_game_state *state, gf_site site);
/* The same, as "game.c:12". */
typedef struct gf_site_text {
    char text[400];
} gf_site_text;
gf_site_text gf_describe_site(const gf_game_state *state, gf_site site);

/* Both begin the message with the site. After a failure the program stops at its next loop. */
void gf_entry_fail(gf_entry *entry, gf_site site, const char *format, ...) GF_PRINTF(3);
void gf_entry_doubt(gf_entry *entry, gf_site site, const char *format, ...) GF_PRINTF(3);
/* The same for a text that lasts as long as the game. */
void gf_entry_doubt_text(gf_entry *entry, gf_site site, const char *what);
/* For gf_system.on_later_doubt. */
void gf_game_add_machine_doubt(gf_system *system, const char *what);
void gf_game_forget_texts(gf_game *game);

#endif
