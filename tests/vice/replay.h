/* Builds a scene into a real C64 program and runs it in VICE.
 *
 * The program locks on to the beam and then runs straight-line code, while a modelled machine is
 * driven through the same cycles and stores. A store is made on the cycle that the scene asks for,
 * or as soon after as the CPU can. If the model's stalls were wrong, the real stores would land
 * elsewhere, so the picture checks the clock too. */
#ifndef TESTS_VICE_REPLAY_H
#define TESTS_VICE_REPLAY_H

#include "scene/scene.h"
#include "support/support.h"

enum { REPLAY_MAX_READS = 64, REPLAY_TIMER_LOW = 0xDC04, REPLAY_TIMER_HIGH = 0xDC05 };

typedef struct replay {
    const gf_scene *scene;
    gf_run *model;
    gf_raster raster; /* the model's picture of the stores as they were placed */

    gf_buffer code;
    unsigned origin, pc, room_end;
    int read_count;
    uint8_t expected[REPLAY_MAX_READS];
    uint16_t read_addresses[REPLAY_MAX_READS];

    /* Set by replay_run. */
    int wrong_read;   /* the first that VICE disagreed with, or -1 */
    int wrong_pixels; /* that the model has not marked */
    int wrong_doubtful_pixels;
    char first_wrong[128];
} replay;

void needs_vice(void);
/* The scene must leave one of banks 0 to 2 empty, for the program. */
replay *replay_new(const gf_scene *scene);
void replay_free(replay *r);

/* Times count from the start of frame 0, and must not go back. */
void replay_store(replay *r, uint64_t time, const gf_scene_write *write);
/* Reads a VIC-II register, or a CIA timer that runs down from the start. */
void replay_read(replay *r, uint64_t time, uint16_t address);
/* The scene's writes up to the end of its picture. If `seed` is not NULL, the collision registers
 * are read at random moments in between. */
void replay_scene(replay *r, uint64_t *seed);
/* Ends the program at the end of the second frame's picture, and runs it. */
void replay_run(replay *r);

#endif
