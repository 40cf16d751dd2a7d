/* What the player holds between one tick and the next. A tap waits for a tick to take it. */
#ifndef GF_PREVIEW_PAD_H
#define GF_PREVIEW_PAD_H

#include "machine/controls.h"

enum { GF_PAD_MOST_TAPS = 3, GF_PAD_MOST_CHANGES = 64 };

/* Zeroed, nothing is pressed and the joystick is in port 2. */
typedef struct gf_pad {
    bool in_port1;
    uint8_t held, taken;
    uint8_t taps[GF_BUTTON_COUNT]; /* presses that no tick has seen yet */

    /* The order of keys matters, so each change to them gets a tick of its own. */
    gf_controls keys_held, key_changes[GF_PAD_MOST_CHANGES];
    unsigned key_change_count;
} gf_pad;

/* Sets the gf_button bits that are down now. */
void gf_pad_hold(gf_pad *pad, uint8_t buttons);
void gf_pad_hold_keys(gf_pad *pad, gf_controls keys);
/* What the next tick would get. */
gf_controls gf_pad_next(const gf_pad *pad);
gf_controls gf_pad_take(gf_pad *pad);
void gf_pad_forget_taps(gf_pad *pad);

#endif
