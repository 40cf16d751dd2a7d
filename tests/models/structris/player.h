/* Plays Structris well enough to finish levels. */
#ifndef TESTS_ATARI_PLAYER_H
#define TESTS_ATARI_PLAYER_H

#include <goldframe/run.h>

/* The buttons that lure pieces to the lowest column while keeping clear of what is falling. */
uint8_t careful_move(gf_run *run);

#endif
