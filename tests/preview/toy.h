/* A small C64 game whose every trait can be worked out on paper, and a player for it. */
#ifndef TESTS_PREVIEW_TOY_H
#define TESTS_PREVIEW_TOY_H

#include "preview/player.h"
#include "support/support.h"

/* Each tick stores its number into the top and the bottom cell of column 0, with TOY_WORK cycles in
 * between. `slow=N` makes tick N store them in the middle of the picture and lose a frame; `fail=N`
 * fails it; `quick=1` makes ticks a few lines long. Each new press of fire scores, saves the score
 * and sounds a note. */
extern const gf_model toy_model;

enum { TOY_WORK = 630, TOY_TOP = 0, TOY_BOTTOM = 24 * 40, TOY_SCORE = 20 };
enum { TOY_COST_WORK, TOY_COST_WAIT, TOY_COST_SCORE };

typedef struct toy {
    uint32_t ticks, hash; /* of all the buttons so far */
    uint8_t score, buttons;
} toy;

/* Options are "KEY=VALUE", separated by spaces. */
gf_setup *toy_setup(const gf_model *model, const char *options, const char *input);
/* Takes over the setup. */
gf_player *player_for(gf_setup *setup);
/* Does it, and sees any seek through. */
void act(gf_player *player, gf_action action);
void go_to(gf_player *player, uint32_t tick);
void tap(gf_player *player, uint8_t buttons);
void assert_recording(const gf_player *player, const char *expected);
/* That the still is the one that `dump` would write. */
void assert_as_dumped(const gf_still *still, gf_setup *setup);

#endif
