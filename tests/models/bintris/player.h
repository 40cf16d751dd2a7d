/* A simple player, good enough to clear rows at every width. */
#ifndef TESTS_BINTRIS_PLAYER_H
#define TESTS_BINTRIS_PLAYER_H

#include "models/bintris/bintris.h"

uint8_t player_buttons(const bintris_game *game);

#endif
