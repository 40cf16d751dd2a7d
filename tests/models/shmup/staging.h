/* Runs of the shmup for its tests, and ways to put things where a test needs them. */
#ifndef TESTS_SHMUP_STAGING_H
#define TESTS_SHMUP_STAGING_H

#include "support/playing.h"
#include "support/support.h"

#include "base/limits.h"
#include "models/shmup/shmup.h"
#include "run/run.h"

/* Under an autopilot: the tick of play frame 0, and the first that shows the result. */
enum { FIRST_PLAY_TICK = 4, RESULT_TICK = 248 };

/* At tick 0. */
gf_run *start_shmup(const char *region, const char *autopilot);
/* A player's game whose next tick is play frame 0. */
gf_run *start_playing(const char *region);
shmup_game *game_of(gf_run *run);
uint8_t peek(gf_run *run, unsigned address);

/* An enemy that stays where it is for a while. */
shmup_enemy *hover(gf_run *run, unsigned slot, shmup_type type, int hx, int y);
/* A dot that the next frame moves to this place. */
void aim_dot(gf_run *run, unsigned slot, int hx, int line);
/* Runs one frame in which the ship is hit. */
void lose_a_life(gf_run *run);

#endif
