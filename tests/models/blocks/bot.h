/* A player of blocks, for tests that need real play. */
#ifndef TESTS_BLOCKS_BOT_H
#define TESTS_BLOCKS_BOT_H

#include "models/blocks/blocks.h"

extern const gf_model blocks_model;

/* Set `seed`; the rest starts as zeros. */
typedef struct bot {
    uint64_t seed;
    bool planned;
    int turn, x, style, patience;
    unsigned cleared; /* bit n: it has cleared n rows at once in this game */
} bot;

/* The next tick's buttons. It plays until it has made every size of clear and reached level 2, then
 * plays wildly until it loses, and starts again. */
uint8_t bot_buttons(bot *player, const blocks *game);

#endif
