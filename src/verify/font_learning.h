/* A C64 screenshot in a font that is not at hand. The font is read off the screenshot, with the
 * model's screen as the key. What still differs when the model draws with it is not the font. */
#ifndef GF_VERIFY_FONT_LEARNING_H
#define GF_VERIFY_FONT_LEARNING_H

#include "verify/search.h"

/* Lowers `cost` and sets `tick` if a tick of the search fits the screenshot better, allowing each
 * code any one shape of its own. */
bool gf_font_fit(const gf_search *search, const gf_screenshot *shot, long *cost, uint32_t *tick,
                 gf_error *error);
/* The setup's font, with the shapes that the screenshot has for the characters around that tick. */
bool gf_font_learn(gf_setup *setup, const gf_screenshot *shot, uint32_t tick,
                   uint8_t learnt[GF_CHARGEN_SIZE], gf_error *error);

/* Counts of the different characters that a tick draws from the setup's font. */
typedef struct gf_font_use {
    int drawn;
    int strange; /* those whose shape in `other` is no character of that font */
} gf_font_use;
/* `other` may be NULL. */
bool gf_font_usage(const gf_setup *setup, uint32_t tick, const uint8_t *other, gf_font_use *use,
                   gf_error *error);

#endif
