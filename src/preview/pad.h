/* The player's buttons between one tick and the next. A tap waits for a tick to take it. */
#ifndef GF_PREVIEW_PAD_H
#define GF_PREVIEW_PAD_H

#include <stdint.h>

enum { GF_PAD_BUTTONS = 5, GF_PAD_MOST_TAPS = 3 };

/* Zeroed, nothing is pressed. */
typedef struct gf_pad {
    uint8_t held, taken;
    uint8_t taps[GF_PAD_BUTTONS]; /* presses that no tick has seen yet */
} gf_pad;

/* Sets the gf_button bits that are down now. */
void gf_pad_hold(gf_pad *pad, uint8_t buttons);
/* What the next tick would get. */
uint8_t gf_pad_next(const gf_pad *pad);
uint8_t gf_pad_take(gf_pad *pad);
void gf_pad_forget_taps(gf_pad *pad);

#endif
